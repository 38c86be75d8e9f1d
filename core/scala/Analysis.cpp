#include "core/scala/Analysis.h"

#include "core/scala/check/Checker.h"
#include "core/scala/syntax/Lexer.h"
#include "core/scala/syntax/Parser.h"
#include "core/value/Isolation.h"

namespace rddlab::scala {

namespace {

void analyze(std::string_view source, SourcePosition watched, const std::function<void(const Checker&)>& read) {
    runWithLargeStack([&] {
        Program program;
        Checker checker(program);
        checker.watch(watched);
        checker.checkProgram(syntax::parseScript(source, program.syntax).statements);
        read(checker);
    });
}

/// Columns count UTF-16 units, so a character of four bytes takes two.
std::string_view textBefore(std::string_view source, SourcePosition cursor) {
    SourcePosition position{1, 1};
    for (std::size_t offset = 0; offset < source.size(); ++offset) {
        const auto byte = static_cast<unsigned char>(source[offset]);
        if ((byte & 0xC0U) == 0x80U)
            continue;
        if (!(position < cursor) || (byte == '\n' && position.line == cursor.line))
            return source.substr(0, offset);
        position = byte == '\n' ? SourcePosition{position.line + 1, 1}
                                : SourcePosition{position.line, position.column + (byte >= 0xF0U ? 2 : 1)};
    }
    return source;
}

/// What makes an unfinished text parse. A condition gets a body too.
std::string closingBrackets(std::string_view text) {
    std::string closing;
    std::vector<std::string_view> open;
    std::string_view previous;
    const syntax::LexedScript lexed = syntax::tokenize(text);
    for (const syntax::Token& token : lexed.tokens) {
        const bool startsCondition = previous == "if" || previous == "while" || previous == "for";
        previous = token.text;
        if (token.kind != syntax::Token::Kind::Punctuation)
            continue;
        if (token.text == "(" || token.text == "{" || token.text == "[")
            open.emplace_back(token.text == "["   ? "]"
                              : token.text == "(" ? (startsCondition ? ") ()" : ")")
                              : startsCondition   ? "} ()"
                                                  : "}");
        else if ((token.text == ")" || token.text == "}" || token.text == "]") && !open.empty())
            open.pop_back();
    }
    for (auto bracket = open.rbegin(); bracket != open.rend(); ++bracket)
        closing += *bracket;
    return closing;
}

} // namespace

std::optional<Hover> hoverAt(std::string_view source, SourcePosition position) {
    std::optional<Hover> found;
    analyze(source, position, [&](const Checker& checker) { found = checker.hover(); });
    return found;
}

std::vector<NameInfo> completionsAt(std::string_view source, SourcePosition cursor) {
    const std::string typed = std::string(textBefore(source, cursor)).append(completionMarker);
    std::vector<NameInfo> found;
    analyze(typed + closingBrackets(typed), {}, [&](const Checker& checker) { found = checker.completions(); });
    return found;
}

} // namespace rddlab::scala
