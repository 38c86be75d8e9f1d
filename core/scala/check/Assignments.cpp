#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

#include <algorithm>

namespace rddlab::scala {

Term* Checker::assignMember(Callee callee, const Expr& value, SourceRange range, Scope* scope) {
    Symbol* const target = callee.candidates.empty() ? nullptr : callee.candidates.front().symbol;
    if (target && target->isMutable) {
        const Type* const type = m_types.substitute(typeOf(*target), callee.candidates.front().bindings);
        noteUse(callee.name, callee.nameRange, callee.candidates.front(), nullptr);
        Term* const made = store(*target, checkAs(value, scope, type), scope, Term::Form::Assign);
        made->range = m_isInTable ? SourceRange{} : range;
        if (callee.receiver && made->form == Term::Form::SetField)
            made->children[0] = callee.receiver;
        return made;
    }
    const std::string setter = callee.name + "_=";
    if (callee.receiver && !findMembers(callee.receiver->type, setter, scope).empty()) {
        ArgumentList list{{{.syntax = &value, .range = value.range}}, range};
        callee.name = setter;
        return callMember(callee, {&list, 1}, scope, m_types.unit);
    }
    if (callee.receiver && callee.receiver->type->form == Type::Form::Error)
        throw CompileError{};
    if (callee.receiver && !isKnown(callee.receiver->type))
        fail(callee.receiver->range,
             translate("Checker", "The type of this value is not known, so its field cannot be set."),
             translate("Checker", "Write its type where it is defined."));
    if (target == nullptr)
        failNoMember(callee, scope);
    const bool isVal = target->definition && target->form != Symbol::Form::Method;
    fail(callee.nameRange, translate("Checker", "`%1` is a val, so it cannot be given a new value.").with(callee.name),
         isVal ? translate("Checker", "Define it with `var`, or give the new value a new name with `val`.")
               : translate("Checker", "Give the new value a name of its own with `val`."));
}

Term* Checker::checkAssignment(const Expr& target, const Expr& value, SourceRange range, Scope* scope) {
    if (target.kind == Expr::Kind::Name)
        return assignMember(resolveTerm(target.name, target.range, scope), value, range, scope);
    if (target.kind != Expr::Kind::Select && target.kind != Expr::Kind::Apply)
        fail(target.range, translate("Checker", "Only a variable, a field or an element can be assigned to."));
    Term* const receiver = check(*target.target, scope, m_types.unknown());
    if (target.kind == Expr::Kind::Select)
        return assignMember(
            {target.name, target.nameRange, target.range, receiver, findMembers(receiver->type, target.name, scope)},
            value, range, scope);
    ArgumentList list = argumentsOf(target.arguments, range);
    list.arguments.push_back({.syntax = &value, .range = value.range});
    return callMember({"update", target.range, target.range, receiver}, {&list, 1}, scope, m_types.unknown());
}

bool Checker::isCompoundAssignment(const Expr& select, const Term& receiver, Scope* scope) {
    const std::string& name = select.name;
    if (name.size() < 2 || !name.ends_with('=') || name.starts_with('=') || name.ends_with("_=") || name == "<=" ||
        name == ">=" || name == "!=" || receiver.type->form == Type::Form::Error)
        return false;
    if (!isKnown(receiver.type))
        return receiver.symbol != nullptr && receiver.symbol->isMutable;
    return findMembers(receiver.type, name, scope).empty();
}

// `a(i) += e` becomes `{ val $0 = a; val $1 = i; $0($1) = $0($1) + e }`, so that each part runs once.
Term* Checker::checkCompoundAssignment(const Expr& call, Scope* scope) {
    syntax::SyntaxArena& arena = m_program.syntax;
    const auto copyOf = [&](const Expr& original) { return &(*arena.make(original.kind, original.range) = original); };
    Scope* const inner = newScope(scope);
    std::vector<Term*> statements;
    const auto runsCode = [&](const Expr& name) {
        const Symbol& symbol = *resolveTerm(name.name, name.range, scope).candidates.front().symbol;
        return symbol.isByName || (symbol.form == Symbol::Form::Method && requiredLists(symbol) == 0);
    };
    const auto once = [&](Expr*& part) {
        if ((part->kind == Expr::Kind::Name && !runsCode(*part)) || part->kind == Expr::Kind::Literal ||
            part->kind == Expr::Kind::This)
            return;
        Term* const value = check(*part, scope, m_types.unknown());
        const std::string name = "$part" + std::to_string(statements.size());
        Symbol* const temporary = newSymbol(Symbol::Form::Local, name, value->type);
        inner->terms[name] = {temporary};
        statements.push_back(store(*temporary, value, scope, Term::Form::Define));
        part = arena.make(Expr::Kind::Name, part->range);
        part->name = name;
        part->nameRange = part->range;
    };
    Expr* const target = copyOf(*call.target->target);
    if (target->kind == Expr::Kind::Select || target->kind == Expr::Kind::Apply)
        once(target->target);
    if (target->kind == Expr::Kind::Apply)
        std::for_each(target->arguments.begin(), target->arguments.end(), once);

    Expr* const operation = copyOf(call);
    operation->target = copyOf(*call.target);
    operation->target->target = target;
    operation->target->name.pop_back();
    Term* const assignment = checkAssignment(*target, *operation, call.range, inner);
    return sequence(std::move(statements), assignment);
}

} // namespace rddlab::scala
