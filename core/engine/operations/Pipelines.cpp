#include "core/engine/operations/Pipelines.h"

#include "core/engine/operations/Blocks.h"
#include "core/value/collections/Sequences.h"

namespace rddlab::engine {
namespace {

template <Operand Part>
class MapIterator final : public Iterator {
public:
    MapIterator(Ref<Iterator> input, Step step) : m_input(std::move(input)), m_step(std::move(step)) {}

    bool hasNext() override { return m_input->hasNext(); }
    Value next() override { return transform(m_input->next()); }
    bool pull(Value& element) override {
        if (!m_input->pull(element))
            return false;
        element = transform(element);
        return true;
    }

private:
    Value transform(const Value& element) const {
        if constexpr (Part == Operand::Record)
            return m_step.apply(element, &element);
        const Instance& pair = asPair(element);
        return makePair(pair.field(0), m_step.apply(element, &pair.field(1)));
    }

    Ref<Iterator> m_input;
    Step m_step;
};

template <Operand Part>
class FlatMapIterator final : public Iterator {
public:
    FlatMapIterator(Ref<Iterator> input, Step step) : m_input(std::move(input)), m_step(std::move(step)) {}

    bool hasNext() override {
        while (m_listed.empty() && !(m_inner && blamingInput([&] { return m_inner->hasNext(); }))) {
            if (!openNext())
                return false;
        }
        return true;
    }
    Value next() override {
        if (!hasNext())
            throwExhausted();
        return finish(m_inner ? blamingInput([&] { return m_inner->next(); }) : takeListed());
    }
    bool pull(Value& element) override {
        while (m_listed.empty()) {
            if (m_inner && blamingInput([&] { return m_inner->pull(element); })) {
                element = finish(std::move(element));
                return true;
            }
            if (!openNext())
                return false;
        }
        element = finish(takeListed());
        return true;
    }

private:
    auto blamingInput(const auto& action) const {
        try {
            return action();
        } catch (const Thrown& thrown) {
            m_step.blame(thrown, m_element);
            throw;
        }
    }

    Value takeListed() {
        const Value& item = m_listed.front();
        m_listed = m_listed.subspan(1);
        return item;
    }

    Value finish(Value item) {
        m_hasGivenNothing = false;
        if constexpr (Part == Operand::Record)
            return item;
        else
            return makePair(m_element.tryAs<Instance>()->field(0), std::move(item));
    }

    bool openNext() {
        if (std::exchange(m_hasGivenNothing, false))
            m_step.dropLatest(trace::DropReason::EmptyResult);
        m_inner = nullptr;
        m_result = {};
        m_isAtEnd = m_isAtEnd || !m_input->pull(m_element);
        if (m_isAtEnd)
            return false;
        m_result = m_step.apply(m_element, Part == Operand::Record ? &m_element : &asPair(m_element).field(1));
        m_hasGivenNothing = true;
        if (const auto* const sequence = m_result.tryAs<Sequence>(); sequence && !sequence->isGrowable())
            m_listed = sequence->elements();
        else if (const Value* const content = contentOf(m_result))
            m_listed = {content, 1};
        else if (!isInstanceOf(m_result, noneClass))
            m_inner = blamingInput([&] { return iterate(std::exchange(m_result, {})); });
        return true;
    }

    Ref<Iterator> m_input;
    Step m_step;
    Value m_element;
    Value m_result;
    /// The rest of a result whose elements lie side by side, which needs no iterator.
    std::span<const Value> m_listed;
    Ref<Iterator> m_inner;
    bool m_hasGivenNothing = false;
    bool m_isAtEnd = false;
};

/// What a function of iterators pulled last, shared by its inputs and its result.
struct LatestInput {
    Step step;
    std::optional<Value> element{};

    void blame(const Thrown& thrown) const {
        if (element)
            step.blame(thrown, *element);
    }
};

class RememberingIterator final : public Iterator {
public:
    RememberingIterator(Ref<Iterator> input, std::shared_ptr<LatestInput> latest)
        : m_task(Task::current()), m_taskNumber(m_task->plan().number), m_input(std::move(input)),
          m_latest(std::move(latest)) {}

    bool hasNext() override { return isTaskRunning() && m_input->hasNext(); }
    Value next() override {
        if (!isTaskRunning())
            throwExhausted();
        return *(m_latest->element = m_input->next());
    }
    bool pull(Value& element) override {
        if (!isTaskRunning() || !m_input->pull(element))
            return false;
        m_latest->element = element;
        return true;
    }

private:
    /// A script can smuggle this iterator out of its task, through a cache or an object's field.
    bool isTaskRunning() const { return Task::current() == m_task && m_task->plan().number == m_taskNumber; }

    const Task* m_task;
    std::int64_t m_taskNumber;
    Ref<Iterator> m_input;
    std::shared_ptr<LatestInput> m_latest;
};

class BlamingIterator final : public Iterator {
public:
    BlamingIterator(Ref<Iterator> output, std::shared_ptr<LatestInput> latest)
        : m_output(std::move(output)), m_latest(std::move(latest)) {}

    bool hasNext() override {
        return blaming<bool>([&] { return m_output->hasNext(); });
    }
    Value next() override {
        return blaming<Value>([&] { return m_output->next(); });
    }
    bool pull(Value& element) override {
        return blaming<bool>([&] { return m_output->pull(element); });
    }

private:
    template <typename Result>
    Result blaming(const auto& action) const {
        try {
            return action();
        } catch (const Thrown& thrown) {
            m_latest->blame(thrown);
            throw;
        }
    }

    Ref<Iterator> m_output;
    std::shared_ptr<LatestInput> m_latest;
};

} // namespace

Ref<Iterator> mapStep(Ref<Iterator> input, Step step, Operand operand) {
    const Ref<Function> function = step.function();
    if (operand == Operand::PairValue)
        return inBlocks(BlockStep::MapValues, input, function,
                        make<MapIterator<Operand::PairValue>>(input, std::move(step)));
    return inBlocks(BlockStep::Map, input, function, make<MapIterator<Operand::Record>>(input, std::move(step)));
}

Ref<Iterator> filterStep(Ref<Iterator> input, Step step, trace::DropReason reason) {
    const Ref<Function> predicate = step.function();
    return inBlocks(BlockStep::Filter, input, predicate,
                    makeIterator([input, step = std::move(step), reason](Value& element) {
                        while (input->pull(element)) {
                            if (step.test(element))
                                return true;
                            step.dropLatest(reason);
                        }
                        return false;
                    }));
}

Ref<Iterator> flatMapStep(Ref<Iterator> input, Step step, Operand operand) {
    if (operand == Operand::PairValue)
        return make<FlatMapIterator<Operand::PairValue>>(std::move(input), std::move(step));
    const Ref<Function> function = step.function();
    return inBlocks(BlockStep::FlatMap, input, function,
                    make<FlatMapIterator<Operand::Record>>(input, std::move(step)));
}

Value applyToPartition(const Computation& computation, const Ref<Function>& function, std::vector<Value> arguments,
                       const std::vector<Ref<Iterator>>& inputs) {
    const auto latest = std::make_shared<LatestInput>(LatestInput{Step(computation, nullptr)});
    for (const Ref<Iterator>& input : inputs)
        arguments.emplace_back(make<RememberingIterator>(input, latest));
    try {
        Value result = computation.copyOf(function)->apply(arguments.data());
        if (result.kind() != Kind::Iterator)
            return result;
        return make<BlamingIterator>(iterate(result), latest);
    } catch (const Thrown& thrown) {
        latest->blame(thrown);
        throw;
    }
}

} // namespace rddlab::engine
