#include "core/scala/check/Check.h"

#include "core/scala/check/Checker.h"
#include "core/scala/syntax/Parser.h"

#include <algorithm>

namespace rddlab::scala {

bool CheckedScript::canRun() const {
    return std::all_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Note; });
}

CheckedScript checkScript(std::string_view source) {
    CheckedScript result{std::make_unique<Program>(), {}};
    syntax::ParsedScript parsed = syntax::parseScript(source, result.program->syntax);
    result.diagnostics = std::move(parsed.diagnostics);
    if (!result.canRun())
        return result;
    Checker checker(*result.program);
    checker.checkProgram(parsed.statements);
    result.diagnostics.insert(result.diagnostics.end(), checker.diagnostics().begin(), checker.diagnostics().end());
    std::stable_sort(result.diagnostics.begin(), result.diagnostics.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.range.begin < b.range.begin; });
    return result;
}

std::vector<std::string> mistakesInTable() {
    Program program;
    Checker checker(program);
    checker.checkTable();
    std::vector<std::string> mistakes;
    for (const Diagnostic& diagnostic : checker.diagnostics())
        mistakes.push_back(diagnostic.message);
    return mistakes;
}

} // namespace rddlab::scala
