#include "core/engine/Partitioner.h"

#include "core/engine/Failures.h"
#include "core/engine/tracing/Snapshot.h"
#include "core/value/Isolation.h"
#include "core/value/Text.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

class ScriptPartitioner final : public Partitioner {
public:
    ScriptPartitioner(Value instance, std::int32_t partitionCount)
        : Partitioner(partitionCount), m_instance(std::move(instance)),
          m_getPartition(m_instance.as<Instance>().info().findMethod("getPartition", 1)) {}

    std::int32_t partitionOf(const Value& key) const override {
        return (m_getPartition ? (*m_getPartition)(m_instance, key) : invoke(m_instance, "getPartition", {key}))
            .asInt();
    }
    Value scriptValue() const override { return m_instance; }
    trace::Partitioner description() const override {
        const std::string name = toUtf8(m_instance.as<Instance>().info().simpleName);
        return {.kind = trace::PartitionerKind::Custom, .text = name + "(" + std::to_string(partitionCount()) + ")"};
    }
    std::string_view className() const override { return "org.apache.spark.Partitioner"; }
    Value copied(Copier& copier) const override {
        return make<ScriptPartitioner>(copier.copy(m_instance), partitionCount());
    }

private:
    Value m_instance;
    const Function* m_getPartition;
};

} // namespace

Ref<Partitioner> Partitioner::of(const Value& value) {
    if (value.kind() == Kind::Instance)
        return make<ScriptPartitioner>(value, invoke(value, "numPartitions").asInt());
    return Ref<Partitioner>(&value.as<Partitioner>());
}

bool areSame(const Ref<Partitioner>& a, const Ref<Partitioner>& b) {
    return a && b && scalaEquals(a->scriptValue(), b->scriptValue());
}

HashPartitioner::HashPartitioner(std::int32_t partitionCount) : Partitioner(partitionCount) {
    require(partitionCount >= 0, "Number of partitions (" + std::to_string(partitionCount) + ") cannot be negative.");
}

std::int32_t HashPartitioner::partitionOf(const Value& key) const {
    return partitionOfHash(rddlab::hashCode(key));
}

std::int32_t HashPartitioner::partitionOfHash(std::int32_t hash) const {
    if (partitionCount() == 0)
        throwJava("java.lang.ArithmeticException", "/ by zero");
    const std::int32_t remainder = hash % partitionCount();
    return remainder < 0 ? remainder + partitionCount() : remainder;
}

trace::Partitioner HashPartitioner::description() const {
    return {.kind = trace::PartitionerKind::Hash, .text = "HashPartitioner(" + std::to_string(partitionCount()) + ")"};
}

bool HashPartitioner::equals(const Value& other) const {
    const auto* const that = other.tryAs<HashPartitioner>();
    return that != nullptr && that->partitionCount() == partitionCount();
}

RangePartitioner::RangePartitioner(std::vector<Value> bounds, Comparator comparator, bool isAscending)
    : Partitioner(static_cast<std::int32_t>(bounds.size()) + 1), m_bounds(std::move(bounds)),
      m_comparator(std::move(comparator)), m_isAscending(isAscending) {}

std::int32_t RangePartitioner::partitionOf(const Value& key) const {
    const auto firstNotBelow = std::partition_point(
        m_bounds.begin(), m_bounds.end(), [&](const Value& bound) { return m_comparator.compare(key, bound) > 0; });
    return static_cast<std::int32_t>(m_isAscending ? firstNotBelow - m_bounds.begin() : m_bounds.end() - firstNotBelow);
}

trace::Partitioner RangePartitioner::description() const {
    trace::Partitioner result{.kind = trace::PartitionerKind::Range,
                              .text = "RangePartitioner(" + std::to_string(partitionCount()) + ")",
                              .isDescending = !m_isAscending};
    std::transform(m_bounds.begin(), m_bounds.end(), std::back_inserter(result.bounds), snapshotOf);
    return result;
}

std::int32_t RangePartitioner::hashCode() const {
    std::uint32_t hash = 1;
    for (const Value& bound : m_bounds)
        hash = 31 * hash + static_cast<std::uint32_t>(rddlab::hashCode(bound));
    return static_cast<std::int32_t>(31 * hash + static_cast<std::uint32_t>(rddlab::hashCode(Value(m_isAscending))));
}

bool RangePartitioner::equals(const Value& other) const {
    const auto* const that = other.tryAs<RangePartitioner>();
    return that != nullptr && that->m_isAscending == m_isAscending &&
           std::equal(m_bounds.begin(), m_bounds.end(), that->m_bounds.begin(), that->m_bounds.end(), scalaEquals);
}

Value RangePartitioner::copied(Copier& copier) const {
    Value ordering = copier.copy(m_comparator.ordering());
    if (ordering.isIdenticalTo(m_comparator.ordering()))
        return Value::of(*this);
    return make<RangePartitioner>(m_bounds, Comparator(std::move(ordering)), m_isAscending);
}

} // namespace rddlab::engine
