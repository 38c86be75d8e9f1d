#include "core/scala/eval/TypeTest.h"

#include "core/value/Instance.h"

namespace rddlab::scala {

TypeTest::TypeTest(const Program& program, ClassSymbol& tested, bool allowsWidening)
    : m_tested(tested), m_allowsWidening(allowsWidening), m_scriptClasses{false} {
    for (ClassSymbol* symbol : tested.primitive ? std::span<ClassSymbol* const>() : std::span(program.concreteClasses))
        m_scriptClasses.push_back(symbol->derivesFrom(&tested));
    if (const auto known = program.builtinSubclasses.find(&tested); known != program.builtinSubclasses.end())
        m_builtinClasses = &known->second;
}

bool TypeTest::operator()(const Value& value) const {
    if (const std::optional<Kind> kind = m_tested.primitive)
        return value.kind() == *kind ||
               (m_allowsWidening && value.isNumber() && *kind >= Kind::Int && value.kind() < *kind);
    if (m_tested.role == ClassSymbol::Role::Any || m_tested.role == ClassSymbol::Role::AnyRef)
        return !value.isNull();
    if (m_tested.role == ClassSymbol::Role::AnyVal)
        return !value.isNull() && value.kind() <= Kind::Double;
    if (value.isNumber() && m_tested.name == "java.lang.Number")
        return value.kind() != Kind::Char;
    const Instance* const instance = value.tryAs<Instance>();
    if (instance && instance->info().dispatchIndex != 0)
        return m_scriptClasses[instance->info().dispatchIndex];
    // An exception class that the table does not list is still an Exception.
    if (instance && instance->info().isThrowable &&
        (m_tested.name == "java.lang.Throwable" ||
         (m_tested.name == "java.lang.Exception" && instance->info().name.ends_with("Exception"))))
        return true;
    return m_builtinClasses != nullptr && !value.isNull() && m_builtinClasses->contains(classNameOf(value));
}

} // namespace rddlab::scala
