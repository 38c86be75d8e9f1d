#pragma once

#include "core/engine/Context.h"
#include "core/engine/operations/Step.h"
#include "core/scala/library/Library.h"

#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala {

/// A call of Spark's API, on the driver. While it lives, the RDDs and jobs that are made belong to that call.
class SparkCall {
public:
    /// On an RDD, or on a SparkContext, which must not have stopped.
    explicit SparkCall(Call& call);

    engine::Context& context() const { return m_call.environment().context(); }
    /// The receiver, and an argument.
    engine::RddPtr rdd() const { return engine::RddPtr(&m_call.self().as<engine::Rdd>()); }
    engine::RddPtr rdd(std::size_t index) const { return engine::RddPtr(&m_call[index].as<engine::Rdd>()); }
    /// The receiver, then every argument that is an RDD.
    std::vector<engine::RddPtr> rdds() const;
    const Type& elementType() const { return m_call.site().receiverType->argument(0); }
    const Type& keyType() const { return elementType().argument(0); }

    /// A function argument, checked as `sc.clean` does.
    engine::Closure closure(std::size_t index) const;
    /// As the script wrote it; empty unless the run is traced.
    std::string argumentText(std::size_t index) const;
    /// From a Partitioner or a count of partitions; null if the argument is neither, or is not there.
    Ref<engine::Partitioner> partitioner(std::size_t index) const;
    /// The same, or else Spark's default for `rdds()`.
    Ref<engine::Partitioner> partitionerOrDefault(std::size_t index) const;

    /// Gives the RDD the call's static type in the trace, and returns it.
    Value result(const engine::RddPtr& made) const {
        return describe(made, m_call.site().resultType->argument(0).text());
    }
    Value describe(const engine::RddPtr& made, std::string elementTypeText) const;
    /// Tells the trace what an action returned, and returns it.
    Value answer(Value returned) const;
    /// The same, for an Array of the call's static type.
    Value array(std::vector<Value> elements) const;

private:
    Call& m_call;
    engine::OperationScope m_scope;
    std::size_t m_firstJob;
};

/// From the method's name to the call's end, so that one link of a chain is marked and not all before it.
SourceRange operatorRangeOf(const Call& call);

/// Arrays hash by identity, so Spark refuses them as keys of this static type.
void refuseArrayKeys(const Type& key, const Ref<engine::Partitioner>& partitioner, bool combinesOnMapSide);

/// Declares a method as Spark does, three times: with the default partitioner, with a count, and with a Partitioner.
/// The extra parameter goes where `signature` has a `§`.
void defineWithPartitioning(BuiltinType& type, std::string_view signature, const char* help, Native body);

} // namespace rddlab::scala
