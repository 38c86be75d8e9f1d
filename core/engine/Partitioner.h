#pragma once

#include "core/trace/Trace.h"
#include "core/value/Hashing.h"
#include "core/value/Ordering.h"

namespace rddlab::engine {

/// Says which partition each key belongs to. An equal partitioner is what spares an RDD a shuffle.
class Partitioner : public Object {
public:
    /// A built-in partitioner itself, or one that calls the methods of a script's own class.
    static Ref<Partitioner> of(const Value& value);

    std::int32_t partitionCount() const { return m_partitionCount; }
    virtual std::int32_t partitionOf(const Value& key) const = 0;
    /// What the script sees.
    virtual Value scriptValue() const { return Value::of(*this); }
    virtual trace::Partitioner description() const = 0;

protected:
    explicit Partitioner(std::int32_t partitionCount) : m_partitionCount(partitionCount) {}

private:
    std::int32_t m_partitionCount;
};

/// False if either is missing.
bool areSame(const Ref<Partitioner>& a, const Ref<Partitioner>& b);

class HashPartitioner final : public Partitioner {
public:
    explicit HashPartitioner(std::int32_t partitionCount);

    std::int32_t partitionOfHash(std::int32_t hash) const;
    std::int32_t partitionOf(const Value& key) const override;
    trace::Partitioner description() const override;
    std::string_view className() const override { return "org.apache.spark.HashPartitioner"; }
    std::int32_t hashCode() const override { return partitionCount(); }
    bool equals(const Value& other) const override;
};

/// See `sampleRangePartitioner` for where its bounds come from.
class RangePartitioner final : public Partitioner {
public:
    RangePartitioner(std::vector<Value> bounds, Comparator comparator, bool isAscending);

    std::int32_t partitionOf(const Value& key) const override;
    trace::Partitioner description() const override;
    std::string_view className() const override { return "org.apache.spark.RangePartitioner"; }
    std::int32_t hashCode() const override;
    bool equals(const Value& other) const override;
    Value copied(Copier& copier) const override;

private:
    std::vector<Value> m_bounds;
    Comparator m_comparator;
    bool m_isAscending;
};

} // namespace rddlab::engine
