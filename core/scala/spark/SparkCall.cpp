#include "core/scala/spark/SparkCall.h"

#include "core/base/Phrase.h"
#include "core/engine/Failures.h"
#include "core/engine/Handles.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/scala/library/collections/Collections.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab::scala {

SourceRange operatorRangeOf(const Call& call) {
    const CallSite& site = call.site();
    return site.nameRange.isKnown() ? SourceRange{site.nameRange.begin, std::max(site.range.end, site.nameRange.end)}
                                    : currentCallRange();
}

SparkCall::SparkCall(Call& call)
    : m_call(call), m_scope(context(), call.site().name, operatorRangeOf(call)),
      m_firstJob(context().trace().jobs.size()) {
    if (call.self().isNull())
        throwBadCast(call.self(), nullptr);
    if (const auto* const handle = call.self().tryAs<engine::ContextHandle>(); handle && handle->isStopped())
        throwJava("java.lang.IllegalStateException", "Cannot call methods on a stopped SparkContext.",
                  translate("Spark", "Move `sc.stop()` below the last use of Spark."));
}

std::vector<engine::RddPtr> SparkCall::rdds() const {
    std::vector<engine::RddPtr> all{rdd()};
    for (std::size_t i = 0; i < m_call.size(); ++i) {
        if (m_call[i].tryAs<engine::Rdd>() ||
            (m_call[i].isNull() && m_call.site().arguments[i].type->className() == rddClassName))
            all.push_back(rdd(i));
    }
    return all;
}

std::string SparkCall::argumentText(std::size_t index) const {
    return context().recorder().isDetailed() ? context().recorder().sourceText(m_call.site().arguments[index].range)
                                             : "";
}

engine::Closure SparkCall::closure(std::size_t index) const {
    engine::checkSerializable(m_call[index]);
    return {m_call.keptFunction(index), argumentText(index)};
}

Ref<engine::Partitioner> SparkCall::partitioner(std::size_t index) const {
    if (index >= m_call.size() || m_call[index].kind() == Kind::Function || m_call[index].tryAs<engine::Rdd>())
        return nullptr;
    if (m_call[index].kind() == Kind::Int)
        return make<engine::HashPartitioner>(m_call[index].asInt());
    return engine::Partitioner::of(m_call[index]);
}

Ref<engine::Partitioner> SparkCall::partitionerOrDefault(std::size_t index) const {
    const Ref<engine::Partitioner> given = partitioner(index);
    return given ? given : engine::defaultPartitioner(rdds());
}

Value SparkCall::describe(const engine::RddPtr& made, std::string elementTypeText) const {
    std::string& known = context().trace().rdds[static_cast<std::size_t>(made->id())].elementType;
    if (known.empty() && elementTypeText != "?")
        known = std::move(elementTypeText);
    return made;
}

Value SparkCall::answer(Value returned) const {
    context().recorder().actionReturned(m_firstJob, returned);
    return returned;
}

Value SparkCall::array(std::vector<Value> elements) const {
    const ElementClass elementClass = elementClassOf(m_call.site().resultType->argument(0), elements);
    return answer(makeArray(std::move(elements), elementClass));
}

void refuseArrayKeys(const Type& key, const Ref<engine::Partitioner>& partitioner, bool combinesOnMapSide) {
    const bool hashes = !partitioner || Value(partitioner).tryAs<engine::HashPartitioner>() != nullptr;
    if (key.className() == "scala.Array" && (combinesOnMapSide || hashes))
        throwJava(
            engine::sparkException,
            combinesOnMapSide ? "Cannot use map-side combining with array keys."
                              : "HashPartitioner cannot partition array keys.",
            translate(
                "Spark",
                "Two Arrays with the same elements are not equal, so they cannot be keys. Use `.toList`, a tuple or a String."));
}

void defineWithPartitioning(BuiltinType& type, std::string_view signature, const char* help, Native body) {
    constexpr std::string_view mark = "§";
    const std::string_view before = signature.substr(0, signature.find(mark));
    const std::string_view after = signature.substr(before.size() + mark.size());
    type.def(std::string(before).append(after), help, body);
    for (const char* parameter : {"numPartitions: Int", "partitioner: org.apache.spark.Partitioner"})
        type.def(std::string(before).append(before.ends_with('(') ? "" : ", ").append(parameter).append(after), help,
                 body);
}

} // namespace rddlab::scala
