#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/Formatter.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/scala/library/text/RegexPattern.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Iterator.h"
#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>
#include <limits>

namespace rddlab::scala {

namespace {

constexpr std::int32_t stringEnd = std::numeric_limits<std::int32_t>::max();

IndexedText receivingText(const Call& call) {
    return IndexedText(call.self());
}

Value stringLength(Call& call) {
    if (call.self().isString())
        return receivingText(call).length();
    const Value text = stringOf(call.self());
    return IndexedText(text).length();
}

Value stringCharAt(Call& call) {
    const Value text = stringOf(call.self());
    return IndexedText(text).charAt(call[0].asInt());
}

Value stringIndexOf(Call& call) {
    const Value part = stringOf(call[0]);
    return receivingText(call).indexOf(part.text(), call[1].asInt());
}

Value stringLastIndexOf(Call& call) {
    const Value part = stringOf(call[0]);
    return receivingText(call).lastIndexOf(part.text(), call[1].asInt());
}

Value stringContains(Call& call) {
    const Value part = stringOf(call[0]);
    return call.self().text().find(part.text()) != std::string_view::npos;
}

Value stringReplace(Call& call) {
    const Value target = stringOf(call[0]);
    const Value replacement = stringOf(call[1]);
    return withReplacement(call.self().text(), target.text(), replacement.text());
}

template <bool AtStart, bool AtEnd>
Value stripWhitespace(Call& call) {
    std::u16string units = toUtf16(call.self().text());
    while (AtEnd && !units.empty() && isJavaWhitespace(units.back()))
        units.pop_back();
    const auto first = AtStart ? std::find_if_not(units.begin(), units.end(), isJavaWhitespace) : units.begin();
    return fromUtf16({first, units.end()});
}

Value stripMargin(Call& call) {
    const std::string margin = call.size() == 0 ? "|" : toString(call[0]);
    std::string result;
    for (std::string_view rest = call.self().text(); !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find_first_of("\r\n"), rest.size() - 1) + 1);
        const std::string_view indented = line.substr(static_cast<std::size_t>(trimmed(line).data() - line.data()));
        result += indented.starts_with(margin) ? indented.substr(margin.size()) : line;
        rest.remove_prefix(line.size());
    }
    return result;
}

