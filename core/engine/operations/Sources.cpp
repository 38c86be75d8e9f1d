#include "core/engine/Context.h"
#include "core/engine/Failures.h"
#include "core/engine/operations/Blocks.h"
#include "core/engine/operations/Transformations.h"
#include "core/value/collections/Range.h"

namespace rddlab::engine {
namespace {

/// Where slice `index` starts among `size` elements: index * size / sliceCount, without overflow.
std::uint64_t sliceStart(std::uint64_t size, std::uint64_t index, std::uint64_t sliceCount) {
    return size / sliceCount * index + size % sliceCount * index / sliceCount;
}

Ref<Iterator> sliceOf(const Range& range, const Computation& computation) {
    const std::int32_t slices = computation.rdd.partitionCount();
    const Ref<Range> slice = range.slice(sliceStart(range.count(), computation.partition, slices),
                                         sliceStart(range.count(), computation.partition + 1, slices));
    if (!computation.probe)
        return blocksOf(slice);
    computation.probe->expect(static_cast<std::int64_t>(range.count()), slices);
    return slice->iterator();
}

Ref<Iterator> sliceOf(std::span<const Value> elements, const Computation& computation) {
    const std::int32_t slices = computation.rdd.partitionCount();
    if (computation.probe)
        computation.probe->expect(std::ssize(elements), slices);
    const std::uint64_t end = sliceStart(elements.size(), computation.partition + 1, slices);
    std::vector<Value> copies;
    Copier toTask;
    for (std::uint64_t index = sliceStart(elements.size(), computation.partition, slices); index < end; ++index)
        copies.push_back(toTask.copy(elements[index]));
    if (!computation.probe)
        return blocksOf(std::make_shared<const std::vector<Value>>(std::move(copies)));
    return rddlab::iterateOver(std::move(copies));
}

} // namespace

RddPtr parallelize(Context& context, const Value& collection, std::int32_t sliceCount) {
    checkPartitionCount(sliceCount);
    Recipe recipe{.kind = trace::RddKind::Source, .className = "ParallelCollectionRDD", .operation = "parallelize"};
    recipe.countPartitions = [sliceCount](const Rdd&) {
        if (sliceCount < 1)
            throwJava("java.lang.IllegalArgumentException", "Positive number of partitions required");
        return sliceCount;
    };
    if (collection.tryAs<Range>()) {
        recipe.compute = [collection](const Computation& computation) {
            return sliceOf(collection.as<Range>(), computation);
        };
    } else {
        recipe.compute = [elements = drain(*iterate(collection))](const Computation& computation) {
            return sliceOf(elements, computation);
        };
    }
    RddPtr rdd = Rdd::create(context, std::move(recipe));
    if (sliceCount > 0)
        rdd->partitionCount();
    return rdd;
}

RddPtr rangeRdd(Context& context, std::int64_t start, std::int64_t end, std::int64_t step, std::int32_t sliceCount) {
    require(step != 0, "step cannot be 0");
    const Ref<Range> numbers = make<Range>(Kind::Long, start, end, step, false);
    const RddPtr slices = parallelize(context, make<Range>(Kind::Int, 0, sliceCount, 1, false), sliceCount);
    return derive(slices, {.kind = trace::RddKind::FlatMap, .operation = "range", .function = toString(numbers)},
                  Placement::Lost, [numbers](const Computation& computation, Ref<Iterator> sliceNumber) {
                      sliceNumber->next();
                      return sliceOf(*numbers, computation);
                  });
}

RddPtr emptyRdd(Context& context) {
    RddPtr rdd = Rdd::create(context, {.kind = trace::RddKind::Source,
                                       .className = "EmptyRDD",
                                       .operation = "emptyRDD",
                                       .countPartitions = [](const Rdd&) { return 0; }});
    rdd->partitionCount();
    return rdd;
}

} // namespace rddlab::engine
