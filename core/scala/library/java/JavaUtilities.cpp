#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/Formatter.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Hashing.h"
#include "core/value/JavaRandom.h"

#include <array>
#include <initializer_list>

namespace rddlab::scala {

namespace {

Value uuidOf(const Value& text) {
    return make<NamedConstant>("java.util.UUID", toString(text));
}

Value randomUuid(Call& call) {
    JavaRandom random(call.environment().freshSeed());
    const auto draw = [&](int bits, std::int32_t fixed = 0) { return Value(random.next(bits) | fixed); };
    const std::array parts{draw(32), draw(16), draw(12, 0x4000), draw(14, 0x8000), draw(16), draw(32)};
    return uuidOf(formatText("%08x-%04x-%04x-%04x-%04x%08x", parts));
}

void defineObjects(Library& library) {
    library.type("java.util", "object Objects", "Helpers that accept null.")
        .def("equals(a: Any, b: Any): Boolean", "Java's equality.",
             [](Call& call) -> Value { return javaEquals(call[0], call[1]); })
        .def("hashCode(x: Any): Int", "The hash, or 0 for null.", [](Call& call) -> Value { return hashCode(call[0]); })
        .def("hash(values: Any*): Int = values.foldLeft(1)((sum, x) => 31 * sum + Objects.hashCode(x))",
             "One hash of several values.")
        .def("toString(x: Any, default: String = \"null\"): String = if (x == null) default else x.toString",
             "The text of a value.")
        .def("isNull(x: Any): Boolean = x == null", "Whether it is null.")
        .def("nonNull(x: Any): Boolean = x != null", "Whether it is not null.")
        .def(
            "requireNonNull[T](x: T, message: String = null): T = if (x == null) throw new NullPointerException(message) else x",
            "Throws for null.");
    library.type("java.util", "final class UUID extends Serializable", "A unique identifier.");
    library.type("java.util", "object UUID", "Makes unique identifiers.")
        .def("randomUUID(): UUID", "A random one.", randomUuid)
        .def(R"scala(nameUUIDFromBytes(name: Array[Byte]): UUID = {
  val hash = java.security.MessageDigest.digestOf("MD5", name).map(_ & 0xff)
  hash(6) = hash(6) & 0x0f | 0x30
  hash(8) = hash(8) & 0x3f | 0x80
  UUID.fromString(hash.map(byte => "%02x".format(byte)).mkString.replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-"))
})scala",
             "Always the same one for the same bytes.")
        .def("fromString(text: String): UUID", "From its text.",
             [](Call& call) { return uuidOf(lowerCased(call[0])); });
}

void defineLocales(Library& library) {
    const Native locale = [](Call& call) -> Value {
        return make<NamedConstant>("java.util.Locale", std::string(call[0].text()));
    };
    library
        .type("java.util", "final class Locale extends Serializable",
              "A language. Numbers and dates are always written in English.")
        .constructor("(language: String)", "Makes one.", locale);
    BuiltinType& locales = library.type("java.util", "object Locale", "The common languages.")
                               .def("setDefault(locale: Locale): Unit", "Has no effect.", doNothing);
    for (const auto& [name, tag] : std::initializer_list<std::pair<std::string, const char*>>{{"ROOT", ""},
                                                                                              {"ENGLISH", "en"},
                                                                                              {"US", "en_US"},
                                                                                              {"UK", "en_GB"},
                                                                                              {"CHINESE", "zh"},
                                                                                              {"CHINA", "zh_CN"},
                                                                                              {"getDefault", "en_US"}})
        locales.def(name + ": Locale = new Locale(\"" + tag + "\")", "A language.");

    library.type("java.nio.charset", "final class Charset", "A way to write text as bytes.")
        .def("name: String", "Its name.", nameOfConstant);
    library.type("java.nio.charset", "object Charset", "Finds character sets.")
        .def("forName(name: String): Charset", "By its name.",
             [](Call& call) -> Value {
                 return make<NamedConstant>("java.nio.charset.Charset", toString(upperCased(call[0])));
             })
        .def("defaultCharset(): Charset = StandardCharsets.UTF_8", "UTF-8.");
    BuiltinType& charsets = library.type("java.nio.charset", "object StandardCharsets", "The common character sets.");
    for (const std::string name : {"UTF_8", "ISO_8859_1", "US_ASCII", "UTF_16BE", "UTF_16LE"})
        charsets.def(name + ": Charset = Charset.forName(\"" + withReplacement(name, "_", "-") + "\")",
                     "A character set.");
}

/// Tasks that share one run in order, so plain fields will do.
void defineAtomic(Library& library, const std::string& name, const std::string& type) {
    const std::string declaration =
        "class " + name +
        "(private var value: T = 0) extends Serializable { def get(): T = value; def set(x: T): Unit = value = x; "
        "def addAndGet(x: T): T = { value += x; value }; def getAndAdd(x: T): T = addAndGet(x) - x; "
        "def incrementAndGet(): T = addAndGet(1); def getAndIncrement(): T = getAndAdd(1); def decrementAndGet(): T = addAndGet(-1); "
        "def compareAndSet(expected: T, x: T): Boolean = value == expected && { value = x; true }; "
        "def intValue(): Int = value.toInt; def longValue(): Long = value.toLong; override def toString: String = value.toString }";
    library.type("java.util.concurrent.atomic", withReplacement(declaration, ": T", ": " + type),
                 "A counter, with get, set, incrementAndGet and their kin.");
}

constexpr const char* tokenizerDeclaration =
    R"scala(class StringTokenizer(text: String, delimiters: String = " \t\n\r\f",
    returnDelimiters: Boolean = false) {
  private var at = 0
  private def isDelimiter(index: Int): Boolean = delimiters.contains(text(index))
  private def startFrom(index: Int): Int = { var i = index; while (!returnDelimiters && i < text.length && isDelimiter(i)) i += 1; i }
  private def endFrom(start: Int): Int = { var i = start + 1; while (!isDelimiter(start) && i < text.length && !isDelimiter(i)) i += 1; i }
  def hasMoreTokens(): Boolean = startFrom(at) < text.length
  def hasMoreElements(): Boolean = hasMoreTokens()
  def nextToken(): String = {
    if (!hasMoreTokens()) throw new NoSuchElementException()
    val start = startFrom(at)
    at = endFrom(start)
    text.substring(start, at)
  }
  def nextElement(): AnyRef = nextToken()
  def countTokens(): Int = Iterator.iterate(startFrom(at))(i => startFrom(endFrom(i))).takeWhile(_ < text.length).size
})scala";

} // namespace

void defineJavaUtilities(Library& library) {
    library.type("java.util", tokenizerDeclaration, "Cuts text into words: hasMoreTokens, nextToken, countTokens.");
    defineObjects(library);
    defineLocales(library);
    defineAtomic(library, "AtomicInteger", "Int");
    defineAtomic(library, "AtomicLong", "Long");
}

} // namespace rddlab::scala
