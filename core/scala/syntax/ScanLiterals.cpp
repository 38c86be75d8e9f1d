#include "core/base/Phrase.h"
#include "core/scala/syntax/Characters.h"
#include "core/scala/syntax/Scanner.h"
#include "core/value/Text.h"

#include <charconv>
#include <limits>

namespace rddlab::scala::syntax {

namespace {

/// From 0 to 15, or 16 for anything else.
int digitValue(char16_t c) {
    if (isDecimalDigit(c))
        return c - '0';
    const int lower = c | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : 16;
}

bool isLetterOfEitherCase(char16_t c, char lower) {
    return (c | 0x20) == lower;
}

Literal textLiteral(Literal::Kind kind, std::u16string_view text) {
    return {.kind = kind, .text = fromUtf16(text)};
}

} // namespace

void Scanner::scanNumber() {
    std::string digits;
    const auto takeDigits = [&](int base) {
        for (; digitValue(unit()) < base || (unit() == '_' && digitValue(unit(1)) < base); advance()) {
            if (unit() != '_')
                digits += static_cast<char>(unit());
        }
    };
    const auto takeThenDigits = [&](std::size_t count) {
        for (; count > 0; --count, advance())
            digits += static_cast<char>(unit());
        takeDigits(10);
    };
    const int base = unit() != '0'                        ? 10
                     : isLetterOfEitherCase(unit(1), 'x') ? 16
                     : isLetterOfEitherCase(unit(1), 'b') ? 2
                                                          : 10;
    if (base != 10 && digitValue(unit(2)) < base) {
        advance(2);
        takeDigits(base);
        finishInteger(digits, base);
        return;
    }
    takeDigits(10);
    const std::size_t wholeDigits = digits.size();
    if (unit() == '.' && isDecimalDigit(unit(1)))
        takeThenDigits(1);
    const std::size_t exponentStart = unit(1) == '+' || unit(1) == '-' ? 2 : 1;
    if (isLetterOfEitherCase(unit(), 'e') && isDecimalDigit(unit(exponentStart)))
        takeThenDigits(exponentStart);
    if (digits.size() > wholeDigits || isLetterOfEitherCase(unit(), 'f') || isLetterOfEitherCase(unit(), 'd'))
        finishReal(digits);
    else
        finishInteger(digits, 10);
}

/// A decimal number keeps its magnitude, since only the parser knows whether a minus sign brings it into range.
void Scanner::finishInteger(const std::string& digits, int base) {
    const bool isLong = isLetterOfEitherCase(unit(), 'l');
    if (isLong)
        advance();
    std::uint64_t magnitude = 0;
    const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), magnitude, base).ec == std::errc();
    if (!fits || (base == 10 && magnitude > std::uint64_t{1} << 63)) {
        reject(translate("Syntax", "This number is too large even for a Long."),
               translate("Syntax", "Write it as BigInt(\"%1\").").with(digits));
        return;
    }
    auto value = static_cast<std::int64_t>(magnitude);
    if (base != 10 && !isLong && magnitude <= std::numeric_limits<std::uint32_t>::max())
        value = static_cast<std::int32_t>(magnitude);
    addToken(Token::Kind::Number, spelling()).literal = {.kind = isLong ? Literal::Kind::Long : Literal::Kind::Int,
                                                         .integer = value};
}

void Scanner::finishReal(const std::string& digits) {
    const bool isFloat = isLetterOfEitherCase(unit(), 'f');
    if (isFloat || isLetterOfEitherCase(unit(), 'd'))
        advance();
    const char* const end = digits.data() + digits.size();
    float single = 0;
    double value = 0;
    if ((isFloat ? std::from_chars(digits.data(), end, single) : std::from_chars(digits.data(), end, value)).ec !=
        std::errc()) {
        reject(
            translate("Syntax", "This number is too large or too small for a %1.").with(isFloat ? "Float" : "Double"),
            {});
        return;
    }
    addToken(Token::Kind::Number, spelling()).literal = {.kind = isFloat ? Literal::Kind::Float : Literal::Kind::Double,
                                                         .real = isFloat ? single : value};
}

void Scanner::scanCharacter() {
    advance();
    if (!isAtLineEnd() && (unit() == '\\' || unit(1) == '\'')) {
        char16_t value = unit();
        if (value == '\\')
            value = scanEscape();
        else
            advance();
        if (unit() == '\'') {
            advance();
            addToken(Token::Kind::String).literal = {.kind = Literal::Kind::Char, .character = value};
            return;
        }
    }
    const bool startsWithName = scanned().size() == 1 && isNameStart(codePoint());
    std::size_t length = 0;
    while (unit(length) != '\'' && unit(length) != '\n' && unit(length) != 0)
        ++length;
    // In `List('a, 'b)` the next quote opens another symbol.
    if (unit(length) == '\'' && !(startsWithName && isNameStart(unit(length + 1)))) {
        advance(length + 1);
        reject(translate("Syntax", "Single quotes hold exactly one character."),
               translate("Syntax", "A string needs double quotes."),
               '"' + utf8Of(scanned().substr(1, scanned().size() - 2)) + '"');
    } else if (startsWithName) {
        while (isNamePart(codePoint()))
            advanceCodePoint();
        addToken(Token::Kind::String).literal = textLiteral(Literal::Kind::Symbol, scanned().substr(1));
    } else {
        advance(length);
        reject(translate("Syntax", "This quote is never closed."),
               translate("Syntax", "A character is written 'a', and a string \"abc\"."));
    }
}

