#include "core/scala/syntax/Brackets.h"

#include "core/base/Phrase.h"
#include "core/scala/syntax/TokenStream.h"

#include <algorithm>

namespace rddlab::scala::syntax {

namespace {

constexpr std::string_view openingBrackets = "([{";
constexpr std::string_view closingBrackets = ")]}";

bool isBracketAmong(const Token& token, std::string_view brackets) {
    return token.kind == Token::Kind::Punctuation && brackets.find(token.text.front()) != std::string_view::npos;
}

std::string_view closerOf(const Token& opener) {
    return closingBrackets.substr(openingBrackets.find(opener.text), 1);
}

struct OpenBracket {
    std::size_t index;
    int indentation;
};

[[noreturn]] void failUnclosed(const Token& opener) {
    failAt(opener.range, translate("Syntax", "This %1 is never closed.").with(opener.text),
           translate("Syntax", "Add the %1 that belongs to it.").with(closerOf(opener)));
}

} // namespace

bool isOpeningBracket(const Token& token) {
    return isBracketAmong(token, openingBrackets);
}

bool isClosingBracket(const Token& token) {
    return isBracketAmong(token, closingBrackets);
}

std::vector<std::size_t> matchBrackets(const std::vector<Token>& tokens) {
    std::vector<std::size_t> closers(tokens.size());
    std::vector<OpenBracket> open;
    // An unclosed inner brace takes the outer one's partner, which shows in the indentation.
    const Token* closedTooFarLeft = nullptr;
    SourcePosition lineStart;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.range.begin.line != lineStart.line)
            lineStart = token.range.begin;
        if (isOpeningBracket(token))
            open.push_back({i, lineStart.column});
        if (!isClosingBracket(token))
            continue;
        const auto isPartner = [&](OpenBracket bracket) { return closerOf(tokens[bracket.index]) == token.text; };
        if (open.empty() || !isPartner(open.back())) {
            const bool endsLine = i + 1 < tokens.size() && tokens[i + 1].range.begin.line > token.range.end.line;
            const bool opensOnThisLine = !open.empty() && tokens[open.back().index].range.begin.line == lineStart.line;
            const bool closesOuter = std::any_of(open.begin(), open.end(), isPartner);
            if (closesOuter || (endsLine && opensOnThisLine))
                failUnclosed(tokens[open.back().index]);
            failAt(token.range, translate("Syntax", "This %1 has nothing to close.").with(token.text),
                   translate("Syntax", "Delete it, or add the opening bracket that belongs to it."));
        }
        if (open.size() == 1)
            closedTooFarLeft = nullptr;
        else if (!closedTooFarLeft && token.range.begin == lineStart && lineStart.column < open.back().indentation)
            closedTooFarLeft = &tokens[open.back().index];
        closers[open.back().index] = i;
        open.pop_back();
    }
    if (!open.empty()) {
        const Token& innermost = tokens[open.back().index];
        failUnclosed(closedTooFarLeft && closedTooFarLeft->text == innermost.text ? *closedTooFarLeft : innermost);
    }
    return closers;
}

} // namespace rddlab::scala::syntax
