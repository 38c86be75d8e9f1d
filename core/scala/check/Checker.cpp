#include "core/scala/check/Checker.h"

#include <algorithm>

namespace rddlab::scala {

void fail(SourceRange range, std::string message, std::string hint) {
    throw CompileError{{.range = range, .message = std::move(message), .hint = std::move(hint)}};
}

Checker::Checker(Program& program) : m_program(program), m_types(program.types), m_library(Library::standard()) {
    loadBasics();
}

Term* Checker::term(Term::Form form, const Type* type, SourceRange range, std::vector<Term*> children) {
    return &m_program.terms.emplace_back(Term{
        .form = form, .type = type, .range = m_isInTable ? SourceRange{} : range, .children = std::move(children)});
}

Term* Checker::constant(Value value, const Type* type, SourceRange range) {
    Term* const made = term(Term::Form::Constant, type, range);
    made->constant = std::move(value);
    return made;
}

Term* Checker::variable(Symbol* symbol, SourceRange range) {
    Term* const made = term(Term::Form::Variable, symbol->type, range);
    made->symbol = symbol;
    return made;
}

Term* Checker::retyped(Term* original, const Type* type) {
    // A block of one, since an operation's own type says how it is computed.
    return original->type == type ? original : term(Term::Form::Block, type, original->range, {original});
}

Term* Checker::sequence(std::vector<Term*> statements, Term* result) {
    if (statements.empty())
        return result;
    statements.push_back(result);
    return term(Term::Form::Block, result->type, result->range, std::move(statements));
}

Term* Checker::conditional(Term* condition, Term* whenTrue, Term* whenFalse, const Type* type) {
    return term(Term::Form::If, type, condition->range, {condition, whenTrue, whenFalse});
}

Term* Checker::nativeCall(Native body, const Type* type, SourceRange range, std::vector<Term*> selfAndArguments) {
    Term* const made = term(Term::Form::Native, type, range, std::move(selfAndArguments));
    made->native = body;
    made->site = &m_program.sites.emplace_back();
    made->site->range = made->range;
    made->site->receiverType = made->children[0]->type;
    made->site->resultType = type;
    for (const Term* argument : std::span(made->children).subspan(1))
        made->site->arguments.push_back({argument->range, argument->type});
    return made;
}

Term* Checker::hoist(Term* value, std::vector<Term*>& statements) {
    const bool isStable = value->form == Term::Form::Constant || value->form == Term::Form::Module ||
                          (value->form == Term::Form::Variable && !value->symbol->isMutable);
    if (isStable)
        return value;
    Term* const definition = term(Term::Form::Define, m_types.unit, value->range, {value});
    definition->symbol = newSymbol(Symbol::Form::Local, "", value->type);
    statements.push_back(definition);
    return variable(definition->symbol, value->range);
}

Symbol* Checker::newSymbol(Symbol::Form form, std::string name, const Type* type, SourceRange range) {
    const auto progress = type ? Symbol::Progress::Done : Symbol::Progress::NotStarted;
    return &m_program.symbols.emplace_back(Symbol{
        .form = form, .name = std::move(name), .range = range, .type = type, .signature = progress, .body = progress});
}

Scope* Checker::newScope(Scope* outer) {
    Scope& scope = m_scopes.emplace_back();
    scope.outer = outer;
    if (outer) {
        scope.method = outer->method;
        scope.tablePackage = outer->tablePackage;
    }
    return &scope;
}

bool Checker::guarded(const Scope* scope, const std::function<void()>& work) {
    constexpr std::size_t mostMistakes = 50;
    const bool wasInTable = std::exchange(m_isInTable, scope->tablePackage.has_value());
    const int implicitDepth = std::exchange(m_implicitDepth, 0);
    bool isSound = true;
    try {
        work();
    } catch (CompileError& error) {
        isSound = false;
        Diagnostic& found = error.diagnostic;
        if (m_isInTable && !found.message.empty()) {
            found.range = {};
            found.message = "rddlab's built-in " + (scope->method ? scope->method->name : *scope->tablePackage) + ": " +
                            found.message;
        }
        const auto isSame = [&](const Diagnostic& known) {
            return known.range == found.range && known.message == found.message;
        };
        if (!found.message.empty() && (m_diagnostics.size() < mostMistakes || m_isInTable) &&
            std::none_of(m_diagnostics.begin(), m_diagnostics.end(), isSame))
            m_diagnostics.push_back(std::move(found));
    }
    m_isInTable = wasInTable;
    m_implicitDepth = implicitDepth;
    return isSound;
}

void Checker::note(SourceRange range, std::string message, std::string hint) {
    // One of a kind is enough, and notes must not crowd out mistakes.
    const auto isSame = [&](const Diagnostic& known) { return known.message == message; };
    constexpr std::size_t mostNotes = 25;
    if (!m_isInTable && m_diagnostics.size() < mostNotes &&
        std::none_of(m_diagnostics.begin(), m_diagnostics.end(), isSame))
        m_diagnostics.push_back({Severity::Note, range, std::move(message), std::move(hint)});
}

} // namespace rddlab::scala
