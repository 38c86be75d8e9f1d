#include "core/scala/library/Library.h"
#include "core/scala/library/StandardLibrary.h"

namespace rddlab::scala {

namespace {

// Log analyses take addresses apart; nothing here opens one.
constexpr const char* urlDeclaration = R"scala(final class URL(spec: String) extends Serializable {
  private val parts = """(?s)\s*(\w[\w+.-]*):(?://(?:([^/?#@]*)@)?([^/?#:]*)(?::(\d*))?)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?""".r
    .unapplySeq(spec.trim).getOrElse(throw new MalformedURLException("no protocol: " + spec))
  def getProtocol: String = parts(0).toLowerCase
  def getUserInfo: String = parts(1)
  def getHost: String = if (parts(2) == null) "" else parts(2)
  def getPort: Int = if (parts(3) == null || parts(3).isEmpty) -1 else parts(3).toInt
  def getPath: String = parts(4)
  def getQuery: String = parts(5)
  def getRef: String = parts(6)
  def getFile: String = if (getQuery == null) getPath else getPath + "?" + getQuery
  override def toString: String = spec.trim
})scala";

} // namespace

void defineUrls(Library& library) {
    library.type("java.net", urlDeclaration, "The parts of a web address: getHost, getPath, getQuery and so on.");
    for (const char* member : {"java.net.URL.openStream", "java.net.URL.openConnection"})
        library.unsupported(member, "networking");
}

} // namespace rddlab::scala
