#pragma once

#include "core/scala/typed/Program.h"

namespace rddlab::scala {

/// `isInstanceOf` for one class. Type arguments are erased, as on the JVM, and null is an instance of nothing.
class TypeTest {
public:
    /// With `allowsWidening`, a number passes for every type that it widens to.
    TypeTest(const Program& program, ClassSymbol& tested, bool allowsWidening = false);
    bool operator()(const Value& value) const;

private:
    const ClassSymbol& m_tested;
    bool m_allowsWidening;
    /// By `ClassInfo::dispatchIndex`.
    std::vector<bool> m_scriptClasses;
    const std::unordered_set<std::string_view>* m_builtinClasses = nullptr;
};

} // namespace rddlab::scala