void defineStringReading(BuiltinType& string) {
    string.def("length: Int", "The number of characters.", stringLength)
        .def("size: Int", "The number of characters.", stringLength)
        .def("isEmpty: Boolean", "Whether it has no characters.",
             [](Call& call) -> Value { return call.self().text().empty(); })
        .def("nonEmpty: Boolean", "Whether it has a character.",
             [](Call& call) -> Value { return !call.self().text().empty(); })
        .def("isBlank: Boolean = strip.isEmpty", "Whether it has nothing but white space.")
        .def("charAt(index: Int): Char", "The character at an index, counted from 0.", stringCharAt)
        .def("apply(index: Int): Char", "The character at an index, counted from 0.", stringCharAt)
        .def("codePointAt(index: Int): Int = if (index < 0 || index >= length) "
             R"(throw new StringIndexOutOfBoundsException(s"index $index, length $length") )"
             "else if (charAt(index).isHighSurrogate && index + 1 < length) "
             "Character.toCodePoint(charAt(index), charAt(index + 1)) else charAt(index).toInt",
             "The Unicode number at an index.")
        .def("codePointCount(begin: Int, end: Int): Int = substring(begin, end).count(c => !c.isLowSurrogate)",
             "The number of Unicode characters in a stretch.")
        .def("indexOf(part: String, from: Int = 0): Int", "Where a text first occurs, or -1.", stringIndexOf)
        .def("indexOf(c: Int, from: Int = 0): Int", "Where a character first occurs, or -1.", stringIndexOf)
        .def("lastIndexOf(part: String, from: Int = 2147483647): Int", "Where a text last occurs, or -1.",
             stringLastIndexOf)
        .def("lastIndexOf(c: Int, from: Int = 2147483647): Int", "Where a character last occurs, or -1.",
             stringLastIndexOf)
        .def("contains(part: CharSequence): Boolean", "Whether a text occurs in it.", stringContains)
        .def("contains(c: Char): Boolean", "Whether a character occurs in it.", stringContains)
        .def("startsWith(prefix: String): Boolean", "Whether it starts with a text.",
             [](Call& call) -> Value { return call.self().text().starts_with(call[0].text()); })
        .def(
            "startsWith(prefix: String, offset: Int): Boolean = offset >= 0 && offset <= length && drop(offset).startsWith(prefix)",
            "Whether a text occurs at an index.")
        .def(
            "regionMatches(offset: Int, other: String, otherOffset: Int, count: Int): Boolean = "
            "otherOffset >= 0 && otherOffset + count <= other.length && startsWith(other.slice(otherOffset, otherOffset + count), offset)",
            "Whether a stretch equals one of another text.")
        .def("endsWith(suffix: String): Boolean", "Whether it ends with a text.",
             [](Call& call) -> Value { return call.self().text().ends_with(call[0].text()); })
        .def("compareTo(that: String): Int", "Negative if it sorts first, 0 if equal, else positive.",
             compareToArgument)
        .def("compare(that: String): Int", "Negative if it sorts first, 0 if equal, else positive.", compareToArgument)
        .def("compareToIgnoreCase(that: String): Int = toLowerCase.compareTo(that.toLowerCase)",
             "Compares without regard to case.")
        .def("equalsIgnoreCase(that: String): Boolean", "Whether it is equal but for case.",
             [](Call& call) -> Value {
                 return javaEquals(lowerCased(stringOf(call.self())), call[0].isNull() ? call[0] : lowerCased(call[0]));
             })
        .def("contentEquals(that: CharSequence): Boolean = this == that.toString",
             "Whether it has the same characters.")
        .def("toCharArray: Array[Char]", "The characters.",
             [](Call& call) { return makeArray(drain(*iterate(call.self())), ElementClass::named("scala.Char")); })
        .def("getBytes: Array[Byte] = getBytes(\"UTF-8\")", "The bytes in UTF-8.")
        .def("getBytes(charset: String): Array[Byte]", "The bytes in a character set.",
             [](Call& call) { return encodeBytes(call.self().text(), call[0]); })
        .def("getBytes(charset: Charset): Array[Byte] = getBytes(charset.name)", "The bytes in a character set.");
    defineComparisons(string, "String");
}

void defineStringCutting(BuiltinType& string) {
    string
        .def("substring(begin: Int): String", "The text from an index on.",
             [](Call& call) -> Value {
                 return receivingText(call).substring(call[0].asInt(), receivingText(call).length());
             })
        .def("substring(begin: Int, end: Int): String", "The text from one index until another.",
             [](Call& call) -> Value { return receivingText(call).substring(call[0].asInt(), call[1].asInt()); })
        .def("slice(from: Int, until: Int): String", "Like substring, but any indices will do.",
             [](Call& call) -> Value { return receivingText(call).slice(call[0].asInt(), call[1].asInt()); })
        .def("take(n: Int): String", "The first n characters.",
             [](Call& call) -> Value { return receivingText(call).slice(0, call[0].asInt()); })
        .def("drop(n: Int): String", "All but the first n characters.",
             [](Call& call) -> Value { return receivingText(call).slice(call[0].asInt(), stringEnd); })
        .def("takeRight(n: Int): String = drop(length - (n max 0))", "The last n characters.")
        .def("dropRight(n: Int): String = take(length - (n max 0))", "All but the last n characters.")
        .def("trim: String", "Without spaces at either end.",
             [](Call& call) -> Value {
                 const std::string_view text = trimmed(call.self().text());
                 return text.size() == call.self().text().size() ? call.self() : text;
             })
        .def("strip: String", "Without Unicode white space at either end.", stripWhitespace<true, true>)
        .def("stripLeading: String", "Without white space at the start.", stripWhitespace<true, false>)
        .def("stripTrailing: String", "Without white space at the end.", stripWhitespace<false, true>)
        .def("stripPrefix(prefix: String): String = if (startsWith(prefix)) substring(prefix.length) else this",
             "Without this start, if it has it.")
        .def("stripSuffix(suffix: String): String = if (endsWith(suffix)) dropRight(suffix.length) else this",
             "Without this end, if it has it.")
        .def(R"(stripLineEnd: String = stripSuffix("\n").stripSuffix("\r"))", "Without a final line break.")
        .def("stripMargin: String", "Cuts each line up to its leading bar.", stripMargin)
        .def("stripMargin(marginChar: Char): String", "Cuts each line up to this leading character.", stripMargin)
        .def("split(regex: String): Array[String]",
             "Cuts at each match of a regular expression. Empty fields at the end are dropped.",
             [](Call& call) { return splitString(call.self(), call[0].text(), 0); })
        .def("split(regex: String, limit: Int): Array[String]",
             "Cuts into at most limit fields; -1 keeps the empty ones at the end.",
             [](Call& call) { return splitString(call.self(), call[0].text(), call[1].asInt()); })
        .def("split(separator: Char): Array[String]", "Cuts at each such character.",
             [](Call& call) { return splitAtLiteral(call.self(), toString(call[0]), 0); })
        .def(
            R"(split(separators: Array[Char]): Array[String] = split(separators.map(c => java.util.regex.Pattern.quote(c.toString)).mkString("|")))",
            "Cuts at each of these characters.")
        .def("linesIterator: Iterator[String]", "The lines.",
             [](Call& call) -> Value { return iterate(linesOf(call.self().text())); })
        .def("lines: Iterator[String] = linesIterator", "The lines.");
}

