#pragma once

#include "core/scala/typed/Program.h"

namespace rddlab::scala {

/// Finds what each function, local method and class uses from around it. That is all that it carries, and so all that
/// is copied to a task.
class Captures {
public:
    explicit Captures(const Program& program);

    /// A member's are those of its class.
    const std::vector<const Symbol*>& of(const Routine& routine);
    const std::vector<const Symbol*>& of(const ClassSymbol& owner) { return m_needs[&owner].locals.list; }
    /// The top-level values and objects that running it may read.
    const std::vector<const Symbol*>& globalsOf(const Routine& routine) { return m_needs[&routine].globals.list; }
    /// Whether `local` is the `this` of the routine's own instance.
    static bool isSelf(const Routine& routine, const Symbol& local);
    /// A `var` that is captured lives in a box, which all its users share.
    bool isBoxed(const Symbol& local) const { return local.isMutable && m_captured.contains(&local); }
    bool declares(const Routine& routine, const Symbol& local) { return m_needs[&routine].declared.contains(&local); }
    /// Whether anything but its class's constructor reads the field.
    bool isKept(const Symbol& field) const { return m_keptFields.contains(&field); }

private:
    struct OrderedSet {
        std::vector<const Symbol*> list;
        std::unordered_set<const Symbol*> members;

        bool add(const Symbol* symbol);
    };
    /// Of a routine or a class.
    struct Needs {
        const Routine* routine = nullptr;
        OrderedSet locals;
        OrderedSet globals;
        std::unordered_set<const Symbol*> declared;
        /// Those that must supply whatever this one needs.
        std::vector<Needs*> users;
    };

    void scan(const Term& term, Needs& needs);
    void scan(const Pattern& pattern, Needs& needs);
    void need(Needs& needs, const Symbol* symbol);

    std::unordered_map<const void*, Needs> m_needs;
    std::vector<std::pair<Needs*, const Symbol*>> m_uses;
    std::unordered_set<const Symbol*> m_captured;
    std::unordered_set<const Symbol*> m_keptFields;
};

} // namespace rddlab::scala
