#include "core/scala/syntax/Parser.h"

#include "core/base/Phrase.h"
#include "core/scala/syntax/Grammar.h"
#include "core/scala/syntax/OtherLanguages.h"

#include <algorithm>
#include <stdexcept>

namespace rddlab::scala::syntax {

namespace {

/// What follows a mistake in lexing is unreliable, except after mistakes with a known mend.
std::vector<Diagnostic> reliableMistakes(std::vector<Diagnostic> diagnostics) {
    const auto firstWithoutMend =
        std::find_if(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& each) { return !each.replacement; });
    diagnostics.erase(std::max(firstWithoutMend, diagnostics.begin() + 1), diagnostics.end());
    return diagnostics;
}

/// A transcript's numbering rarely starts at res0, so each value takes the name that the shell gave it.
void nameShellResults(std::vector<Expr*>& statements, const std::vector<ShellResult>& results, SyntaxArena& arena) {
    TreeBuilder build(arena);
    for (const ShellResult& result : results) {
        const auto following = std::partition_point(statements.begin(), statements.end(), [&](const Expr* statement) {
            return statement->range.begin.line < result.line;
        });
        if (following == statements.begin() || following[-1]->kind == Expr::Kind::Definition)
            continue;
        Expr*& value = following[-1];
        value = build.statement(build.valueDefinition(build.bind(result.name, {}), value, value->range));
    }
}

[[noreturn]] void failInSignature(std::string_view text, const std::string& problem) {
    throw std::logic_error("Bad built-in signature `" + std::string(text) + "`: " + problem);
}

} // namespace

ParsedScript parseScript(std::string_view source, SyntaxArena& arena) {
    ParsedScript result;
    if (source.size() > maxScriptBytes) {
        result.diagnostics = {{Severity::Unsupported,
                               {},
                               translate("Syntax", "This script is larger than %1 MB, which is rddlab's limit.")
                                   .with(maxScriptBytes >> 20),
                               translate("Syntax", "Keep data in a file of its own, and read it with sc.textFile.")}};
        return result;
    }
    LexedScript lexed = tokenize(source);
    try {
        if (lexed.diagnostics.empty()) {
            Grammar(std::move(lexed.tokens), arena).script(result.statements);
            nameShellResults(result.statements, lexed.shellResults, arena);
            return result;
        }
        result.diagnostics = reliableMistakes(std::move(lexed.diagnostics));
    } catch (SyntaxMistake& mistake) {
        result.diagnostics = {std::move(mistake.diagnostic)};
    }
    if (auto other = recogniseOtherLanguage(tokenize(source).tokens))
        result.diagnostics = {std::move(*other)};
    return result;
}

Definition* parseDefinition(std::string_view text, SyntaxArena& arena) {
    const ParsedScript parsed = parseScript(text, arena);
    if (!parsed.diagnostics.empty())
        failInSignature(text, parsed.diagnostics.front().message);
    if (parsed.statements.size() != 1 || parsed.statements.front()->kind != Expr::Kind::Definition)
        failInSignature(text, "not one definition");
    return parsed.statements.front()->definition;
}

TypeTree* parseType(std::string_view text, SyntaxArena& arena) {
    try {
        return Grammar(tokenize(text).tokens, arena).wholeType();
    } catch (const SyntaxMistake& mistake) {
        failInSignature(text, mistake.diagnostic.message);
    }
}

} // namespace rddlab::scala::syntax
