#pragma once

#include "core/scala/syntax/Lexer.h"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala::syntax {

/// Ends parsing at the first mistake; `parseScript` turns it into its result.
struct SyntaxMistake {
    Diagnostic diagnostic;
};

[[noreturn]] void failAt(SourceRange range, std::string message, std::string hint = {});
[[noreturn]] void refuseUnsupported(SourceRange range, std::string message, std::string hint = {});

/// Whether the token is this keyword or punctuation.
bool isReserved(const Token& token, std::string_view text);
bool isName(const Token& token);

/// The tokens as the grammar reads them: without comments and trailing commas, with their brackets known to match, and
/// with punctuation "\n" (or "\n\n" after a blank line) wherever a line break separates statements.
class TokenStream {
public:
    /// Throws a SyntaxMistake if the brackets do not match.
    explicit TokenStream(std::vector<Token> tokens);

    const Token& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_index + ahead, m_tokens.size() - 1)]; }
    const Token& next();
    const Token& previous() const { return m_tokens[m_index - 1]; }
    /// How far ahead the partner of the current opening bracket is.
    std::size_t distanceToCloser() const { return m_closers[m_index] - m_index; }

    bool isAt(std::string_view reserved, std::size_t ahead = 0) const { return isReserved(peek(ahead), reserved); }
    bool isAt(Token::Kind kind) const { return peek().kind == kind; }
    bool isAtAny(std::initializer_list<std::string_view> reserved, std::size_t ahead = 0) const;
    bool isAtName() const { return isName(peek()); }
    bool isAtOperator(std::string_view name, std::size_t ahead = 0) const;

    bool accept(std::string_view reserved);
    bool acceptSeparator();
    void skipLineBreaks();
    /// Passes a single line break if this follows it, and says whether the stream is now at it.
    bool reaches(std::string_view reserved);
    void expect(std::string_view reserved, const std::string& hint = {});
    const Token& expectName();

    SourcePosition here() const { return peek().range.begin; }
    /// From `begin` to the end of the last token taken.
    SourceRange rangeFrom(SourcePosition begin) const { return {begin, m_lastEnd}; }
    /// Says that `expected` should stand where the current token does.
    [[noreturn]] void failExpecting(const std::string& expected, const std::string& hint = {}) const;

private:
    std::vector<Token> m_tokens;
    std::vector<std::size_t> m_closers;
    std::size_t m_index = 0;
    SourcePosition m_lastEnd{1, 1};
};

} // namespace rddlab::scala::syntax
