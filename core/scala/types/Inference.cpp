#include "core/scala/types/Inference.h"

namespace rddlab::scala {

namespace {

bool isVariable(const Type* type) {
    return type->form == Type::Form::Variable;
}

} // namespace

Inference::Inference(TypeSystem& types, const std::vector<TypeParameter*>& parameters, Substitution bindings)
    : m_types(&types), m_bindings(std::move(bindings)), m_variables(parameters.size()) {
    // In front, since a constructor's own parameters are also its class's.
    for (std::size_t i = 0; i < parameters.size(); ++i)
        m_bindings.emplace(m_bindings.begin(), parameters[i], types.variable(i));
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (const Type* const lower = parameters[i]->lowerBound; lower && !mentions(open(lower), isVariable))
            addLowerBound(types.variable(i), open(lower));
        if (const Type* const upper = parameters[i]->upperBound)
            m_variables[i].declaredUpper = open(upper);
    }
}

bool Inference::addLowerBound(const Type* variable, const Type* bound) {
    Variable& state = m_variables[variable->index];
    if (state.solution)
        return m_types->conforms(bound, state.solution, this);
    if (bound == m_types->nothing || mentions(bound, isVariable))
        return true;
    if (state.upper && !m_types->conforms(bound, state.upper))
        return false;
    state.lower = state.lower ? m_types->join(state.lower, bound) : bound;
    return true;
}

bool Inference::addUpperBound(const Type* variable, const Type* bound) {
    Variable& state = m_variables[variable->index];
    if (state.solution)
        return m_types->conforms(state.solution, bound, this);
    if (!isKnown(bound) || mentions(bound, isVariable)) {
        state.metUnknown = true;
        return true;
    }
    if (state.lower && !m_types->conforms(state.lower, bound))
        return false;
    if (state.number && !m_types->conforms(state.number, bound) && !widensTo(state.number, bound))
        return false;
    if (state.upper == nullptr || m_types->conforms(bound, state.upper))
        state.upper = bound;
    return true;
}

void Inference::giveUpOn(const Type* type) {
    if (isVariable(type))
        m_variables[type->index].metUnknown = true;
    for (const Type* argument : type->arguments)
        giveUpOn(argument);
}

void Inference::hint(const Type* result, const Type* expected) {
    if (m_variables.empty() || !isKnown(expected) || expected == m_types->unit)
        return;
    Inference trial = *this;
    for (Variable& variable : trial.m_variables)
        variable.number = nullptr;
    if (!trial.require(result, expected))
        return;
    for (std::size_t i = 0; i < m_variables.size(); ++i) {
        const Variable& found = trial.m_variables[i];
        const bool hasNewLower = found.lower && isKnown(found.lower) && found.lower != m_variables[i].lower;
        m_variables[i].hint = found.upper ? found.upper : hasNewLower ? found.lower : nullptr;
        m_variables[i].isHintExact = hasNewLower && !isPartlyUnknown(found.lower);
    }
}

bool Inference::accept(const Type* argument, const Type* parameter) {
    if (isVariable(parameter) && m_variables[parameter->index].solution)
        parameter = m_variables[parameter->index].solution;
    if (widensTo(argument, parameter))
        return true;
    if (isVariable(parameter) && isNumeric(argument)) {
        Variable& state = m_variables[parameter->index];
        if (!state.isHintExact || isNumeric(state.hint)) {
            state.number = state.number ? m_types->weakJoin(state.number, argument) : argument;
            return state.upper == nullptr || widensTo(argument, state.upper) ||
                   m_types->conforms(argument, state.upper);
        }
    }
    Inference direct = *this;
    if (direct.require(argument, parameter)) {
        *this = std::move(direct);
        return true;
    }
    const Type* const view = m_types->viewOf(argument);
    return view != nullptr && require(view, parameter);
}

const Type* Inference::bestGuess(const Variable& variable) const {
    if (variable.solution)
        return variable.solution;
    const Type* lower = variable.lower;
    if (variable.number) {
        const bool mustWiden = variable.upper && widensTo(variable.number, variable.upper);
        const Type* const number = mustWiden ? variable.upper : variable.number;
        lower = lower ? m_types->join(lower, number) : number;
    }
    if (variable.isHintExact && (lower == nullptr || m_types->conforms(lower, variable.hint)))
        return variable.hint;
    if (lower)
        return lower;
    if (variable.upper)
        return variable.upper;
    return variable.hint;
}

const Type* Inference::expectation(const Type* parameter) const {
    return expectation(parameter, false);
}

// Where a wider type would do, a lower bound says nothing about the argument; elsewhere it is the likely answer.
const Type* Inference::expectation(const Type* type, bool mustMatch) const {
    if (isVariable(type)) {
        const Variable& variable = m_variables[type->index];
        const Type* known = mustMatch || variable.solution ? bestGuess(variable) : variable.hint;
        if (known == nullptr && !mustMatch)
            known = variable.upper;
        // That the result may be anything wider than T does not make T that wide.
        if (mustMatch && known == variable.hint && !variable.solution && !variable.isHintExact && !variable.lower &&
            !variable.number)
            known = nullptr;
        return known ? known : m_types->unknown();
    }
    if (type->arguments.empty())
        return type;
    std::vector<const Type*> arguments;
    for (std::size_t i = 0; i < type->arguments.size(); ++i) {
        const bool isCovariant = type->symbol->typeParameters[i]->variance == Variance::Covariant;
        arguments.push_back(expectation(type->arguments[i], mustMatch || !isCovariant));
    }
    return m_types->classType(type->symbol, std::move(arguments));
}

void Inference::fixKnownIn(const Type* type) {
    if (isVariable(type)) {
        Variable& variable = m_variables[type->index];
        if (variable.lower || variable.number || variable.isHintExact)
            variable.solution = bestGuess(variable);
    }
    for (const Type* argument : type->arguments)
        fixKnownIn(argument);
}

bool Inference::solve() {
    // A bound such as `C <: Seq[A]` is what settles A.
    for (const Variable& variable : m_variables) {
        if (variable.declaredUpper && variable.lower && !isVariable(variable.declaredUpper))
            require(variable.lower, variable.declaredUpper);
    }
    for (Variable& variable : m_variables) {
        const bool isOnlyHinted = !variable.lower && !variable.number && !variable.upper && !variable.isHintExact;
        const Type* const guess = bestGuess(variable);
        if (variable.solution == nullptr && isOnlyHinted &&
            (variable.metUnknown || guess == nullptr || guess == m_types->any))
            variable.solution = variable.metUnknown ? m_types->unknown() : m_types->nothing;
        else
            variable.solution = guess;
    }
    for (const Variable& variable : m_variables) {
        if (variable.declaredUpper && !m_types->conforms(variable.solution, solved(variable.declaredUpper)))
            return false;
    }
    return true;
}

const Type* Inference::solved(const Type* type) const {
    if (m_variables.empty())
        return type;
    return m_types->rewrite(type, [&](const Type* part) -> const Type* {
        if (!isVariable(part))
            return nullptr;
        const Type* const guess = bestGuess(m_variables[part->index]);
        return guess ? guess : m_types->unknown();
    });
}

std::vector<const Type*> Inference::solutions() const {
    std::vector<const Type*> all;
    for (std::size_t i = 0; i < m_variables.size(); ++i)
        all.push_back(solved(m_types->variable(i)));
    return all;
}

} // namespace rddlab::scala
