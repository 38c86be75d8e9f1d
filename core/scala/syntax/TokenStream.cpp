#include "core/scala/syntax/TokenStream.h"

#include "core/base/Phrase.h"
#include "core/scala/syntax/Brackets.h"

#include <algorithm>

namespace rddlab::scala::syntax {

namespace {

bool isAnyReserved(const Token& token, std::initializer_list<std::string_view> texts) {
    return (token.kind == Token::Kind::Keyword || token.kind == Token::Kind::Punctuation) &&
           std::find(texts.begin(), texts.end(), token.text) != texts.end();
}

bool canEndStatement(const Token& token) {
    if (token.kind == Token::Kind::Keyword || token.kind == Token::Kind::Punctuation)
        return isAnyReserved(token, {")", "]", "}", "_", "this", "null", "true", "false", "return", "type"});
    return token.kind != Token::Kind::StringPrefix && token.kind != Token::Kind::StringPart;
}

bool canBeginStatement(const Token& token) {
    if (token.kind == Token::Kind::Punctuation)
        return isAnyReserved(token, {"(", "{", "_", "@"});
    return token.kind != Token::Kind::End &&
           !isAnyReserved(token, {"catch", "else", "extends", "finally", "forSome", "match", "with", "yield"});
}

/// Line breaks separate statements at the top level and directly inside braces, but not between `case` and its `=>`.
class LineBreakRegions {
public:
    bool separatesStatements() const { return m_regions.empty() || m_regions.back() == '{'; }

    void pass(const Token& token, const Token& following) {
        const bool isInCase = !m_regions.empty() && m_regions.back() == 'c';
        if (isInCase && (isClosingBracket(token) || isAnyReserved(token, {"=>", "<-"})))
            m_regions.pop_back();
        if (isOpeningBracket(token))
            m_regions += token.text;
        else if (isClosingBracket(token) && !m_regions.empty())
            m_regions.pop_back();
        else if (isReserved(token, "case") && !isAnyReserved(following, {"class", "object"}))
            m_regions += 'c';
    }

private:
    std::string m_regions;
};

} // namespace

void failAt(SourceRange range, std::string message, std::string hint) {
    throw SyntaxMistake{{Severity::Error, range, std::move(message), std::move(hint)}};
}

void refuseUnsupported(SourceRange range, std::string message, std::string hint) {
    throw SyntaxMistake{{Severity::Unsupported, range, std::move(message), std::move(hint)}};
}

bool isReserved(const Token& token, std::string_view text) {
    return (token.kind == Token::Kind::Keyword || token.kind == Token::Kind::Punctuation) && token.text == text;
}

bool isName(const Token& token) {
    return token.kind == Token::Kind::Identifier || token.kind == Token::Kind::Operator ||
           token.kind == Token::Kind::Backquoted;
}

TokenStream::TokenStream(std::vector<Token> tokens) {
    LineBreakRegions regions;
    m_tokens.reserve(tokens.size());
    bool followsBlankLine = false;
    int lastLine = 1;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token& token = tokens[i];
        followsBlankLine = followsBlankLine || token.range.begin.line > lastLine + 1;
        lastLine = token.range.end.line;
        if (token.kind == Token::Kind::Comment)
            continue;
        if (!m_tokens.empty() && token.range.begin.line > m_tokens.back().range.end.line) {
            const SourcePosition lineEnd = m_tokens.back().range.end;
            if (isClosingBracket(token) && isReserved(m_tokens.back(), ","))
                m_tokens.pop_back();
            else if (regions.separatesStatements() && canEndStatement(m_tokens.back()) && canBeginStatement(token))
                m_tokens.push_back({Token::Kind::Punctuation, {lineEnd, lineEnd}, followsBlankLine ? "\n\n" : "\n"});
        }
        followsBlankLine = false;
        regions.pass(token, tokens[std::min(i + 1, tokens.size() - 1)]);
        m_tokens.push_back(std::move(token));
    }
    m_closers = matchBrackets(m_tokens);
}

const Token& TokenStream::next() {
    const Token& token = peek();
    m_lastEnd = token.range.end;
    m_index = std::min(m_index + 1, m_tokens.size() - 1);
    return token;
}

bool TokenStream::isAtAny(std::initializer_list<std::string_view> reserved, std::size_t ahead) const {
    return isAnyReserved(peek(ahead), reserved);
}

bool TokenStream::isAtOperator(std::string_view name, std::size_t ahead) const {
    return peek(ahead).kind == Token::Kind::Operator && peek(ahead).text == name;
}

bool TokenStream::accept(std::string_view reserved) {
    if (!isAt(reserved))
        return false;
    next();
    return true;
}

bool TokenStream::acceptSeparator() {
    return accept("\n") || accept("\n\n") || accept(";");
}

void TokenStream::skipLineBreaks() {
    if (isAtAny({"\n", "\n\n"}))
        next();
}

bool TokenStream::reaches(std::string_view reserved) {
    if (isAt("\n") && isAt(reserved, 1))
        next();
    return isAt(reserved);
}

void TokenStream::expect(std::string_view reserved, const std::string& hint) {
    if (!accept(reserved))
        failExpecting("'" + std::string(reserved) + "'", hint);
}

const Token& TokenStream::expectName() {
    if (isAt(Token::Kind::Keyword) && here().line == m_lastEnd.line)
        failAt(peek().range,
               translate("Syntax", "'%1' is a reserved word in Scala, so it cannot be a name.").with(peek().text),
               translate("Syntax", "Choose another name, or put it in backquotes: `%1`.").with(peek().text));
    if (!isAtName())
        failExpecting(translate("Syntax", "a name"));
    return next();
}

void TokenStream::failExpecting(const std::string& expected, const std::string& hint) const {
    const Token& found = peek();
    if (found.kind == Token::Kind::End || isAtAny({"\n", "\n\n"}) || here().line > m_lastEnd.line)
        failAt({{m_lastEnd.line, std::max(1, m_lastEnd.column - 1)}, m_lastEnd},
               translate("Syntax", "Scala expects %1 after this.").with(expected), hint);
    failAt(found.range,
           found.text.empty() ? translate("Syntax", "Scala expects %1 here.").with(expected)
                              : translate("Syntax", "Scala expects %1 here, not '%2'.").with(expected, found.text),
           hint);
}

} // namespace rddlab::scala::syntax
