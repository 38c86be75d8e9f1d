#pragma once

#include "core/scala/eval/Lanes.h"
#include "core/value/Errors.h"

#include <optional>

// The evaluator compiles the typed tree into a tree of Nodes, each of which does one thing with no name to look up and
// no type to test. A node whose static type is a number or Boolean is asked with `whole` or `real`, and so never boxes.

namespace rddlab::scala {

class Node {
public:
    virtual ~Node() = default;

    virtual Value eval(Frame& frame) const = 0;
    /// A whole number, or a Boolean as 0 or 1; of a real number, the bits.
    virtual std::int64_t whole(Frame& frame) const { return eval(frame).asLong(); }
    virtual double real(Frame& frame) const { return eval(frame).asDouble(); }
    /// For its effects only.
    virtual void run(Frame& frame) const { eval(frame); }
    /// Where `canPeek`: the value without counting a reference to it. What keeps it alive may be put in `holder`.
    virtual const Value& peek(Frame& frame, Value& holder) const { return holder = eval(frame); }
    virtual bool canPeek() const { return false; }

    // The same questions for several lanes. A node need only answer them itself where that saves a call for each.
    virtual void evalEach(const Lanes& lanes, Value* results) const {
        lanes.inEachFrame([&](std::size_t lane, Frame& frame) { results[lane] = eval(frame); });
    }
    /// Numbers and Booleans as `Value::asLong` gives them. Of a statement, for its effects only.
    virtual void bitsEach(const Lanes& lanes, std::int64_t* results) const {
        lanes.inEachFrame([&](std::size_t lane, Frame& frame) { results[lane] = eval(frame).asLong(); });
    }
    virtual void listEach(const Lanes& lanes, Listing& results) const {
        evalEach(lanes, results.columns[0].data());
        lanes.forEach([&](std::size_t lane) { results.sizes[lane] = Listing::unopened; });
    }
    /// Whether it has the same value in every lane.
    virtual bool isUniform() const { return false; }
};

/// Writes every way to ask from a `visit(Frame&, ask)` and a `visitEach(const Lanes&, ask)`, which pass the question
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
    void evalEach(const Lanes& lanes, Value* results) const final {
        self().visitEach(lanes, [&](const auto& branch, const Lanes& in) { branch.evalEach(in, results); });
    }
    void bitsEach(const Lanes& lanes, std::int64_t* results) const final {
        self().visitEach(lanes, [&](const auto& branch, const Lanes& in) { branch.bitsEach(in, results); });
    }
    void listEach(const Lanes& lanes, Listing& results) const final {
        self().visitEach(lanes, [&](const auto& branch, const Lanes& in) { branch.listEach(in, results); });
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
    bool isConstant() const { return isSlot() && m_area == Frame::Constants; }
    bool isUniform() const { return m_node ? m_node->isUniform() : isConstant() || m_area == Frame::Captures; }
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

    void evalEach(const Lanes& lanes, Value* results) const;
    void bitsEach(const Lanes& lanes, std::int64_t* results) const;
    void listEach(const Lanes& lanes, Listing& results) const;
    /// Calls `use(lane, value)` for each. Values that are not in slots are kept in `holders`.
    [[gnu::always_inline]] void peekEach(const Lanes& lanes, std::optional<Column<Value>>& holders, auto use) const {
        const Value* first = nullptr;
        std::size_t stride = 1;
        if (m_node) {
            first = holders.emplace().data();
            evalEach(lanes, holders->data());
        } else {
            first = &slot(lanes.frameOf(0));
            stride = lanes.strideOf(m_area);
        }
        lanes.forEach([&](std::size_t lane) { use(lane, first[lane * stride]); });
    }
    /// Of a local: calls `set(lane, slot)` for each.
    [[gnu::always_inline]] void setEach(const Lanes& lanes, auto set) const {
        auto* const first = const_cast<Value*>(&slot(lanes.frameOf(0)));
        lanes.forEach([&, stride = lanes.strideOf(m_area)](std::size_t lane) { set(lane, first[lane * stride]); });
    }
    /// Replaces each of `numbers` with `combine(number, bits of this)`.
    [[gnu::always_inline]] void combineEach(const Lanes& lanes, std::int64_t* numbers, auto combine) const {
        if (m_node == nullptr) {
            const Value* const first = &slot(lanes.frameOf(0));
            lanes.forEach([=, stride = lanes.strideOf(m_area)](std::size_t lane) {
                numbers[lane] = combine(numbers[lane], first[lane * stride].asLong());
            });
            return;
        }
        Column<std::int64_t> own;
        m_node->bitsEach(lanes, own.data());
        lanes.forEach([&](std::size_t lane) { numbers[lane] = combine(numbers[lane], own[lane]); });
    }

private:
    const Node* m_node = nullptr;
    std::intptr_t m_offset = 0;
    Frame::Area m_area = Frame::Constants;
    bool m_canPeek = false;
};

/// Boxes what `bitsEach` gave.
void boxEach(const Lanes& lanes, Kind kind, const std::int64_t* bits, Value* results);
/// `evalEach` of a statement.
void runEach(const Node& statement, const Lanes& lanes, Value* results);
/// `listEach` of a list that is written out as `elements`.
void listEachOf(std::span<const Operand> elements, const Lanes& lanes, Listing& results);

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
