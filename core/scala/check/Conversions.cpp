#include "core/scala/check/Checker.h"

#include <algorithm>
#include <limits>

namespace rddlab::scala {

namespace {

template <typename Number>
bool fitsIn(std::int64_t number) {
    return number >= std::numeric_limits<Number>::min() && number <= std::numeric_limits<Number>::max();
}

} // namespace

bool Checker::narrowsTo(const Term* value, const Type* wanted) {
    if (value->form != Term::Form::Constant || primitiveOf(value->type) != Kind::Int)
        return false;
    const std::optional<Kind> kind = primitiveOf(wanted);
    const std::int64_t number = value->constant.asLong();
    return (kind == Kind::Byte && fitsIn<std::int8_t>(number)) ||
           (kind == Kind::Short && fitsIn<std::int16_t>(number)) || (kind == Kind::Char && fitsIn<char16_t>(number));
}

Term* Checker::convertNumber(Term* value, const Type* wanted) {
    return value->type == wanted ? value : term(Term::Form::Convert, wanted, value->range, {value});
}

Term* Checker::cast(Term* value, const Type* wanted) {
    if (isNumeric(value->type) && isNumeric(wanted))
        return convertNumber(value, wanted);
    if (wanted->form != Type::Form::Class || value->type->symbol == wanted->symbol)
        return retyped(value, wanted);
    prepareTypeTest(wanted->symbol);
    Term* const made = term(Term::Form::Cast, wanted, value->range, {value});
    made->classSymbol = wanted->symbol;
    return made;
}

Term* Checker::typeTest(Term* value, const Type* tested) {
    Term* const made = term(Term::Form::Test, m_types.boolean, value->range, {value});
    made->classSymbol = tested->form == Type::Form::Class ? tested->symbol : m_types.any->symbol;
    prepareTypeTest(made->classSymbol);
    return made;
}

Term* Checker::convert(Term* value, const Type* wanted, Scope* scope) {
    const Type* const found = value->type;
    if (found == wanted || found == m_types.nothing || !isKnown(wanted) || found->form == Type::Form::Error)
        return value;
    if (wanted == m_types.unit)
        return sequence({value}, constant({}, m_types.unit, value->range));
    if (!isKnown(found) && isNumeric(wanted))
        return convertNumber(value, wanted);
    if (!isKnown(found))
        return primitiveOf(wanted) || hasRole(wanted, ClassSymbol::Role::Function) ? cast(value, wanted) : value;
    if (widensTo(found, wanted) || narrowsTo(value, wanted))
        return convertNumber(value, wanted);

    const bool isFunction = functionParts(found).has_value() || found == m_types.null;
    if (hasRole(wanted, ClassSymbol::Role::Function) && !isFunction) {
        // A map, a sequence or an object with `apply` is passed as the function that calls it.
        Callee callee{"apply", value->range, value->range, value, findMembers(found, "apply", scope)};
        const auto takesAsMany = [&](const Candidate& candidate) {
            completeSignature(*candidate.symbol);
            const std::vector<ParameterClause>& clauses = candidate.symbol->clauses;
            return !clauses.empty() &&
                   matchArguments(clauses[0], std::vector<Argument>(wanted->arguments.size() - 1), false);
        };
        if (found != m_types.string && std::any_of(callee.candidates.begin(), callee.candidates.end(), takesAsMany))
            return etaExpand(callee, {}, scope, wanted);
    }
    if (m_types.conforms(found, wanted))
        return value;
    // The boxed numbers are the primitive types here, and those can be null.
    if (found == m_types.null && primitiveOf(wanted))
        return retyped(value, wanted);
    if (const Type* const view = m_types.viewOf(found); view && m_types.conforms(view, wanted)) {
        Term* const made = term(Term::Form::View, view, value->range, {value});
        for (const ClassSymbol* base : m_types.upperClass(found)->symbol->linearization) {
            if (base->view && made->native == nullptr)
                made->native = base->builtin->viewConversion;
        }
        made->site = nativeCall(made->native, view, value->range, {value})->site;
        return made;
    }
    const auto isWanted = [&](const Type* result) { return m_types.conforms(result, wanted); };
    return findConversion(value, tupleType({found, wanted}), isWanted, scope);
}

Term* Checker::adapt(Term* value, const Type* wanted, Scope* scope) {
    Term* const converted = convert(value, wanted, scope);
    if (converted == nullptr || !m_types.conforms(converted->type, wanted))
        failMismatch(converted ? converted : value, wanted);
    return converted;
}

} // namespace rddlab::scala
