#include "core/scala/spark/SparkLibrary.h"

#include "core/base/Phrase.h"
#include "core/engine/SharedVariables.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/spark/SparkCall.h"
#include "core/value/Numeric.h"
#include "core/value/collections/Sequences.h"

namespace rddlab::scala {

namespace {

/// Spark's own accumulators: a sum of numbers, or a list of elements.
class BuiltinAccumulator final : public engine::Accumulator {
public:
    /// `zero` is a number, or Unit for a list.
    BuiltinAccumulator(std::string_view className, const Value& zero)
        : m_className(className), m_zero(zero), m_sum(zero) {}

    void add(const Value& element) {
        ++m_count;
        if (m_zero.isUnit())
            m_elements.push_back(element);
        else
            m_sum = calculate(Operation::Plus, m_sum, element);
    }
    void reset() {
        m_count = 0;
        m_sum = m_zero;
        m_elements.clear();
    }
    std::int64_t count() const { return m_count; }

    Value value() const override {
        return m_zero.isUnit() ? Value(Sequence::copyOf(CollectionKind::JavaArrayList, m_elements)) : m_sum;
    }
    Ref<Accumulator> zero() const override { return make<BuiltinAccumulator>(m_className, m_zero); }
    void merge(const Accumulator& part) override {
        const auto& other = static_cast<const BuiltinAccumulator&>(part);
        const std::vector<Value> added = other.m_elements;
        m_elements.insert(m_elements.end(), added.begin(), added.end());
        m_sum = m_zero.isUnit() ? m_sum : calculate(Operation::Plus, m_sum, other.m_sum);
        m_count += other.m_count;
    }

    std::string_view className() const override { return m_className; }
    void appendTo(std::string& out) const override {
        const std::string_view simpleName = m_className.substr(m_className.rfind('.') + 1);
        if (simpleName == "Accumulator")
            return rddlab::appendTo(out, value());
        if (!isRegistered())
            out.append("Un-registered Accumulator: ").append(simpleName);
        else
            out.append(simpleName)
                .append("(id: ")
                .append(std::to_string(id()))
                .append(", name: ")
                .append(toString(optionOfNullable(name())))
                .append(", value: ")
                .append(toString(value()))
                .append(")");
    }

private:
    std::string_view m_className;
    Value m_zero;
    Value m_sum;
    std::int64_t m_count = 0;
    std::vector<Value> m_elements;
};

/// A script's own subclass of AccumulatorV2.
class ScriptAccumulator final : public engine::Accumulator {
public:
    explicit ScriptAccumulator(Value instance) : m_instance(std::move(instance)) {}

