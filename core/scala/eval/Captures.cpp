#include "core/scala/eval/Captures.h"

namespace rddlab::scala {

bool Captures::OrderedSet::add(const Symbol* symbol) {
    if (!members.insert(symbol).second)
        return false;
    list.push_back(symbol);
    return true;
}

Captures::Captures(const Program& program) {
    for (const Routine& routine : program.routines) {
        if (routine.body == nullptr)
            continue;
        Needs& needs = m_needs[&routine];
        needs.routine = &routine;
        needs.declared.insert(routine.parameters.begin(), routine.parameters.end());
        needs.declared.insert(routine.returnKey);
        if (routine.owner())
            needs.users.push_back(&m_needs[routine.owner()]);
        scan(*routine.body, needs);
    }
    while (!m_uses.empty()) {
        const auto [needs, symbol] = m_uses.back();
        m_uses.pop_back();
        need(*needs, symbol);
    }
}

bool Captures::isSelf(const Routine& routine, const Symbol& local) {
    ClassSymbol* const owner = routine.owner();
    if (owner == nullptr || local.name != "this")
        return false;
    // An inherited inner class wants its outer instance, which is this one unless the text says otherwise.
    for (const ClassSymbol* outer = owner->enclosing; outer != nullptr; outer = outer->enclosing) {
        if (outer->self == &local)
            return false;
    }
    return owner->derivesFrom(local.type->symbol);
}

void Captures::need(Needs& needs, const Symbol* symbol) {
    const bool isLocal = symbol->form == Symbol::Form::Local;
    if (isLocal && (needs.declared.contains(symbol) || (needs.routine && isSelf(*needs.routine, *symbol))))
        return;
    // A class that is instantiated in a task finds the top-level values there.
    if (!isLocal && needs.routine == nullptr)
        return;
    if (!(isLocal ? needs.locals : needs.globals).add(symbol))
        return;
    if (isLocal)
        m_captured.insert(symbol);
    for (Needs* user : needs.users)
        m_uses.emplace_back(user, symbol);
}

const std::vector<const Symbol*>& Captures::of(const Routine& routine) {
    return routine.owner() ? of(*routine.owner()) : m_needs[&routine].locals.list;
}

void Captures::scan(const Pattern& pattern, Needs& needs) {
    if (pattern.symbol)
        needs.declared.insert(pattern.symbol);
    if (pattern.term)
        scan(*pattern.term, needs);
    for (const Pattern* child : pattern.children)
        scan(*child, needs);
}

void Captures::scan(const Term& term, Needs& needs) {
    switch (term.form) {
    case Term::Form::Define:
    case Term::Form::ForEach: needs.declared.insert(term.symbol); break;
    case Term::Form::Variable:
    case Term::Form::Assign: m_uses.emplace_back(&needs, term.symbol); break;
    case Term::Form::Module: m_uses.emplace_back(&needs, term.classSymbol->module); break;
    case Term::Form::Return: m_uses.emplace_back(&needs, term.routine->returnKey); break;
    case Term::Form::Lambda: m_needs[term.routine].users.push_back(&needs); break;
    case Term::Form::Call:
        if (term.symbol->owner == nullptr)
            m_needs[term.symbol->routine].users.push_back(&needs);
        break;
    case Term::Form::New:
        for (const ClassSymbol* base : term.symbol->owner->linearization)
            m_needs[base].users.push_back(&needs);
        break;
    case Term::Form::Member:
        if (needs.routine->method != term.symbol->owner->constructors.front())
            m_keptFields.insert(term.symbol);
        break;
    default: break;
    }
    for (const Term* child : term.children)
        scan(*child, needs);
    for (const Case& option : term.cases) {
        scan(*option.pattern, needs);
        if (option.guard)
            scan(*option.guard, needs);
        scan(*option.body, needs);
    }
}

} // namespace rddlab::scala
