#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/scala/library/text/Strings.h"

#include <QChar>

namespace rddlab::scala {

namespace {

/// The receiver of a Char's method, or the argument of Character's.
const Value& characterOperand(const Call& call) {
    return call.size() == 0 ? call.self() : call[0];
}

template <bool (*Test)(char32_t)>
Value testCharacter(Call& call) {
    return Test(static_cast<char32_t>(characterOperand(call).asInt()));
}

template <char32_t (*Change)(char32_t)>
Value changeCharacter(Call& call) {
    const Value& character = characterOperand(call);
    const char32_t changed = Change(static_cast<char32_t>(character.asInt()));
    return character.kind() == Kind::Char ? Value(static_cast<char16_t>(changed))
                                          : Value(static_cast<std::int32_t>(changed));
}

bool isLetterOrDigitCode(char32_t code) {
    return QChar::isLetter(code) || QChar::isDigit(code);
}

bool isAlphabeticCode(char32_t code) {
    return QChar::isLetter(code) || QChar::category(code) == QChar::Number_Letter;
}

bool isSpaceCharCode(char32_t code) {
    return QChar::category(code) >= QChar::Separator_Space && QChar::category(code) <= QChar::Separator_Paragraph;
}

bool isControlCode(char32_t code) {
    return QChar::category(code) == QChar::Other_Control;
}

struct CharacterTest {
    const char* scalaName;
    const char* javaName;
    const char* help;
    Native body;
};

constexpr CharacterTest characterTests[] = {
    {"isDigit", "isDigit", "Whether it is a digit.", testCharacter<QChar::isDigit>},
    {"isLetter", "isLetter", "Whether it is a letter of any script.", testCharacter<QChar::isLetter>},
    {"isLetterOrDigit", "isLetterOrDigit", "Whether it is a letter or a digit.", testCharacter<isLetterOrDigitCode>},
    {"isWhitespace", "isWhitespace", "Whether it is a space, tab or line break.", testCharacter<isJavaWhitespace>},
    {"isSpaceChar", "isSpaceChar", "Whether it is one of Unicode's spaces.", testCharacter<isSpaceCharCode>},
    {"isUpper", "isUpperCase", "Whether it is a capital.", testCharacter<QChar::isUpper>},
    {"isLower", "isLowerCase", "Whether it is a small letter.", testCharacter<QChar::isLower>},
    {"isControl", "isISOControl", "Whether it is a control character.", testCharacter<isControlCode>},
    {"isSurrogate", "isSurrogate", "Whether it is half of a pair.", testCharacter<QChar::isSurrogate>},
    {"isHighSurrogate", "isHighSurrogate", "Whether it is the first half of a pair.",
     testCharacter<QChar::isHighSurrogate>},
    {"isLowSurrogate", "isLowSurrogate", "Whether it is the second half of a pair.",
     testCharacter<QChar::isLowSurrogate>},
};

} // namespace

void defineCharacters(Library& library) {
    BuiltinType& character = library.reopen("scala.Char");
    BuiltinType& java = library.type("java.lang", "object Character", "Java's helpers for characters.");
    for (const CharacterTest& test : characterTests) {
        character.def(std::string(test.scalaName) + ": Boolean", test.help, test.body);
        java.def(std::string(test.javaName) + "(c: Int): Boolean", test.help, test.body);
    }
    character.def("toUpper: Char", "The capital.", changeCharacter<QChar::toUpper>)
        .def("toLower: Char", "The small letter.", changeCharacter<QChar::toLower>)
        .def("asDigit: Int", "The digit's value; letters count from 10.",
             [](Call& call) -> Value { return digitValue(call.self().asChar(), 36); })
        .def("getNumericValue: Int = asDigit", "The digit's value; letters count from 10.")
        .def("charValue: Char", "The character itself.", returnSelf);
    java.def("isAlphabetic(c: Int): Boolean", "Whether it is a letter of any script.", testCharacter<isAlphabeticCode>)
        .def("toUpperCase(c: Char): Char", "The capital.", changeCharacter<QChar::toUpper>)
        .def("toUpperCase(c: Int): Int", "The capital.", changeCharacter<QChar::toUpper>)
        .def("toLowerCase(c: Char): Char", "The small letter.", changeCharacter<QChar::toLower>)
        .def("toLowerCase(c: Int): Int", "The small letter.", changeCharacter<QChar::toLower>)
        .def("digit(c: Int, radix: Int): Int", "The digit's value, or -1.",
             [](Call& call) -> Value { return digitValue(static_cast<char32_t>(call[0].asInt()), call[1].asInt()); })
        .def("getNumericValue(c: Int): Int = Character.digit(c, 36)", "The digit's value; letters count from 10.")
        .def(
            "forDigit(digit: Int, radix: Int): Char = if (digit < 0 || digit >= radix) 0.toChar else Integer.toString(digit, radix).charAt(0)",
            "The character for a digit.")
        .def("toCodePoint(high: Char, low: Char): Int = ((high - 0xD800) << 10) + (low - 0xDC00) + 0x10000",
             "The Unicode number of a pair.")
        .def("toString(c: Int): String", "The character as a text.", [](Call& call) { return stringOf(call[0]); })
        .def("toChars(c: Int): Array[Char] = Character.toString(c).toCharArray",
             "The one or two Chars of a Unicode number.")
        .def("valueOf(c: Char): Char", "The character itself.", returnArgument)
        .def("compare(x: Char, y: Char): Int = x - y", "Negative if x is less, 0 if equal, else positive.")
        .def("MIN_VALUE: Char = Char.MinValue", "The least.")
        .def("MAX_VALUE: Char = Char.MaxValue", "The greatest.");
}

} // namespace rddlab::scala