    Value value() const override { return invoke(m_instance, "value"); }
    Ref<Accumulator> zero() const override {
        if (m_instance.as<Instance>().info().findMethod("copyAndReset", 0))
            return make<ScriptAccumulator>(invoke(m_instance, "copyAndReset"));
        const Value copy = invoke(m_instance, "copy");
        invoke(copy, "reset");
        return make<ScriptAccumulator>(copy);
    }
    void merge(const Accumulator& part) override { invoke(m_instance, "merge", {part.scriptValue()}); }
    Value scriptValue() const override { return m_instance; }
    std::string_view className() const override { return "org.apache.spark.util.AccumulatorV2"; }

private:
    Value m_instance;
};

Ref<BuiltinAccumulator> accumulatorNamed(std::string_view name) {
    if (name.ends_with("ongAccumulator"))
        return make<BuiltinAccumulator>("org.apache.spark.util.LongAccumulator", std::int64_t{0});
    if (name.ends_with("oubleAccumulator"))
        return make<BuiltinAccumulator>("org.apache.spark.util.DoubleAccumulator", 0.0);
    return make<BuiltinAccumulator>("org.apache.spark.util.CollectionAccumulator", Value());
}

Value newRegisteredAccumulator(Call& call) {
    Ref<BuiltinAccumulator> accumulator = accumulatorNamed(call.site().name);
    accumulator->registerWith(SparkCall(call).context(), call.size() > 0 ? call[0] : nullptr);
    return accumulator;
}

Value newOldAccumulator(Call& call) {
    if (!call[0].isNumber())
        throwUnsupported(translate("Spark", "rddlab has `sc.accumulator` only for numbers."),
                         translate("Spark", "Extend AccumulatorV2 instead."));
    call.environment().note(
        {Severity::Note, operatorRangeOf(call), translate("Spark", "Spark 4 no longer has `sc.accumulator`."),
         translate("Spark", "Write `sc.longAccumulator` or `sc.doubleAccumulator`, and `add` for `+=`.")});
    Ref<BuiltinAccumulator> accumulator =
        make<BuiltinAccumulator>("org.apache.spark.Accumulator", calculate(Operation::Minus, call[0], call[0]));
    accumulator->add(call[0]);
    accumulator->registerWith(SparkCall(call).context(), call[1]);
    return accumulator;
}

/// Null for a script's accumulator that is not registered.
const engine::Accumulator* accumulatorBehind(const Call& call) {
    for (const Ref<engine::Accumulator>& accumulator : call.environment().context().scriptAccumulators()) {
        if (accumulator->scriptValue().isIdenticalTo(call.self()))
            return accumulator.get();
    }
    return call.self().tryAs<BuiltinAccumulator>();
}

Value addToAccumulator(Call& call) {
    call.self().mutate<BuiltinAccumulator>().add(call[0]);
    return {};
}

Value valueOfAccumulator(Call& call) {
    return call.self().as<BuiltinAccumulator>().value();
}

Value resetAccumulator(Call& call) {
    call.self().mutate<BuiltinAccumulator>().reset();
    return {};
}

BuiltinType& defineAccumulatorClass(Library& library, const char* declaration, const char* help, const std::string& in,
                                    const std::string& out) {
    return library.type("org.apache.spark.util", declaration, help)
        .constructor("()", "One that is yet to be registered.",
                     [](Call& call) -> Value { return accumulatorNamed(call.site().resultType->className()); })
        .def("add(v: " + in + "): Unit", "Adds to this task's part, which the driver merges in when the task succeeds.",
             addToAccumulator)
        .def("value: " + out, "The total. Read it on the driver, after an action.", valueOfAccumulator)
        .def("count: Long", "How often add was called.",
             [](Call& call) -> Value { return call.self().as<BuiltinAccumulator>().count(); })
        .def("isZero: Boolean = count == 0", "Whether nothing has been added.")
        .def("reset(): Unit", "Starts again from zero.", resetAccumulator)
        .def("copy(): this.type", "An unregistered copy.",
             [](Call& call) -> Value {
                 Ref<engine::Accumulator> copy = call.self().as<BuiltinAccumulator>().zero();
                 copy->merge(call.self().as<BuiltinAccumulator>());
                 return copy;
             })
        .def("merge(other: AccumulatorV2[" + in + ", " + out + "]): Unit", "Adds another's total.",
             [](Call& call) -> Value {
                 auto& total = call.self().mutate<BuiltinAccumulator>();
                 if (classNameOf(call[0]) != total.className())
                     throwJava("java.lang.UnsupportedOperationException",
                               "Cannot merge " + std::string(total.className()) + " with " +
                                   std::string(classNameOf(call[0])));
                 total.merge(call[0].as<BuiltinAccumulator>());
                 return {};
             });
}

void defineAccumulators(Library& library) {
    library
        .type("org.apache.spark.util", "abstract class AccumulatorV2[IN, OUT] extends Serializable",
              "A value that tasks add to and the driver reads.")
        .def("isZero: Boolean", "Whether nothing has been added.")
        .def("copy(): AccumulatorV2[IN, OUT]", "A copy; each task gets one, reset.")
        .def("reset(): Unit", "Starts again from zero.")
        .def("add(v: IN): Unit", "Adds to it.")
        .def("merge(other: AccumulatorV2[IN, OUT]): Unit", "Adds a task's part, on the driver.")
        .def("value: OUT", "The total.")
        .def("copyAndReset(): AccumulatorV2[IN, OUT] = { val fresh = copy(); fresh.reset(); fresh }", "An empty copy.")
        .def("isRegistered: Boolean", "Whether the SparkContext knows it.",
             [](Call& call) -> Value { return accumulatorBehind(call) && accumulatorBehind(call)->isRegistered(); })
        .def("id: Long", "Its number.",
             [](Call& call) -> Value {
                 return std::int64_t{accumulatorBehind(call) ? accumulatorBehind(call)->id() : trace::none};
             })
        .def("name: Option[String]", "The name that it was registered with.", [](Call& call) {
            return accumulatorBehind(call) ? optionOfNullable(accumulatorBehind(call)->name()) : none();
        });
    defineAccumulatorClass(library, "final class LongAccumulator extends AccumulatorV2[Long, Long]",
                           "Sums whole numbers.", "Long", "Long")
        .def("sum: Long", "The total.", valueOfAccumulator)
        .def("avg: Double = sum.toDouble / count", "The average of what was added.");
    defineAccumulatorClass(library, "final class DoubleAccumulator extends AccumulatorV2[Double, Double]",
                           "Sums Doubles.", "Double", "Double")
        .def("sum: Double", "The total.", valueOfAccumulator)
        .def("avg: Double = sum / count", "The average of what was added.");
    defineAccumulatorClass(library, "final class CollectionAccumulator[T] extends AccumulatorV2[T, java.util.List[T]]",
                           "Gathers elements in a list.", "T", "java.util.List[T]");
    library
        .type("org.apache.spark", "final abstract class Accumulator[T] extends Serializable",
              "The accumulator of Spark 1 and 2.")
        .def("+=(term: T): Unit", "Adds to it.", addToAccumulator)
        .def("add(term: T): Unit", "Adds to it.", addToAccumulator)
        .def("value: T", "The total.", valueOfAccumulator)
        .def("reset(): Unit", "Starts again from zero.", resetAccumulator)
        .def("setValue(newValue: T): Unit = { reset(); add(newValue) }", "Sets the total.");
    library.unsupported("org.apache.spark.AccumulatorParam", "Spark 1's custom accumulators");
    library.unsupported("org.apache.spark.AccumulableParam", "Spark 1's custom accumulators");

    BuiltinType& context =
        library.reopen("org.apache.spark.SparkContext")
            .def("accumulator[T](initialValue: T, name: String = null): org.apache.spark.Accumulator[T]",
                 "The accumulator of Spark 1 and 2, for numbers.", newOldAccumulator)
            .def("register(acc: AccumulatorV2[_, _], name: String = null): Unit",
                 "Makes an accumulator usable in tasks.", [](Call& call) -> Value {
                     const Ref<engine::Accumulator> accumulator =
                         call[0].kind() == Kind::Instance ? Ref<engine::Accumulator>(make<ScriptAccumulator>(call[0]))
                                                          : Ref<engine::Accumulator>(&call[0].as<BuiltinAccumulator>());
                     accumulator->registerWith(SparkCall(call).context(), call[1]);
                     return {};
                 });
    for (const std::string parameters : {"", "(name: String)"})
        context
            .def("longAccumulator" + parameters + ": LongAccumulator",
                 "A counter that tasks add to and the driver reads.", newRegisteredAccumulator)
            .def("doubleAccumulator" + parameters + ": DoubleAccumulator",
                 "A sum that tasks add to and the driver reads.", newRegisteredAccumulator)
            .def("collectionAccumulator[T]" + parameters + ": CollectionAccumulator[T]",
                 "A list that tasks add to and the driver reads.", newRegisteredAccumulator);
}

} // namespace

void defineSharedVariables(Library& library) {
    library
        .type("org.apache.spark.broadcast", "final abstract class Broadcast[T] extends Serializable",
              "A value that is sent once to each executor, not with each task.")
        .def("value: T", "The value, which tasks should only read.",
             [](Call& call) { return call.self().as<engine::Broadcast>().value(); })
        .def("id: Long", "Its number.",
             [](Call& call) -> Value { return call.self().as<engine::Broadcast>().number(); })
        .def("unpersist(blocking: Boolean = false): Unit",
             "Drops the executors' copies; they are sent again if needed.", doNothing)
        .def("destroy(): Unit", "Drops it for good.", [](Call& call) -> Value {
            call.self().mutate<engine::Broadcast>().invalidate();
            return {};
        });
    library.reopen("org.apache.spark.SparkContext")
        .def("broadcast[T](value: T): Broadcast[T]", "Shares a read-only value with all tasks.", [](Call& call) -> Value {
            const SparkCall spark(call);
            if (call[0].tryAs<engine::Rdd>())
                throwJava(
                    "java.lang.IllegalArgumentException",
                    "requirement failed: Can not directly broadcast RDDs; instead, call collect() and broadcast the result.");
            return make<engine::Broadcast>(spark.context(), call[0]);
        });
    defineAccumulators(library);
}

} // namespace rddlab::scala
