#pragma once

#include "core/scala/eval/Captures.h"
#include "core/scala/eval/Code.h"

#include <map>

namespace rddlab::scala {

/// Compiles a checked program into nodes, and owns them: it must outlive every value that the program makes.
/// Each group of methods below has a file of its own, which also holds the nodes that the group makes.
class Compiler {
public:
    Compiler(Program& program, engine::Environment& environment, bool echoes);

    /// Needs a LargeStackThread.
    void run(const std::vector<std::string>& arguments);
    /// Drops the script's top-level values.
    void releaseValues() { m_globals.clear(); }

    /// Where the fields of one concrete class are.
    struct Layout {
        ClassInfo info;
        std::unordered_map<const Symbol*, std::uint32_t> fields{};
        /// For each ancestor that captures locals, the field that holds them.
        std::unordered_map<const ClassSymbol*, std::uint32_t> surroundings{};
        std::vector<Value> defaults{};
    };

private:
    /// What may be done where a term stands.
    enum class Position {
        Value,
        /// Its value is not used, so a `return` can leave by setting the frame's jump.
        Statement,
        /// Its value is the routine's, so a call of the routine itself can restart it.
        Tail,
    };
    /// The routine being compiled.
    struct Unit {
        const Routine* routine = nullptr;
        Code* code = nullptr;
        std::unordered_map<const Symbol*, Operand> places{};
        int jumps = 0;
        std::optional<std::ptrdiff_t> result{};
        std::optional<std::ptrdiff_t> restartArguments{};
    };

    template <typename NodeType, typename... Arguments>
    const NodeType* node(Arguments&&... arguments) {
        auto made = std::make_unique<NodeType>(std::forward<Arguments>(arguments)...);
        const NodeType* const result = made.get();
        if constexpr (std::is_base_of_v<Matcher, NodeType>)
            m_matchers.push_back(std::move(made));
        else
            m_nodes.push_back(std::move(made));
        return result;
    }

    // ---- Compiler.cpp
    Code& codeFor(const Routine& routine);
    void compileRoutine(const Routine& routine, Code& code);
    Operand compile(const Term& term, Position position = Position::Value);
    std::vector<Operand> compileAll(std::span<Term* const> terms);
    Operand constant(Value value);

    // ---- Purity.cpp
    Purity purityOf(const Term& term, bool isInLanes = true);
    Purity purityOf(const Pattern& pattern) const;
    Purity ownPurityOf(const Term& term, bool isInLanes);
    bool isPureMethod(const Routine& routine, bool isInLanes);
    /// Such as `List(x, x + 1)`.
    static bool isWrittenList(const Term& call);

    // ---- CompileVariables.cpp
    /// The local itself, or its box.
    Operand placeOf(const Symbol& local);
    std::vector<Operand> placesOf(const std::vector<const Symbol*>& locals);
    std::ptrdiff_t newOwnedLocal() { return m_unit.code->ownedLocals++; }
    std::size_t globalIndex(const Symbol& global);
    Operand compileVariable(const Term& term);
    Operand compileStore(const Term& term);
    Operand compileLambda(const Term& term);

    // ---- CompileOperations.cpp
    static bool isFormula(const Term& term);
    /// For any term that gives a number or a Boolean.
    Formula compileFormula(const Term& term);
    Operand formulaNode(const Formula& formula);
    Operand compileOperation(const Term& term);
    Operand compileConversion(const Term& term);
    Operand compileTypeTest(const Term& term);
    Operand compileConcat(const Term& term);

    // ---- CompileControl.cpp
    Operand compileControl(const Term& term, Position position);
    Operand compileBlock(const Term& term, Position position);
    Operand compileReturn(const Term& term, Position position);
    Operand compileRestart(std::vector<Operand> arguments);
    Operand withJumpTargets(Operand body);

    // ---- CompilePatterns.cpp
    std::vector<CompiledCase> compileCases(const Term& term, Position position);
    /// With `isStable`, the matched value cannot change or die while the case runs.
    const Matcher* compilePattern(const Pattern& pattern, bool isStable);

    // ---- CompileCalls.cpp
    Operand compileCall(const Term& term, Position position);
    /// See Call::mayChangeSelf.
    Operand compileNative(const Term& term, bool isSelfSpent = false);
    Operand compileMember(const Term& term, Position position, const Function* fallback);
    Operand compileNew(const Term& term);
    template <typename Invoke>
    Operand callNode(std::vector<Operand> arguments, SourceRange range, Invoke invoke);

    // ---- CompileClasses.cpp
    /// Whether tasks use the driver's own object, as in a compiled program, and not a copy.
    bool isShared(const ClassSymbol& object) const;
    void layOutClasses();
    void fillMethods(ClassSymbol& symbol, Layout& layout);
    const Function* methodFor(const Symbol& member, const Layout* layout);
    /// By `ClassInfo::dispatchIndex`: the field's place, or -1. Empty if some class has a method in its stead.
    std::vector<std::int32_t> fieldTable(const Symbol& field);
    Operand compileField(const Term& term, std::vector<std::int32_t> table);
    Operand compileFields(const Term& term);
    /// `new` of a class whose constructor need not run, as for most case classes.
    bool isRecord(const Term& term) const;
    Operand compileRecord(const Term& term);
    Operand compileInstance(ClassSymbol& symbol);
    Operand compileModule(const Term& term);

    // ---- CompileTracing.cpp
    Operand compileTracing(const Term& term, Position position);

    Program& m_program;
    engine::Environment& m_environment;
    bool m_echoes;
    Captures m_captures;
    std::unordered_map<const ClassSymbol*, Layout> m_layouts;
    std::unordered_map<const Routine*, Code> m_code;
    std::vector<const Routine*> m_pending;
    std::map<std::pair<const Routine*, bool>, bool> m_pureMethods;
    int m_purityDepth = 0;
    std::vector<std::unique_ptr<Node>> m_nodes;
    std::vector<std::unique_ptr<Matcher>> m_matchers;
    std::unordered_map<const Symbol*, const Function*> m_methods;
    /// Owns the objects that uncounted constants and method tables point to.
    std::vector<Value> m_kept;
    std::deque<Value> m_constants;
    Globals m_globals;
    std::unordered_map<const Symbol*, std::size_t> m_globalIndices;
    Unit m_unit;
};

} // namespace rddlab::scala
