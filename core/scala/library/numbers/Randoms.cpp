#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/collections/Builder.h"
#include "core/value/Iterator.h"
#include "core/value/JavaRandom.h"

#include <limits>

namespace rddlab::scala {

namespace {

class RandomObject final : public CopiedIntoTasks<RandomObject> {
public:
    RandomObject(std::string_view className, std::optional<JavaRandom> start)
        : generator(std::move(start)), m_className(className), m_isSingleton(!generator) {}
    std::string_view className() const override { return m_className; }
    Value copied(Copier& copier) const override {
        return m_isSingleton ? Value::of(*this) : CopiedIntoTasks::copied(copier);
    }

    /// The object Random has none until it is seeded, so that tasks can use it side by side.
    std::optional<JavaRandom> generator;

private:
    std::string_view m_className;
    bool m_isSingleton;
};

/// The generator that one call draws from.
class Draw {
public:
    explicit Draw(const Call& call) {
        if (call.self().as<RandomObject>().generator)
            m_own = &call.self().mutate<RandomObject>();
        else
            m_fresh.emplace(call.environment().freshSeed());
    }
    JavaRandom* operator->() { return m_own ? &*m_own->generator : &*m_fresh; }

private:
    RandomObject* m_own = nullptr;
    std::optional<JavaRandom> m_fresh;
};

JavaRandom seededGenerator(const Call& call) {
    return JavaRandom(call.size() > 0 ? call[0].asLong() : call.environment().freshSeed());
}

/// Scala's way: halve the range until it fits an Int.
Value drawLongBelow(Call& call) {
    Draw draw(call);
    std::int64_t rest = call[0].asLong();
    if (rest <= 0)
        throwIllegalArgument("requirement failed: n must be positive");
    std::int64_t offset = 0;
    while (rest >= std::numeric_limits<std::int32_t>::max()) {
        const std::int32_t bits = draw->nextInt(2);
        const std::int64_t next = (bits & 2) == 0 ? rest / 2 : rest - rest / 2;
        offset += (bits & 1) == 0 ? rest - next : 0;
        rest = next;
    }
    return offset + draw->nextInt(static_cast<std::int32_t>(rest));
}

Value drawShuffled(Call& call) {
    Draw draw(call);
    std::vector<Value> elements = drain(*iterate(call[0]));
    for (std::size_t count = elements.size(); count > 1; --count)
        std::swap(elements[count - 1],
                  elements[static_cast<std::size_t>(draw->nextInt(static_cast<std::int32_t>(count)))]);
    return collections::rebuilt(call[0], elements);
}

void defineCommonDraws(BuiltinType& type) {
    type.def("nextInt(): Int", "Any Int.", [](Call& call) -> Value { return Draw(call)->nextInt(); })
        .def("nextInt(n: Int): Int", "An Int from 0 until n.",
             [](Call& call) -> Value { return Draw(call)->nextInt(call[0].asInt()); })
        .def("nextLong(): Long", "Any Long.", [](Call& call) -> Value { return Draw(call)->nextLong(); })
        .def("nextDouble(): Double", "A Double from 0 until 1.",
             [](Call& call) -> Value { return Draw(call)->nextDouble(); })
        .def("nextFloat(): Float", "A Float from 0 until 1.",
             [](Call& call) -> Value { return Draw(call)->nextFloat(); })
        .def("nextBoolean(): Boolean", "true or false.", [](Call& call) -> Value { return Draw(call)->nextBoolean(); })
        .def("nextGaussian(): Double", "From the normal distribution with mean 0 and deviation 1.",
             [](Call& call) -> Value { return Draw(call)->nextGaussian(); })
        .def(
            "nextBytes(bytes: Array[Byte]): Unit = { var word = 0; for (i <- bytes.indices) { word = if (i % 4 == 0) nextInt() else word >> 8; bytes(i) = word.toByte } }",
            "Fills an array.")
        .def("setSeed(seed: Long): Unit", "Starts a repeatable sequence.", [](Call& call) -> Value {
            call.self().mutate<RandomObject>().generator = JavaRandom(call[0].asLong());
            return {};
        });
}

void defineScalaDraws(BuiltinType& type) {
    defineCommonDraws(type);
    for (const std::string name : {"Int", "Long"})
        type.def("between(min: " + name + ", until: " + name + "): " + name +
                     " = { require(min < until, \"Invalid bounds\"); if (until - min >= 0) next" + name +
                     "(until - min) + min else { var n = next" + name + "(); while (n < min || n >= until) n = next" +
                     name + "(); n } }",
                 "A number from min until a limit.");
    for (const std::string name : {"Float", "Double"})
        type.def("between(min: " + name + ", until: " + name + "): " + name +
                     " = { require(min < until, \"Invalid bounds\"); next" + name + "() * (until - min) + min }",
                 "A number from min until a limit.");
    type.def("nextLong(n: Long): Long", "A Long from 0 until n.", drawLongBelow)
        .def("nextPrintableChar(): Char = (nextInt(94) + 33).toChar", "A visible ASCII character.")
        .def("nextString(length: Int): String = (0 until length).map(_ => (nextInt(0xD7FF) + 1).toChar).mkString",
             "A text of any characters.")
        .def(
            R"(alphanumeric: LazyList[Char] = LazyList.continually("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789".charAt(nextInt(62))))",
            "Letters and digits without end.")
        .def("shuffle[S <: IterableOnce[Any]](xs: S): S", "The elements in random order.", drawShuffled)
        .def("shuffle(xs: Range): scala.collection.immutable.IndexedSeq[Int]", "The numbers in random order.",
             drawShuffled)
        .def("shuffle[T](xs: Array[T]): scala.collection.immutable.Seq[T] = shuffle(xs.toSeq)",
             "The elements in random order.");
}

} // namespace

void defineRandoms(Library& library) {
    const Native makeScala = [](Call& call) -> Value {
        return make<RandomObject>("scala.util.Random", seededGenerator(call));
    };
    const Native makeJava = [](Call& call) -> Value {
        return make<RandomObject>("java.util.Random", seededGenerator(call));
    };
    defineScalaDraws(library
                         .type("scala.util", "class Random extends Serializable",
                               "Random numbers; a seed gives the same ones as on the JVM.")
                         .constructor("()", "With a fresh seed.", makeScala)
                         .constructor("(seed: Long)", "With a given seed.", makeScala));
    library
        .type("scala.util", "object SharedRandom { val generator: scala.util.Random = SharedRandom.unseeded }",
              "Holds the generator called Random.")
        .def("unseeded: scala.util.Random", "Makes it.",
             [](Call&) -> Value { return make<RandomObject>("scala.util.Random", std::nullopt); });
    library.package("scala.util")
        .def("Random: scala.util.Random = SharedRandom.generator", "A generator that is always at hand.");
    defineCommonDraws(
        library.type("java.util", "class Random extends Serializable", "Java's random numbers.")
            .constructor("()", "With a fresh seed.", makeJava)
            .constructor("(seed: Long)", "With a given seed.", makeJava)
            .def(
                "nextInt(origin: Int, bound: Int): Int = { val n = bound - origin; require(n > 0, \"bound must be greater than origin\"); "
                "if ((n & (n - 1)) == 0) (nextInt() & (n - 1)) + origin else { var u = nextInt() >>> 1; "
                "while (u + n - 1 - u % n < 0) u = nextInt() >>> 1; u % n + origin } }",
                "An Int from origin until bound.")
            .def("nextDouble(bound: Double): Double = nextDouble() * bound", "A Double from 0 until bound.")
            .def("nextDouble(origin: Double, bound: Double): Double = nextDouble() * (bound - origin) + origin",
                 "A Double from origin until bound."));
    library.type("java.util.concurrent", "object ThreadLocalRandom", "Java's random numbers for tasks.")
        .def("current(): java.util.Random", "A generator with a fresh seed.", makeJava);
}

} // namespace rddlab::scala
