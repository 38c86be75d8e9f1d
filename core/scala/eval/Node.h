#pragma once

#include "core/value/Errors.h"

#include <array>

// The evaluator compiles the typed tree into a tree of Nodes, each of which does one thing with no name to look up and
// no type to test. A node whose static type is a number or Boolean is asked with `whole` or `real`, and so never boxes.

namespace rddlab::scala {

/// One running call of a routine.
struct Frame {
    /// Constants are an area that starts at address 0.
    enum Area : std::uint8_t { Constants, Arguments, Locals, Captures };
    enum class Jump : std::uint8_t { None, Return, Restart };

    /// Locals that own their values count up from the base. Those that only borrow, as most of a pattern's do, count
    /// down.
    std::array<const Value*, 4> areas;
    Jump jump = Jump::None;

    Value& local(std::ptrdiff_t index) const { return const_cast<Value*>(areas[Locals])[index]; }
};

class Node {
public:
    virtual ~Node() = default;

    virtual Value eval(Frame& frame) const = 0;
    /// A whole number, or a Boolean as 0 or 1.
    virtual std::int64_t whole(Frame& frame) const { return eval(frame).asLong(); }
    virtual double real(Frame& frame) const { return eval(frame).asDouble(); }
    /// For its effects only.
    virtual void run(Frame& frame) const { eval(frame); }
    /// Where `canPeek`: the value without counting a reference to it. What keeps it alive may be put in `holder`.
    virtual const Value& peek(Frame& frame, Value& holder) const { return holder = eval(frame); }
    virtual bool canPeek() const { return false; }
};

/// Writes all four ways to ask from one `template <typename Ask> auto visit(Frame&, Ask)`, which passes the question
/// on.
template <typename Derived>
class BranchingNode : public Node {
public:
    Value eval(Frame& frame) const final {
        return self().visit(frame, [](const auto& branch, Frame& in) { return branch.eval(in); });
    }
    std::int64_t whole(Frame& frame) const final {
        return self().visit(frame, [](const auto& branch, Frame& in) { return branch.whole(in); });
    }
    double real(Frame& frame) const final {
        return self().visit(frame, [](const auto& branch, Frame& in) { return branch.real(in); });
    }
    void run(Frame& frame) const final {
        self().visit(frame, [](const auto& branch, Frame& in) { return branch.run(in), true; });
    }

private:
    const Derived& self() const { return static_cast<const Derived&>(*this); }
};

/// A node's child. Constants and variables, which most children are, are read in place without a call.
class Operand {
public:
    Operand() = default;
    Operand(const Node* node) : m_node(node), m_canPeek(node->canPeek()) {}
    Operand(Frame::Area area, std::ptrdiff_t index)
        : m_offset(index * static_cast<std::ptrdiff_t>(sizeof(Value))), m_area(area) {}
    static Operand at(const Value& constant) {
        Operand operand;
        operand.m_offset = reinterpret_cast<std::intptr_t>(&constant);
        return operand;
    }

    bool isSlot() const { return m_node == nullptr; }
    bool isArgument() const { return isSlot() && m_area == Frame::Arguments; }
    const Node& node() const { return *m_node; }
    [[gnu::always_inline]] const Value& slot(const Frame& frame) const {
        return *reinterpret_cast<const Value*>(reinterpret_cast<std::intptr_t>(frame.areas[m_area]) + m_offset);
    }

    [[gnu::always_inline]] Value eval(Frame& frame) const { return m_node ? m_node->eval(frame) : slot(frame); }
    [[gnu::always_inline]] std::int64_t whole(Frame& frame) const {
        return m_node ? m_node->whole(frame) : slot(frame).asLong();
    }
    [[gnu::always_inline]] double real(Frame& frame) const {
        return m_node ? m_node->real(frame) : slot(frame).asDouble();
    }
    [[gnu::always_inline]] void run(Frame& frame) const {
        if (m_node)
            m_node->run(frame);
    }
    /// Lasts as long as `holder`.
    [[gnu::always_inline]] const Value& peek(Frame& frame, Value& holder) const {
        if (m_node == nullptr)
            return slot(frame);
        return m_canPeek ? m_node->peek(frame, holder) : holder = m_node->eval(frame);
    }

private:
    const Node* m_node = nullptr;
    std::intptr_t m_offset = 0;
    Frame::Area m_area = Frame::Constants;
    bool m_canPeek = false;
};

class Matcher {
public:
    virtual ~Matcher() = default;
    /// Sets the pattern's variables, which may borrow from `value`.
    virtual bool matches(const Value& value, Frame& frame) const = 0;
};

/// Makes `range` the place of what is thrown next, unless it is in the built-in table.
inline void blame(const SourceRange& range) {
    if (range.isKnown())
        currentCall = &range;
}

/// A `return` that must pass through other calls to reach its method.
struct NonLocalReturn {
    std::int64_t key;
    Value value;
};

} // namespace rddlab::scala