void Scanner::scanString(std::string_view interpolator) {
    const bool isMultiLine = isAt(u"\"\"\"");
    advance(isMultiLine ? 3 : 1);
    scanStringText({.begin = m_beginPosition,
                    .isMultiLine = isMultiLine,
                    .isInterpolated = !interpolator.empty(),
                    .hasEscapes = interpolator.empty() ? !isMultiLine : interpolator == "s" || interpolator == "f"});
}

/// Scans up to the closing quotes, or up to a `${`, after whose `}` it is called again.
void Scanner::scanStringText(Quoting quoting) {
    std::u16string text;
    const auto addText = [&](Token::Kind kind) {
        addToken(kind).literal = textLiteral(Literal::Kind::String, text);
        text.clear();
        beginToken();
    };
    while (!scanClosingQuotes(quoting, text)) {
        if (quoting.isMultiLine ? isAtEnd() : isAtLineEnd()) {
            reportUnclosedString(quoting);
            break;
        }
        if (unit() == '\\') {
            scanBackslash(quoting, text);
            continue;
        }
        const char16_t c = unit();
        const SourcePosition at = m_position;
        advance();
        if (c != '$' || !quoting.isInterpolated) {
            if (c != hiddenCharacter && !(c == '\r' && unit() == '\n'))
                text += c;
        } else if (unit() == '$' || unit() == '"') {
            text += unit();
            advance();
        } else if (unit() == '{') {
            addText(Token::Kind::StringPart);
            m_interpolations.push_back(quoting);
            m_interpolations.back().openBraces = 0;
            return;
        } else if (isNameStart(codePoint())) {
            addText(Token::Kind::StringPart);
            while (isNamePart(codePoint()) && unit() != '$')
                advanceCodePoint();
            addToken(scanned() == u"this" ? Token::Kind::Keyword : Token::Kind::Identifier, spelling());
            beginToken();
        } else {
            report({Severity::Error,
                    {at, m_position},
                    translate("Syntax", "In this string, $ must be followed by a name or by { }."),
                    translate("Syntax", "Write $$ for a dollar sign."),
                    "$$"});
        }
    }
    addText(quoting.isInterpolated ? Token::Kind::StringLastPart : Token::Kind::String);
}

bool Scanner::scanClosingQuotes(const Quoting& quoting, std::u16string& text) {
    if (!isAt(quoting.isMultiLine ? u"\"\"\"" : u"\""))
        return false;
    for (; quoting.isMultiLine && unit(3) == '"'; advance())
        text += u'"';
    advance(quoting.isMultiLine ? 3 : 1);
    return true;
}

void Scanner::scanBackslash(const Quoting& quoting, std::u16string& text) {
    // Scala 2 resolves \uXXXX even in raw and triple-quoted strings.
    if (quoting.hasEscapes || isAtUnicodeEscape()) {
        text += scanEscape();
        return;
    }
    const std::size_t length = unit(1) == '\\' || (unit(1) == '"' && !quoting.isMultiLine) ? 2 : 1;
    text.append(m_source, m_offset, length);
    advance(length);
}

void Scanner::reportUnclosedString(const Quoting& quoting) {
    const std::size_t curly = quoting.isMultiLine ? std::u16string_view::npos : scanned().find_first_of(u"”“");
    if (curly == std::u16string_view::npos) {
        report({Severity::Error,
                {quoting.begin, {quoting.begin.line, quoting.begin.column + 1}},
                translate("Syntax", "This string is never closed."),
                quoting.isMultiLine ? translate("Syntax", "End it with three quotes.")
                                    : translate("Syntax", "End it with a quote on the same line.")});
        return;
    }
    const SourcePosition at{m_position.line, m_beginPosition.column + static_cast<int>(curly)};
    report({Severity::Error,
            {at, {at.line, at.column + 1}},
            translate("Syntax", "%1 (%2) is a curly quote, which does not close a string.")
                .with(utf8Of(scanned().substr(curly, 1)), codePointName(scanned()[curly])),
            translate("Syntax", "End it with a straight quote."),
            "\""});
}

bool Scanner::isAtUnicodeEscape() const {
    return unit(1) == 'u' && digitValue(unit(2)) < 16 && digitValue(unit(3)) < 16 && digitValue(unit(4)) < 16 &&
           digitValue(unit(5)) < 16;
}

char16_t Scanner::scanEscape() {
    const auto takeCode = [&](int base, int maxDigits) {
        int code = 0;
        for (; maxDigits > 0 && digitValue(unit()) < base; --maxDigits, advance())
            code = code * base + digitValue(unit());
        return static_cast<char16_t>(code);
    };
    if (isAtUnicodeEscape()) {
        advance(2);
        return takeCode(16, 4);
    }
    const SourcePosition begin = m_position;
    advance();
    // Octal escapes went with Scala 2.13, but older material splits Hive's files on "\001".
    if (digitValue(unit()) < 8)
        return takeCode(8, unit() <= '3' ? 3 : 2);
    if (const std::size_t index = std::u16string_view(u"btnfr\"'\\").find(unit()); index != std::u16string_view::npos) {
        advance();
        return u"\b\t\n\f\r\"'\\"[index];
    }
    report({Severity::Error,
            {begin, m_position},
            translate("Syntax", "A backslash starts an escape such as \\n or \\t, and this is not one."),
            translate("Syntax", "In a regular expression or a Windows path, write each backslash twice."),
            "\\\\"});
    return u'\\';
}

} // namespace rddlab::scala::syntax
