#pragma once

#include "core/scala/syntax/Lexer.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala::syntax {

/// The work behind `tokenize`. Lexer.cpp has names, comments and stray characters, and ScanLiterals.cpp the literals.
class Scanner {
public:
    explicit Scanner(std::u16string source) : m_source(std::move(source)) {}

    LexedScript scan();

private:
    struct Quoting {
        SourcePosition begin;
        bool isMultiLine = false;
        bool isInterpolated = false;
        bool hasEscapes = true;
        int openBraces = 0; ///< Of the `${ }` being scanned.
    };

    void scanToken();
    void scanBlockComment();
    void scanName();
    void scanOperator();
    void scanBackquoted();
    void scanPunctuation();
    void scanStrayCharacter();
    bool scanTypographicQuotes();
    void takeOperatorCharacters();

    void scanNumber();
    void finishInteger(const std::string& digits, int base);
    void finishReal(const std::string& digits);
    void scanCharacter();
    void scanString(std::string_view interpolator);
    void scanStringText(Quoting quoting);
    bool scanClosingQuotes(const Quoting& quoting, std::u16string& text);
    void scanBackslash(const Quoting& quoting, std::u16string& text);
    void reportUnclosedString(const Quoting& quoting);
    char16_t scanEscape();
    bool isAtUnicodeEscape() const;

    bool isAtEnd() const { return m_offset >= m_source.size(); }
    bool isAtLineEnd() const { return isAtEnd() || unit() == '\n' || unit() == '\r'; }
    bool isAt(std::u16string_view text) const {
        return std::u16string_view(m_source).substr(m_offset).starts_with(text);
    }
    char16_t unit(std::size_t ahead = 0) const {
        return m_offset + ahead < m_source.size() ? m_source[m_offset + ahead] : u'\0';
    }
    char32_t codePoint() const;
    void advance(std::size_t units = 1);
    void advanceCodePoint() { advance(codePoint() > 0xFFFF ? 2 : 1); }
    void beginToken();
    std::u16string_view scanned() const { return std::u16string_view(m_source).substr(m_begin, m_offset - m_begin); }
    std::string spelling() const;
    Token& addToken(Token::Kind kind, std::string text = {});
    void report(Diagnostic diagnostic);
    /// Makes what was scanned an Invalid token.
    void reject(std::string message, std::string hint, std::optional<std::string> replacement = {});

    std::u16string m_source;
    std::size_t m_offset = 0;
    SourcePosition m_position{1, 1};
    std::size_t m_begin = 0;
    SourcePosition m_beginPosition;
    std::vector<Quoting> m_interpolations;
    LexedScript m_result;
};

} // namespace rddlab::scala::syntax
