#include "core/scala/eval/Code.h"

#include "core/base/Phrase.h"

namespace rddlab::scala {

namespace {

Value copyNamed(const Value& value, const std::string& name, Copier& copier) {
    try {
        return copier.copy(value);
    } catch (NotSerializable& refusal) {
        if (!name.empty() && !name.starts_with('$'))
            refusal.capturedName = name;
        throw;
    }
}

/// About a quarter of a second.
constexpr std::int64_t turnsPerBlock = std::int64_t{1} << 26U;

/// The frames of `count` calls, whose arguments lie in rows.
class BlockOfCalls {
public:
    BlockOfCalls(const Code& code, const Value* rows, std::size_t count, const Value* captures, std::int64_t& turnsLeft)
        : m_lentCount(code.lentLocals), m_stride(code.lentLocals + code.ownedLocals), m_locals(m_stride * count),
          lanes({{nullptr, rows, m_locals.data() + m_lentCount, captures}}, code.arity, m_stride, count, turnsLeft) {}
    BlockOfCalls(const BlockOfCalls&) = delete;
    ~BlockOfCalls() {
        for (std::size_t index = 0; index < m_lentCount; ++index) {
            for (std::size_t place = index; place < m_locals.size(); place += m_stride)
                Value().lendTo(&m_locals[place]);
        }
    }

private:
    std::size_t m_lentCount;
    std::size_t m_stride;
    std::vector<Value> m_locals;

public:
    const Lanes lanes;
};

} // namespace

std::size_t Globals::add(std::string name, bool isTransient, Value zero) {
    m_infos.push_back({std::move(name), isTransient, std::move(zero)});
    m_values.emplace_back();
    return m_values.size() - 1;
}

void Globals::check(std::size_t index, Copier& copier) const {
    if (!m_infos[index].isTransient)
        copyNamed(m_values[index], m_infos[index].name, copier);
}

Value& Globals::copyInto(TaskScope& task, std::size_t index) const {
    task.topLevelCopies().resize(m_values.size());
    TaskScope::TopLevelCopy& copy = task.topLevelCopies()[index];
    copy.isMade = true;
    try {
        copy.value = m_infos[index].isTransient ? m_infos[index].zero : task.copier().copy(m_values[index]);
    } catch (const NotSerializable&) {
        // Only a method of a class gets here, which the closure's check does not look into.
        copy.value = m_values[index];
    } catch (const Thrown&) {
        // The next read must fail too.
        copy.isMade = false;
        throw;
    }
    return copy.value;
}

void Code::callEach(std::span<const Operand> arguments, const Lanes& lanes, Value* results) const {
    if (lanes.isEmpty())
        return;
    lanes.takeTurn();
    // The calls take lanes of their own, with no gaps.
    std::vector<Value> rows(lanes.count() * arity);
    Column<Value> column;
    for (std::size_t index = 0; index < arity; ++index) {
        arguments[index].evalEach(lanes, column.data());
        lanes.forEach([&, place = index](std::size_t lane) mutable {
            rows[std::exchange(place, place + arity)] = std::move(column[lane]);
        });
    }
    body.evalEach(BlockOfCalls(*this, rows.data(), lanes.count(), nullptr, lanes.turnsLeft()).lanes, column.data());
    lanes.forEach([next = column.data(), results](std::size_t lane) mutable { results[lane] = std::move(*next++); });
}

Value Closure::apply(const Value* arguments) const {
    if (m_code.isLeaf)
        return m_code.formula->evalLeaf({{nullptr, arguments, nullptr, captures()}});
    return applyInFrame(arguments);
}

void Closure::applyToEach(std::span<const Value> arguments, Value* results) const {
    std::int64_t turns = turnsPerBlock;
    m_code.body.evalEach(BlockOfCalls(m_code, arguments.data(), arguments.size(), captures(), turns).lanes, results);
}

void Closure::listEach(std::span<const Value> arguments, Listing& results) const {
    std::int64_t turns = turnsPerBlock;
    m_code.body.listEach(BlockOfCalls(m_code, arguments.data(), arguments.size(), captures(), turns).lanes, results);
}

void Closure::foldEach(Value& total, std::span<const Value> elements) const {
    if (!m_code.isLeaf)
        return Function::foldEach(total, elements);
    const Formula& formula = *m_code.formula;
    LentValues<2> both;
    const Frame frame{{nullptr, both.values, nullptr, captures()}};
    total.lendTo(both.values);
    for (const Value& element : elements) {
        element.lendTo(both.values + 1);
        formula.evalLeaf(frame).lendTo(both.values);
    }
    total = both.values[0];
}

Value Closure::updated(const Value& total, const Value& element) const {
    LentValues<2> both;
    total.lendTo(both.values);
    element.lendTo(both.values + 1);
    if (m_code.isLeaf)
        return m_code.formula->evalLeaf({{nullptr, both.values, nullptr, captures()}});
    return m_code.inFrame(both.values, captures(), [this](Frame& frame) {
        return (m_code.updatingBody ? *m_code.updatingBody : m_code.body).eval(frame);
    });
}

Value Closure::applyInFrame(const Value* arguments) const {
    return m_code.call(arguments, captures());
}

bool Closure::test(const Value& argument) const {
    if (m_code.isLeaf)
        return m_code.formula->evalLeaf({{nullptr, &argument, nullptr, captures()}}).asBoolean();
    return testInFrame(argument);
}

bool Closure::testInFrame(const Value& argument) const {
    return m_code.inFrame(
        &argument, captures(), [this](Frame & frame) __attribute__((always_inline)) {
            return (m_code.formula ? m_code.formula->whole(frame) : m_code.body.whole(frame)) != 0;
        });
}

bool Closure::tryApply(const Value& argument, Value& result) const {
    if (m_code.cases == nullptr)
        return Function::tryApply(argument, result);
    return m_code.inFrame(&argument, captures(), [&](Frame& frame) {
        const CompiledCase* const matching = firstMatch(*m_code.cases, argument, frame);
        if (matching)
            result = matching->body.eval(frame);
        return matching != nullptr;
    });
}

bool Closure::isDefinedAt(const Value& argument) const {
    return m_code.cases == nullptr || m_code.inFrame(&argument, captures(), [&](Frame& frame) {
        return firstMatch(*m_code.cases, argument, frame) != nullptr;
    });
}

bool copyCaptures(std::span<const Value> captures, const std::vector<std::string>& names, Copier& copier,
                  std::vector<Value>& copies) {
    std::vector<Value> made;
    bool differs = false;
    for (std::size_t i = 0; i < captures.size(); ++i) {
        if (names[i] == "return" && copier.purpose() == Copier::Purpose::Check)
            throwJava("org.apache.spark.util.ReturnStatementInClosureException",
                      "Return statements aren't allowed in Spark closures",
                      translate("Runtime", "A function's last expression is its result: leave `return` out."));
        made.push_back(copyNamed(captures[i], names[i], copier));
        differs = differs || !made.back().isIdenticalTo(captures[i]);
    }
    if (differs)
        copies = std::move(made);
    return differs;
}

Value Closure::copied(Copier& copier) const {
    if (copier.purpose() == Copier::Purpose::Check) {
        // A top-level function value may use itself.
        copier.remember(*this, Value::of(*this));
        for (const std::size_t global : m_code.globalsUsed)
            m_code.globals->check(global, copier);
    }
    std::vector<Value> copies;
    if (!copyCaptures({captures(), m_count}, m_code.captureNames, copier, copies))
        return Value::of(*this);
    Ref<Closure> twin = blank(m_code, m_count);
    std::move(copies.begin(), copies.end(), twin->captures());
    return twin;
}

void Closure::destroy() noexcept {
    std::destroy_n(captures(), m_count);
    freeBlock(this, sizeof(Closure) + m_count * sizeof(Value));
}

Value Cell::copied(Copier& copier) const {
    const Ref<Cell> twin = make<Cell>(Value(), true);
    copier.remember(*this, twin);
    twin->value = copier.copy(value);
    return twin;
}

} // namespace rddlab::scala
