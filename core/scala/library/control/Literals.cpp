#include "core/scala/library/Library.h"
#include "core/scala/library/StandardLibrary.h"

// The classes behind 'name and behind a script's own interpolators.

namespace rddlab::scala {

namespace {

constexpr const char* symbolDeclaration = R"(final case class Symbol(name: String) {
  override def hashCode: Int = name.hashCode
})";

constexpr const char* stringContextDeclaration = R"scala(final case class StringContext(parts: String*) {
  private def joined(texts: Seq[String], args: Seq[Any]): String =
    if (texts.size != args.size + 1)
      throw new IllegalArgumentException("wrong number of arguments (" + args.size + ") for interpolated string with " + texts.size + " parts")
    else texts.head + args.zip(texts.tail).map(pair => "" + pair._1 + pair._2).mkString
  def raw(args: Any*): String = joined(parts, args)
  def s(args: Any*): String = joined(parts.map(part => StringContext.processEscapes(part)), args)
})scala";

constexpr const char* processEscapesSignature =
    R"scala(processEscapes(text: String): String = """\\(u+\p{XDigit}{4}|.?)""".r.replaceAllIn(text, found => {
  val escape = found.group(1)
  val known = if (escape.length == 1) "btnfr\"'\\".indexOf(escape) else -1
  if (escape.length <= 1 && known < 0) throw new IllegalArgumentException("invalid escape '\\" + escape + "'")
  val unit = if (known < 0) Integer.parseInt(escape.takeRight(4), 16).toChar else "\b\t\n\f\r\"'\\".charAt(known)
  scala.util.matching.Regex.quoteReplacement(unit.toString)
}))scala";

} // namespace

void defineLiterals(Library& library) {
    library.type("scala", symbolDeclaration, "A name as a value, also written 'name.");
    library.type("scala", stringContextDeclaration,
                 "The parts of an interpolated string. Extend it with an implicit class.");
    library.type("scala", "object StringContext", "Helpers for interpolators.")
        .def(processEscapesSignature, "The text with each escape replaced by its character.");
}

} // namespace rddlab::scala
