#include "core/scala/library/text/StringBuilder.h"

#include "core/scala/library/StandardLibrary.h"
#include "core/value/Iterator.h"
#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>
#include <limits>

namespace rddlab::scala {

namespace {

constexpr std::string_view scalaBuilderName = "scala.collection.mutable.StringBuilder";
constexpr std::int32_t builderEnd = std::numeric_limits<std::int32_t>::max();

IndexedText builderContent(const Call& call) {
    return call.self().as<StringBuilder>().content();
}

Value replaceInBuilder(const Call& call, std::int32_t from, std::int32_t until, std::string_view text) {
    const std::int32_t length = builderContent(call).length();
    if (from < 0 || from > length || from > until)
        throwStringIndex("start " + std::to_string(from) + ", end " + std::to_string(std::min(until, length)) +
                         ", length " + std::to_string(length));
    call.self().mutate<StringBuilder>().replace(from, until, text);
    return call.self();
}

std::int32_t builderIndex(const Call& call) {
    const std::int32_t length = builderContent(call).length();
    if (call[0].asInt() < 0 || call[0].asInt() >= length)
        throwStringIndex("index " + toString(call[0]) + ", length " + std::to_string(length));
    return call[0].asInt();
}

Value appendToBuilder(Call& call) {
    const Value text = call[0].isString() ? call[0] : Value(toString(call[0]));
    call.self().mutate<StringBuilder>().append(text.text());
    return call.self();
}

Value startBuilder(const Call& call, std::string_view className) {
    const Ref<StringBuilder> builder = make<StringBuilder>(className);
    if (call.size() > 0 && call[0].kind() != Kind::Int)
        builder->append(toString(stringOf(call[0])));
    return builder;
}

void defineBuilderConstructors(BuiltinType& type, Native body) {
    type.constructor("()", "An empty one.", body)
        .constructor("(capacity: Int)", "An empty one.", body)
        .constructor("(start: CharSequence)", "One that starts with this text.", body);
}

void defineBuilderMethods(BuiltinType& type) {
    type.def("append(x: Any): this.type", "Adds the text of a value at the end.", appendToBuilder)
        .def("insert(index: Int, x: Any): this.type", "Adds the text of a value at an index.",
             [](Call& call) { return replaceInBuilder(call, call[0].asInt(), call[0].asInt(), toString(call[1])); })
        .def("replace(start: Int, end: Int, text: String): this.type", "Replaces a stretch.",
             [](Call& call) { return replaceInBuilder(call, call[0].asInt(), call[1].asInt(), call[2].text()); })
        .def("delete(start: Int, end: Int): this.type", "Removes a stretch.",
             [](Call& call) { return replaceInBuilder(call, call[0].asInt(), call[1].asInt(), {}); })
        .def("deleteCharAt(index: Int): this.type", "Removes one character.",
             [](Call& call) {
                 const std::int32_t index = builderIndex(call);
                 return replaceInBuilder(call, index, index + 1, {});
             })
        .def("setCharAt(index: Int, c: Char): this.type", "Replaces one character.",
             [](Call& call) {
                 const std::int32_t index = builderIndex(call);
                 return replaceInBuilder(call, index, index + 1, toString(call[1]));
             })
        .def("setLength(length: Int): Unit", "Cuts or pads the text.",
             [](Call& call) -> Value {
                 const std::int32_t length = builderContent(call).length();
                 if (call[0].asInt() < 0)
                     throwStringIndex("String index out of range: " + toString(call[0]));
                 replaceInBuilder(call, std::min(length, call[0].asInt()), builderEnd,
                                  repeatedText(std::string(1, '\0'), call[0].asInt() - length));
                 return {};
             })
        .def("length: Int", "The number of characters.",
             [](Call& call) -> Value { return builderContent(call).length(); })
        .def("isEmpty: Boolean = length == 0", "Whether it has no characters.")
        .def("charAt(index: Int): Char", "The character at an index.",
             [](Call& call) -> Value { return builderContent(call).charAt(builderIndex(call)); })
        .def("substring(start: Int): String = this.toString.substring(start)", "The text from an index on.")
        .def("substring(start: Int, end: Int): String = this.toString.substring(start, end)",
             "The text between two indices.")
        .def("indexOf(text: String, from: Int = 0): Int = this.toString.indexOf(text, from)",
             "Where a text first occurs, or -1.")
        .def("lastIndexOf(text: String): Int = this.toString.lastIndexOf(text)", "Where a text last occurs, or -1.");
}

Value reverseBuilder(Call& call) {
    return replaceInBuilder(call, 0, builderEnd, reversedText(builderContent(call).text(), true));
}

} // namespace

void StringBuilder::append(std::string_view text) {
    checkCollectionSize(m_text.size() + text.size());
    m_isAscii = m_isAscii && isAscii(text);
    m_text += text;
}

void StringBuilder::replace(std::int32_t from, std::int32_t until, std::string_view text) {
    checkCollectionSize(m_text.size() + text.size());
    const std::size_t begin = content().offsetOf(from);
    m_text.replace(begin, content().offsetOf(until) - begin, text);
    m_isAscii = m_text.empty() || (m_isAscii && isAscii(text));
}

bool StringBuilder::equals(const Value& other) const {
    const StringBuilder* const that = other.tryAs<StringBuilder>();
    return that == this || (that != nullptr && m_className == scalaBuilderName && that->m_className == m_className &&
                            that->m_text == m_text);
}

Ref<Iterator> StringBuilder::iterator() const {
    return iterate(m_text);
}

void defineStringBuilders(Library& library) {
    BuiltinType& shared = library.type("java.lang", "abstract class AbstractStringBuilder extends CharSequence",
                                       "Java's text that can be changed.");
    defineBuilderMethods(shared);
    shared.def("reverse(): this.type", "Reverses the text in place.", reverseBuilder);
    defineBuilderConstructors(library.type("java.lang", "class StringBuilder extends AbstractStringBuilder",
                                           "Java's text that can be changed."),
                              [](Call& call) { return startBuilder(call, "java.lang.StringBuilder"); });
    defineBuilderConstructors(library.type("java.lang", "class StringBuffer extends AbstractStringBuilder",
                                           "Java's text that can be changed."),
                              [](Call& call) { return startBuilder(call, "java.lang.StringBuffer"); });

    BuiltinType& builder = library.type("scala.collection.mutable", "class StringBuilder extends CharSequence",
                                        "Text that can be changed.");
    const Native start = [](Call& call) { return startBuilder(call, scalaBuilderName); };
    defineBuilderConstructors(builder, start);
    defineBuilderMethods(builder);
    builder.viewedAs("IndexedSeq[Char]", [](Call& call) { return makeVector(drain(*iterate(call.self()))); })
        .buildsInto("Seq[Char]", {"Seq[B]"})
        .def("+=(c: Char): this.type", "Adds a character.", appendToBuilder)
        .def("addOne(c: Char): this.type", "Adds a character.", appendToBuilder)
        .def("++=(text: String): this.type", "Adds a text.", appendToBuilder)
        .def("addAll(text: String): this.type", "Adds a text.", appendToBuilder)
        .def("appendAll(xs: IterableOnce[Char]): mutable.StringBuilder = append(xs.mkString)", "Adds characters.")
        .def("apply(index: Int): Char = charAt(index)", "The character at an index.")
        .def("update(index: Int, c: Char): Unit = { setCharAt(index, c); () }", "Replaces one character.")
        .def("size: Int = length", "The number of characters.")
        .def("nonEmpty: Boolean = length > 0", "Whether it has a character.")
        .def("clear(): Unit = setLength(0)", "Removes everything.")
        .def("result(): String = this.toString", "The text.")
        .def("reverse: mutable.StringBuilder = new mutable.StringBuilder(this.toString).reverseInPlace()",
             "A reversed copy.")
        .def("reverseInPlace(): this.type", "Reverses the text in place.", reverseBuilder);
    for (const std::string name : {"take", "drop", "takeRight", "dropRight"})
        builder.def(name + "(n: Int): mutable.StringBuilder = new mutable.StringBuilder(this.toString." + name + "(n))",
                    "A copy of a part, as for a String.");
    library.type("scala.collection.mutable", "object StringBuilder", "Makes StringBuilders.")
        .def("newBuilder: mutable.StringBuilder", "An empty one.", start);
    library.alias("scala.StringBuilder", "scala.collection.mutable.StringBuilder");
}

} // namespace rddlab::scala
