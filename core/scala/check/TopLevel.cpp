#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

#include <algorithm>
#include <initializer_list>

namespace rddlab::scala {

namespace {

using syntax::Definition;
using syntax::Expr;

bool defines(const Expr* statement, std::initializer_list<Definition::Kind> kinds) {
    return statement->kind == Expr::Kind::Definition &&
           std::find(kinds.begin(), kinds.end(), statement->definition->kind) != kinds.end();
}

bool definesClass(const Expr* statement) {
    return defines(statement, {Definition::Kind::Class, Definition::Kind::Trait, Definition::Kind::Object});
}

bool hasMain(const Expr* statement) {
    if (!definesClass(statement))
        return false;
    const Definition& object = *statement->definition;
    const auto isMain = [](const Expr* member) {
        return defines(member, {Definition::Kind::Def}) && member->definition->name == "main";
    };
    const auto isApp = [](const syntax::Parent& parent) { return parent.type->name == "App"; };
    return std::any_of(object.members.begin(), object.members.end(), isMain) ||
           std::any_of(object.parents.begin(), object.parents.end(), isApp);
}

/// As the shell reads it: one statement at a time, except that neighbouring classes and objects see each other.
std::vector<std::span<Expr* const>> shellGroups(std::span<Expr* const> statements) {
    std::vector<std::span<Expr* const>> groups;
    while (!statements.empty()) {
        const auto classes = std::find_if_not(statements.begin(), statements.end(), definesClass) - statements.begin();
        groups.push_back(statements.first(std::max<std::size_t>(static_cast<std::size_t>(classes), 1)));
        statements = statements.subspan(groups.back().size());
    }
    return groups;
}

} // namespace

void Checker::enterPredefined(bool hasShell) {
    Scope* const predefined = newScope(m_root);
    m_program.arguments =
        newSymbol(Symbol::Form::Global, "args", m_types.classType(builtinClass("scala.Array"), {m_types.string}));
    predefined->terms["args"] = {m_program.arguments};
    if (hasShell) {
        predefined->terms["sc"] = {
            newSymbol(Symbol::Form::ShellContext, "sc", builtinClass("org.apache.spark.SparkContext")->type)};
        predefined->terms["spark"] = {
            newSymbol(Symbol::Form::ShellSession, "spark", builtinClass("org.apache.spark.sql.SparkSession")->type)};
    }
    m_top = newScope(predefined);
}

void Checker::addEcho(const Entry& entry, Term* statement, std::vector<Term*>& statements) {
    const auto echo = [&](Symbol* symbol, Term* shown) {
        statements.push_back(term(Term::Form::Echo, m_types.unit, entry.statement->range, {shown}));
        statements.back()->symbol = symbol;
    };
    const auto echoText = [&](const std::string& text) { echo(nullptr, constant(text, m_types.string)); };
    if (entry.statement->kind != Expr::Kind::Definition) {
        const std::string name = "res" + std::to_string(m_resultCount++);
        Term*& value = statement->children[0];
        if (value->type == m_types.unit || value->type == m_types.nothing)
            return;
        Symbol* const result = newSymbol(Symbol::Form::Global, name, value->type);
        m_top->terms.try_emplace(name, std::vector{result});
        value = term(Term::Form::Define, m_types.unit, value->range, {value});
        value->symbol = result;
        statement->type = m_types.unit;
        return echo(result, variable(result));
    }
    if (const ClassSymbol* const symbol = entry.classSymbol)
        return echoText((symbol->module                             ? "object "
                         : symbol->form == ClassSymbol::Form::Trait ? "trait "
                                                                    : "class ") +
                        symbol->simpleName);
    for (Symbol* symbol : entry.symbols) {
        if (symbol->form == Symbol::Form::Global)
            echo(symbol, variable(symbol));
        else if (symbol->form == Symbol::Form::Method && !symbol->name.starts_with('$'))
            echoText((symbol->lazyCache ? "lazy val " : "def ") + signatureOf({symbol}, nullptr) +
                     (symbol->lazyCache ? " // unevaluated" : ""));
    }
}

void Checker::checkTopLevelGroup(std::span<Expr* const> group, std::vector<Term*>& statements) {
    const auto entered = m_enteredGroups.find(group.front());
    const std::vector<Entry> entries =
        entered == m_enteredGroups.end() ? enter(group, m_top, nullptr) : entered->second;
    for (const Entry& entry : entries) {
        if (entry.statement->kind == Expr::Kind::Definition)
            m_ahead.erase(entry.statement->definition->name);
    }
    for (const Entry& entry : entries) {
        statements.push_back(checkStatements({entry}, m_top, m_types.unknown(), true));
        if (!m_program.isApplication)
            addEcho(entry, statements.back(), statements);
    }
}

Term* Checker::callEntryPoint() {
    for (ClassSymbol* object : m_scriptClasses) {
        if (object->module == nullptr || object->module->scope != m_top)
            continue;
        const SourceRange range = object->definition->nameRange;
        if (object->derivesFrom(builtinClass("scala.App")))
            return moduleTerm(object, range);
        const std::vector<Candidate> mains = findMembers(object->type, "main", m_top);
        if (!mains.empty())
            return select(
                moduleTerm(object, range), "main",
                std::vector(std::min<std::size_t>(mains[0].symbol->parameterCount(), 1), variable(m_program.arguments)),
                range, m_top);
    }
    fail(m_scriptClasses.front()->definition->nameRange,
         translate("Checker", "`main` must be in an `object`, not in a class."),
         translate("Checker", "Write `object` in place of `class`."));
}

void Checker::checkProgram(const std::vector<Expr*>& statements) {
    const auto isDeclaration = [](const Expr* statement) {
        return definesClass(statement) || defines(statement, {Definition::Kind::Import, Definition::Kind::Package});
    };
    m_program.isApplication = std::any_of(statements.begin(), statements.end(), hasMain);
    enterPredefined(!m_program.isApplication || !std::all_of(statements.begin(), statements.end(), isDeclaration));
    const auto groups =
        m_program.isApplication ? std::vector{std::span<Expr* const>(statements)} : shellGroups(statements);
    for (const std::span<Expr* const> group : m_program.isApplication ? decltype(groups)() : groups) {
        for (const Expr* statement : group) {
            if (definesClass(statement) || defines(statement, {Definition::Kind::Def}))
                m_ahead.try_emplace(statement->definition->name, group);
        }
    }
    std::vector<Term*> body;
    for (const std::span<Expr* const> group : groups)
        checkTopLevelGroup(group, body);
    if (m_program.isApplication && !m_callsMain)
        guarded(m_top, [&] { body.push_back(callEntryPoint()); });
    m_program.main = &m_program.routines.emplace_back(Routine{.body = sequence(std::move(body), unit())});
}

} // namespace rddlab::scala
