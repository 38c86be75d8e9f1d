#include "core/scala/eval/Compiler.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// Built-ins that, given only numbers and strings, have no effect and make nothing much larger than what they got.
constexpr std::string_view pureBuiltins[] = {
    "abs",    "ceil",     "charAt",      "concat",     "contains",  "cos",         "drop",    "endsWith", "exp",
    "floor",  "floorDiv", "floorMod",    "hypot",      "indexOf",   "isDigit",     "isEmpty", "isLetter", "isNaN",
    "length", "log",      "log10",       "max",        "min",       "nonEmpty",    "Pi",      "pow",      "round",
    "signum", "sin",      "sqrt",        "startsWith", "substring", "take",        "tan",     "toDouble", "toInt",
    "toLong", "toLower",  "toLowerCase", "toString",   "toUpper",   "toUpperCase", "trim"};

/// Whether no method of the script's can be reached through the value.
bool isNumberOrText(const Term* term) {
    return term->form == Term::Form::Constant || primitiveOf(term->type) ||
           term->type->className() == "java.lang.String";
}

bool makesRange(const Term& term) {
    return term.form == Term::Form::Native && term.symbol &&
           (term.symbol->name == "to" || term.symbol->name == "until") &&
           primitiveOf(term.children[0]->type) == Kind::Int;
}

bool isPureBuiltin(const Term& call) {
    if (call.symbol == nullptr || call.index != 0 || !std::ranges::all_of(call.children, isNumberOrText))
        return false;
    const std::string_view name = call.symbol->name;
    return isNumberOrText(&call) ? std::ranges::count(pureBuiltins, name) > 0
                                 : name == "None" || name == "Nil" || makesRange(call);
}

/// Whether its nodes keep their parts in lanes. Only there can a long loop or a failed match abandon the block.
bool keepsLanes(const Term& term) {
    using enum Term::Form;
    constexpr std::array forms{Block, If, While, ForEach, Match, Define, Assign, Call};
    return std::ranges::count(forms, term.form) > 0;
}

Purity totalIf(bool condition) {
    return condition ? Purity::Total : Purity::Impure;
}

Purity mayThrowIf(bool condition) {
    return condition ? Purity::MayThrow : Purity::Impure;
}

Purity purityOfOperation(const Term& operation) {
    if (operation.operands == Kind::Object)
        return mayThrowIf(std::ranges::all_of(operation.children, isNumberOrText));
    const bool divides = operation.operation == Operator::Divide || operation.operation == Operator::Remainder;
    return divides && operation.operands <= Kind::Long ? Purity::MayThrow : Purity::Total;
}

} // namespace

bool Compiler::isWrittenList(const Term& call) {
    constexpr std::array<std::string_view, 4> makers{"List", "Seq", "Vector", "Array"};
    const Symbol* const method = call.symbol;
    return method != nullptr && method->name == "apply" && method->owner != nullptr && call.index == 0 &&
           method->owner->form == ClassSymbol::Form::Object &&
           std::ranges::count(makers, method->owner->simpleName) > 0;
}

bool Compiler::isPureMethod(const Routine& routine, bool isInLanes) {
    // A method that calls itself finds the first answer.
    const auto [entry, isNew] = m_pureMethods.try_emplace({&routine, isInLanes}, false);
    if (constexpr int deepest = 16; isNew && m_purityDepth < deepest && m_captures.of(routine).empty()) {
        ++m_purityDepth;
        entry->second = purityOf(*routine.body, isInLanes) != Purity::Impure;
        --m_purityDepth;
    }
    return entry->second;
}

Purity Compiler::ownPurityOf(const Term& term, bool isInLanes) {
    using enum Term::Form;
    const auto isOwnLocal = [&] {
        return term.symbol->form == Symbol::Form::Local && !m_captures.isBoxed(*term.symbol);
    };
    switch (term.form) {
    case Variable: return totalIf(!term.symbol->isMutable || isOwnLocal());
    case Define: return totalIf(isOwnLocal());
    // With only numbers changing, a loop cannot build something ever larger before it is abandoned.
    case Assign: return totalIf(isOwnLocal() && primitiveOf(term.symbol->type));
    case While: return mayThrowIf(isInLanes);
    case ForEach: return mayThrowIf(isInLanes && makesRange(*term.children[0]));
    // The owner of a field may be null.
    case Element: return Purity::MayThrow;
    case Member:
        return mayThrowIf(term.symbol->form == Symbol::Form::Field && !term.symbol->isMutable &&
                          !term.symbol->isAbstract);
    case Call: return mayThrowIf(term.symbol->owner == nullptr && isPureMethod(*term.symbol->routine, isInLanes));
    case New: return totalIf(isRecord(term));
    case Concat: return totalIf(std::ranges::all_of(term.children, isNumberOrText));
    case Operation: return purityOfOperation(term);
    case Native: return isPureBuiltin(term) ? Purity::MayThrow : totalIf(isWrittenList(term));
    // A MatchError calls its value's `toString`.
    case Match: return mayThrowIf(isInLanes || isNumberOrText(term.children[0]));
    case Convert: return isNumeric(term.children[0]->type) ? Purity::Total : Purity::MayThrow;
    case Constant:
    case Construct:
    case Test:
    case Block:
    case If: return Purity::Total;
    default: return Purity::Impure;
    }
}

Purity Compiler::purityOf(const Term& term, bool isInLanes) {
    Purity purity = ownPurityOf(term, isInLanes);
    const auto include = [&](const Term* part) {
        if (part != nullptr && purity != Purity::Impure)
            purity = std::min(purity, purityOf(*part, isInLanes && keepsLanes(term)));
    };
    std::ranges::for_each(term.children, include);
    for (const Case& option : term.cases) {
        purity = std::min(purity, purityOf(*option.pattern));
        include(option.guard);
        include(option.body);
    }
    return purity;
}

Purity Compiler::purityOf(const Pattern& pattern) const {
    switch (pattern.form) {
    case Pattern::Form::Extract:
    case Pattern::Form::Sequence: return Purity::Impure;
    case Pattern::Form::Equal:
        return totalIf(pattern.term->form == Term::Form::Constant ||
                       (pattern.term->form == Term::Form::Native && pattern.term->site->name == "None"));
    case Pattern::Form::Fields:
        if (std::ranges::any_of(pattern.classSymbol->fields, &Symbol::isMutable))
            return Purity::Impure;
        break;
    default: break;
    }
    return totalIf(
        std::ranges::all_of(pattern.children, [&](const Pattern* child) { return purityOf(*child) == Purity::Total; }));
}

} // namespace rddlab::scala
