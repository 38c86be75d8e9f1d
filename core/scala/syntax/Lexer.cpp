#include "core/scala/syntax/Lexer.h"

#include "core/base/Phrase.h"
#include "core/scala/syntax/Characters.h"
#include "core/scala/syntax/Scanner.h"
#include "core/scala/syntax/Transcript.h"

#include <QChar>

#include <algorithm>
#include <array>

namespace rddlab::scala::syntax {

namespace {

/// Enough to mend a pasted page in one go, without a message for each byte of a binary file.
constexpr std::size_t maxLexerDiagnostics = 100;

bool isReservedWord(std::string_view name) {
    static constexpr auto sorted = std::to_array<std::string_view>(
        {"abstract", "case",     "catch",   "class",   "def",       "do",     "else",   "extends", "false", "final",
         "finally",  "for",      "forSome", "if",      "implicit",  "import", "lazy",   "match",   "new",   "null",
         "object",   "override", "package", "private", "protected", "return", "sealed", "super",   "this",  "throw",
         "trait",    "true",     "try",     "type",    "val",       "var",    "while",  "with",    "yield"});
    return std::binary_search(sorted.begin(), sorted.end(), name);
}

bool isReservedOperator(std::string_view name) {
    static constexpr auto reserved =
        std::to_array<std::string_view>({":", "=", "=>", "<-", "<:", ">:", "<%", "#", "@"});
    return std::find(reserved.begin(), reserved.end(), name) != reserved.end();
}

Diagnostic notUtf8(std::u16string_view text) {
    const std::u16string_view before = text.substr(0, text.find(u'\uFFFD'));
    const SourcePosition at{static_cast<int>(std::count(before.begin(), before.end(), u'\n')) + 1,
                            static_cast<int>(before.size() - (before.rfind(u'\n') + 1)) + 1};
    return {Severity::Error,
            {at, {at.line, at.column + 1}},
            translate("Syntax", "This script is not UTF-8 text."),
            translate("Syntax", "It may be in GBK or another older encoding. Save it as UTF-8 in your editor.")};
}

} // namespace

LexedScript tokenize(std::string_view source) {
    DecodedSource decoded = decodeSource(source);
    std::vector<Diagnostic> encodingProblems;
    if (!decoded.isValid)
        encodingProblems.push_back(notUtf8(decoded.text));
    std::vector<ShellResult> shellResults = hideShellText(decoded.text);
    LexedScript lexed = Scanner(std::move(decoded.text)).scan();
    lexed.shellResults = std::move(shellResults);
    if (!decoded.isValid)
        lexed.diagnostics = std::move(encodingProblems);
    return lexed;
}

LexedScript Scanner::scan() {
    m_result.tokens.reserve(m_source.size() / 4 + 8);
    while (!isAtEnd()) {
        if (isAtLineEnd() || isBlank(unit()))
            advance();
        else
            scanToken();
    }
    beginToken();
    addToken(Token::Kind::End);
    return std::move(m_result);
}

void Scanner::scanToken() {
    beginToken();
    const char32_t c = codePoint();
    if (isNameStart(c)) {
        scanName();
    } else if (isDecimalDigit(c) || (c == '.' && isDecimalDigit(unit(1)))) {
        scanNumber();
    } else if (std::u32string_view(U"()[]{},;.").find(c) != std::u32string_view::npos) {
        scanPunctuation();
    } else if (c == hiddenCharacter) {
        while (unit() == hiddenCharacter)
            advance();
        addToken(Token::Kind::Comment);
    } else if (isAt(u"//") || (m_offset == 0 && isAt(u"#!"))) {
        while (!isAtLineEnd())
            advance();
        addToken(Token::Kind::Comment);
    } else if (isAt(u"/*")) {
        scanBlockComment();
    } else if (c == '"') {
        scanString({});
    } else if (c == '\'') {
        scanCharacter();
    } else if (c == '`') {
        scanBackquoted();
    } else if (isOperatorCharacter(c)) {
        scanOperator();
    } else {
        scanStrayCharacter();
    }
}

void Scanner::scanBlockComment() {
    int depth = 0;
    do {
        const int change = isAt(u"/*") ? 1 : isAt(u"*/") ? -1 : 0;
        depth += change;
        advance(change == 0 ? 1 : 2);
    } while (depth > 0 && !isAtEnd());
    addToken(Token::Kind::Comment);
    if (depth > 0)
        report({Severity::Error,
                {m_beginPosition, {m_beginPosition.line, m_beginPosition.column + 2}},
                translate("Syntax", "This comment is never closed."),
                translate("Syntax", "End it with */. Comments nest in Scala, so each /* inside it needs a */ too.")});
}

void Scanner::scanName() {
    while (isNamePart(codePoint()) || isZeroWidth(unit())) {
        const bool mayJoinOperator = unit() == '_' && m_offset > m_begin;
        advanceCodePoint();
        if (mayJoinOperator && isOperatorCharacter(codePoint())) {
            takeOperatorCharacters();
            break;
        }
    }
    const std::string name = spelling();
    if (name == "_") {
        addToken(Token::Kind::Punctuation, name);
    } else if (isReservedWord(name)) {
        addToken(Token::Kind::Keyword, name);
    } else if (unit() == '"') {
        addToken(Token::Kind::StringPrefix, name);
        beginToken();
        scanString(name);
    } else {
        addToken(Token::Kind::Identifier, name);
    }
}

void Scanner::takeOperatorCharacters() {
    while ((isOperatorCharacter(codePoint()) || isZeroWidth(unit())) && !isAt(u"//") && !isAt(u"/*"))
        advanceCodePoint();
}

void Scanner::scanOperator() {
    takeOperatorCharacters();
    std::string name = spelling();
    if (name == "⇒")
        name = "=>";
    else if (name == "←")
        name = "<-";
    addToken(isReservedOperator(name) ? Token::Kind::Punctuation : Token::Kind::Operator, name);
}

void Scanner::scanBackquoted() {
    do
        advance();
    while (!isAtLineEnd() && unit() != '`');
    if (isAtLineEnd() || scanned().size() == 1) {
        while (unit() == '`')
            advance();
        reject(translate("Syntax", "A backquote must enclose a name, as in `type`."),
               translate("Syntax", "If it came from the web page around the code, delete it."));
        return;
    }
    std::string name = spelling().substr(1);
    advance();
    addToken(Token::Kind::Backquoted, std::move(name));
}

void Scanner::scanPunctuation() {
    const char c = static_cast<char>(unit());
    advance();
    addToken(Token::Kind::Punctuation, std::string(1, c));
    if (m_interpolations.empty())
        return;
    m_interpolations.back().openBraces += (c == '{') - (c == '}');
    if (m_interpolations.back().openBraces == 0) {
        const Quoting quoting = m_interpolations.back();
        m_interpolations.pop_back();
        beginToken();
        scanStringText(quoting);
    }
}

void Scanner::scanStrayCharacter() {
    const char32_t c = codePoint();
    const char plain = plainCounterpart(c);
    if ((plain == '"' || plain == '\'') && scanTypographicQuotes())
        return;
    advanceCodePoint();
    if (plain == 0) {
        reject(translate("Syntax", "The character %1 has no meaning in Scala code.").with(codePointName(c)),
               translate("Syntax", "Delete it, or move it into a string or a comment."), "");
        return;
    }
    const std::string replacement(1, plain);
    reject(translate("Syntax", "%1 (%2) is a full-width or typographic character, which Scala does not read as %3")
               .with(spelling(), codePointName(c), replacement),
           translate("Syntax", "Type %1 with the keyboard set to English.").with(replacement), replacement);
}

/// Takes both quotes and the text between them as one mistake, so that the text is not read as code.
bool Scanner::scanTypographicQuotes() {
    const char16_t opener = unit();
    const char plain = plainCounterpart(opener);
    std::size_t length = 1;
    for (; unit(length) != plain && plainCounterpart(unit(length)) != plain; ++length) {
        if (unit(length) == 0 || unit(length) == '\n')
            return false;
    }
    advance(length + 1);
    const std::string quote(1, plain);
    reject(translate("Syntax", "%1 (%2) is a curly quote, and Scala needs the straight one, %3")
               .with(utf8Of({&opener, 1}), codePointName(opener), quote),
           translate("Syntax", "Web pages and word processors often change quotes. Type them again."),
           quote + utf8Of(scanned().substr(1, length - 1)) + quote);
    return true;
}

char32_t Scanner::codePoint() const {
    const bool isPair = QChar::isHighSurrogate(unit()) && QChar::isLowSurrogate(unit(1));
    return isPair ? QChar::surrogateToUcs4(unit(), unit(1)) : unit();
}

void Scanner::advance(std::size_t units) {
    for (; units > 0 && !isAtEnd(); --units, ++m_offset) {
        if (unit() == '\n' || (unit() == '\r' && unit(1) != '\n'))
            m_position = {m_position.line + 1, 1};
        else
            ++m_position.column;
    }
}

void Scanner::beginToken() {
    m_begin = m_offset;
    m_beginPosition = m_position;
}

std::string Scanner::spelling() const {
    const std::u16string_view text = scanned();
    if (std::all_of(text.begin(), text.end(), [](char16_t c) { return c < 128; }))
        return {text.begin(), text.end()};
    std::u16string visible(text);
    std::erase_if(visible, isZeroWidth);
    return utf8Of(visible);
}

Token& Scanner::addToken(Token::Kind kind, std::string text) {
    return m_result.tokens.emplace_back(Token{kind, {m_beginPosition, m_position}, std::move(text)});
}

void Scanner::report(Diagnostic diagnostic) {
    if (m_result.diagnostics.size() < maxLexerDiagnostics)
        m_result.diagnostics.push_back(std::move(diagnostic));
}

void Scanner::reject(std::string message, std::string hint, std::optional<std::string> replacement) {
    report({Severity::Error, addToken(Token::Kind::Invalid).range, std::move(message), std::move(hint),
            std::move(replacement)});
}

} // namespace rddlab::scala::syntax