void defineStringChanging(BuiltinType& string) {
    const Native lower = [](Call& call) { return lowerCased(call.self()); };
    const Native upper = [](Call& call) { return upperCased(call.self()); };
    string.def("toLowerCase(): String", "In small letters.", lower)
        .def("toLowerCase(locale: Locale): String", "In small letters.", lower)
        .def("toUpperCase(): String", "In capitals.", upper)
        .def("toUpperCase(locale: Locale): String", "In capitals.", upper)
        .def("capitalize: String = if (isEmpty) this else charAt(0).toUpper.toString + substring(1)",
             "With a capital first letter.")
        .def("concat(that: String): String", "Both texts, joined.",
             [](Call& call) { return Value::joined(call.self().text(), call[0].text()); })
        .def("intern(): String", "The same text.", returnSelf)
        .def("reverse: String", "The characters backwards.",
             [](Call& call) -> Value { return reversedText(call.self().text(), true); })
        .def("*(n: Int): String", "The text n times.",
             [](Call& call) -> Value { return repeatedText(call.self().text(), call[0].asInt()); })
        .def(
            "repeat(n: Int): String = if (n < 0) throw new IllegalArgumentException(\"count is negative: \" + n) else this * n",
            "The text n times.")
        .def("replace(target: CharSequence, replacement: CharSequence): String",
             "Replaces each occurrence of a plain text.", stringReplace)
        .def("replace(oldChar: Char, newChar: Char): String", "Replaces each such character.", stringReplace)
        .def("replaceAllLiterally(target: String, replacement: String): String",
             "Replaces each occurrence of a plain text.", stringReplace)
        .def("replaceAll(regex: String, replacement: String): String",
             "Replaces each match of a regular expression; $1 is its first group.",
             [](Call& call) {
                 return PatternSearch(RegexPattern::cached(call[0].text()), call.self()).replaceAll(call[1].text());
             })
        .def("replaceFirst(regex: String, replacement: String): String",
             "Replaces the first match of a regular expression.",
             [](Call& call) {
                 return PatternSearch(RegexPattern::cached(call[0].text()), call.self()).replaceFirst(call[1].text());
             })
        .def("matches(regex: String): Boolean", "Whether the whole text matches a regular expression.",
             [](Call& call) -> Value {
                 return PatternSearch(RegexPattern::cached(call[0].text()), call.self()).matchesWhole();
             })
        .def("format(args: Any*): String", "Fills each %s, %d or %.2f with an argument.",
             [](Call& call) -> Value { return formatText(call.self().text(), call.arguments()); })
        .def("formatLocal(locale: Locale, args: Any*): String", "Fills each %s, %d or %.2f with an argument.",
             [](Call& call) -> Value { return formatText(call.self().text(), call.arguments().subspan(1)); });
}

