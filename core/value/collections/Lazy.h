#pragma once

#include "core/value/Iterator.h"
#include "core/value/collections/Collection.h"

namespace rddlab {

/// One lazy step, such as `map` or `take`: an iterator over what it makes of `source`.
using Stage = Ref<Iterator> (*)(const Value& source, const Value* arguments);
/// `map`, whose argument is the function.
Ref<Iterator> mapStage(const Value& source, const Value* arguments);

/// A collection that applies its stage anew each time it is walked.
class View final : public Collection {
public:
    View(CollectionKind kind, Stage stage, const Value& source, std::span<const Value> arguments);

    /// Whether it is a `map` of a Seq, and so need compute only the elements that are asked for.
    bool mapsPositions() const { return m_stage == mapStage && m_collectionKind != CollectionKind::View; }
    const Value& source() const { return m_inputs.front(); }
    /// The same stage on another source.
    Value over(const Value& source) const;

    std::size_t size() const override;
    Value at(std::int64_t index) const override;
    void appendTo(std::string& out) const override;
    Ref<Iterator> iterator() const override;
    Value copied(Copier& copier) const override;

private:
    Stage m_stage;
    std::uint32_t m_depth = 0;
    /// The source, then the arguments.
    std::vector<Value> m_inputs;
};

/// A cell of a LazyList or Stream, computed at most once. A Stream computes its head as soon as the cell is made.
class LazyCell final : public Collection {
public:
    /// `source` is an Iterator with the elements, or a Function that gives the list.
    LazyCell(CollectionKind kind, Value source);
    LazyCell(CollectionKind kind, Value head, Value tailSource);
    ~LazyCell() override;

    bool isEmpty() const;
    /// Of one that is not empty.
    Value tail() const;

    void appendTo(std::string& out) const override;
    Ref<Iterator> iterator() const override;

private:
    enum class State : std::uint8_t { Waiting, Computing, Empty, Filled };

    void compute();

    State m_state = State::Waiting;
    /// The source, until the cell is computed.
    Value m_head;
    Ref<LazyCell> m_tail;
};

Value makeLazyList(CollectionKind kind, Value source);

} // namespace rddlab