template <Kind NumberKind>
void defineStringToNumber(BuiltinType& string, const std::string& type) {
    string
        .def("to" + type + ": " + type, "The number that it spells; else a NumberFormatException.",
             [](Call& call) { return parseNumber(call.self(), NumberKind); })
        .def("to" + type + "Option: Option[" + type + "]", "The number that it spells, if any.",
             [](Call& call) { return optionOf(tryParseNumber(call.self().text(), NumberKind)); });
}

Value stringFromBytes(Call& call) {
    std::string bytes;
    for (const Value& byte : call[0].as<Sequence>().elements())
        bytes += static_cast<char>(byte.asInt());
    return decodeBytes(bytes, call[1]);
}

Value stringFromCharacters(Call& call) {
    std::string text;
    for (const Value& character : call[0].as<Sequence>().elements())
        appendTo(text, character);
    return call.size() == 1 ? text
                            : IndexedText(text, false).substring(call[1].asInt(), call[1].asInt() + call[2].asInt());
}

void defineStringMaking(Library& library) {
    library.reopen("java.lang.String")
        .constructor("(original: CharSequence = \"\")", "The same text.", [](Call& call) { return stringOf(call[0]); })
        .constructor("(characters: Array[Char])", "The text of these characters.", stringFromCharacters)
        .constructor("(characters: Array[Char], offset: Int, count: Int)", "The text of some of these characters.",
                     stringFromCharacters)
        .constructor("(bytes: Array[Byte], charset: String = \"UTF-8\")", "The text of these bytes.", stringFromBytes)
        .constructor("(bytes: Array[Byte], charset: Charset)", "The text of these bytes.", stringFromBytes);
    library.type("java.lang", "object String", "Java's helpers for strings.")
        .def("valueOf(x: Any): String", "The text of a value.", [](Call& call) -> Value { return toString(call[0]); })
        .def("valueOf(characters: Array[Char]): String", "The text of these characters.", stringFromCharacters)
        .def("format(format: String, args: Any*): String", "Fills each %s, %d or %.2f with an argument.",
             [](Call& call) -> Value { return formatText(call[0].text(), call.arguments().subspan(1)); })
        .def("format(locale: Locale, format: String, args: Any*): String",
             "Fills each %s, %d or %.2f with an argument.",
             [](Call& call) -> Value { return formatText(call[1].text(), call.arguments().subspan(2)); })
        .def("join(delimiter: String, elements: CharSequence*): String = elements.mkString(delimiter)", "Joins texts.")
        .def("join(delimiter: String, elements: java.util.Collection[_]): String", "Joins texts.",
             [](Call& call) -> Value {
                 std::string text;
                 std::string_view delimiter;
                 for (const Value& element : drain(*iterate(call[1])))
                     appendTo(text.append(std::exchange(delimiter, call[0].text())), element);
                 return text;
             })
        .def("CASE_INSENSITIVE_ORDER: Ordering[String] = Ordering.by((s: String) => s.toLowerCase)",
             "Compares without regard to case.");
}

} // namespace

void defineStrings(Library& library) {
    library.reopen("java.lang.CharSequence")
        .def("length: Int", "The number of characters.", stringLength)
        .def("charAt(index: Int): Char", "The character at an index, counted from 0.", stringCharAt)
        .def("subSequence(begin: Int, end: Int): CharSequence = this.toString.substring(begin, end)",
             "The text from one index until another.");
    BuiltinType& string = library.reopen("java.lang.String");
    defineStringReading(string);
    defineStringCutting(string);
    defineStringChanging(string);
    defineStringToNumber<Kind::Int>(string, "Int");
    defineStringToNumber<Kind::Long>(string, "Long");
    defineStringToNumber<Kind::Double>(string, "Double");
    defineStringToNumber<Kind::Float>(string, "Float");
    defineStringToNumber<Kind::Short>(string, "Short");
    defineStringToNumber<Kind::Byte>(string, "Byte");
    string
        .def(
            R"(toBooleanOption: Option[Boolean] = if (equalsIgnoreCase("true")) Some(true) else if (equalsIgnoreCase("false")) Some(false) else None)",
            "The truth value that it spells, if any.")
        .def(
            R"(toBoolean: Boolean = toBooleanOption.getOrElse(throw new IllegalArgumentException("For input string: \"" + this + "\"")))",
            "The truth value that it spells; else an IllegalArgumentException.");
    defineStringMaking(library);
}

} // namespace rddlab::scala
