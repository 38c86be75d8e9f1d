#include "core/scala/eval/Compiler.h"

#include "core/base/Phrase.h"
#include "core/engine/Environment.h"
#include "core/scala/eval/Arithmetic.h"

namespace rddlab::scala {

namespace {

/// A `var` is read by copy, since it may be assigned while the old value is still in use.
class CopyNode final : public Node {
public:
    explicit CopyNode(Operand place) : m_place(place) {}
    Value eval(Frame& frame) const override { return m_place.slot(frame); }

private:
    Operand m_place;
};

class BoxedReadNode final : public Node {
public:
    explicit BoxedReadNode(Operand place) : m_place(place) {}
    Value eval(Frame& frame) const override { return content(frame); }
    std::int64_t whole(Frame& frame) const override { return content(frame).asLong(); }
    double real(Frame& frame) const override { return content(frame).asDouble(); }

private:
    const Value& content(const Frame& frame) const { return m_place.slot(frame).as<Cell>().value; }
    Operand m_place;
};

class GlobalReadNode final : public Node {
public:
    GlobalReadNode(Globals& globals, std::size_t index, bool isMutable)
        : m_globals(globals), m_index(index), m_isMutable(isMutable) {}
    Value eval(Frame&) const override { return m_globals[m_index]; }
    std::int64_t whole(Frame&) const override { return m_globals[m_index].asLong(); }
    double real(Frame&) const override { return m_globals[m_index].asDouble(); }
    const Value& peek(Frame&, Value&) const override { return m_globals[m_index]; }
    bool canPeek() const override { return !m_isMutable; }
    void bitsEach(const Lanes& lanes, std::int64_t* results) const override {
        Operand::at(m_globals[m_index]).bitsEach(lanes, results);
    }
    bool isUniform() const override { return true; }

private:
    Globals& m_globals;
    std::size_t m_index;
    bool m_isMutable;
};

/// `put(frame, value)` stores the value.
template <typename Put>
class StoreNode final : public Node {
public:
    StoreNode(Operand value, Put put) : m_value(value), m_put(std::move(put)) {}
    Value eval(Frame& frame) const override { return run(frame), Value(); }
    void run(Frame& frame) const override { m_put(frame, m_value.eval(frame)); }
    void evalEach(const Lanes& lanes, Value* results) const override { runEach(*this, lanes, results); }
    void bitsEach(const Lanes& lanes, std::int64_t*) const override {
        Column<Value> values;
        m_value.evalEach(lanes, values.data());
        lanes.inEachFrame([&](std::size_t lane, Frame& frame) { m_put(frame, std::move(values[lane])); });
    }

private:
    Operand m_value;
    Put m_put;
};

/// Stores a computed number in a local, which never holds anything that must be released.
class NumberStoreNode final : public Node {
public:
    NumberStoreNode(Operand place, Formula value, Kind kind)
        : m_place(place), m_value(std::move(value)), m_kind(kind) {}
    Value eval(Frame& frame) const override { return run(frame), Value(); }
    void run(Frame& frame) const override {
        const Value number = m_value.eval(frame);
        number.lendTo(const_cast<Value*>(&m_place.slot(frame)));
    }
    void evalEach(const Lanes& lanes, Value* results) const override { runEach(*this, lanes, results); }
    void bitsEach(const Lanes& lanes, std::int64_t* numbers) const override {
        m_value.bitsEach(lanes, numbers);
        m_place.setEach(lanes, [numbers, kind = m_kind](std::size_t lane, Value& slot) {
            Value::ofBits(kind, numbers[lane]).lendTo(&slot);
        });
    }

private:
    Operand m_place;
    Formula m_value;
    Kind m_kind;
};

/// Whether the term's value is surely of its static type, which is a number's.
bool computesNumber(const Term& term) {
    if (term.form == Term::Form::If)
        return term.children[1]->type == term.type && term.children[2]->type == term.type &&
               computesNumber(*term.children[1]) && computesNumber(*term.children[2]);
    return isNumeric(term.type) && (term.form == Term::Form::Convert || term.form == Term::Form::Constant ||
                                    (term.form == Term::Form::Operation && term.operands != Kind::Object));
}

class ClosureNode final : public Node {
public:
    ClosureNode(const Code& code, std::vector<Operand> captured) : m_code(code), m_captured(std::move(captured)) {}
    Value eval(Frame& frame) const override {
        Ref<Closure> closure = Closure::blank(m_code, m_captured.size());
        Value* capture = closure->captures();
        for (const Operand& place : m_captured)
            *capture++ = place.slot(frame);
        return closure;
    }

private:
    const Code& m_code;
    std::vector<Operand> m_captured;
};

} // namespace

Operand Compiler::placeOf(const Symbol& local) {
    if (const auto known = m_unit.places.find(&local); known != m_unit.places.end())
        return known->second;
    if (Captures::isSelf(*m_unit.routine, local))
        return {Frame::Arguments, 0};
    if (!m_captures.declares(*m_unit.routine, local))
        throw Refusal{
            {Severity::Unsupported,
             local.type->symbol && local.name == "this" ? local.type->symbol->definition->nameRange : local.range,
             translate("Runtime",
                       "rddlab cannot make an instance of a class that uses `%1` where that is not in scope.")
                 .with(local.name),
             translate("Runtime", "Move the inner class to the top level, and pass it what it needs.")}};
    return m_unit.places[&local] = {Frame::Locals, newOwnedLocal()};
}

std::vector<Operand> Compiler::placesOf(const std::vector<const Symbol*>& locals) {
    std::vector<Operand> places;
    places.reserve(locals.size());
    for (const Symbol* local : locals)
        places.push_back(placeOf(*local));
    return places;
}

std::size_t Compiler::globalIndex(const Symbol& global) {
    const auto [entry, isNew] = m_globalIndices.try_emplace(&global);
    if (isNew)
        entry->second = m_globals.add(global.name, global.isTransient, zeroOf(global.type));
    return entry->second;
}

Operand Compiler::compileVariable(const Term& term) {
    const Symbol& symbol = *term.symbol;
    if (symbol.form == Symbol::Form::Global)
        return node<GlobalReadNode>(m_globals, globalIndex(symbol), symbol.isMutable);
    if (m_captures.isBoxed(symbol))
        return node<BoxedReadNode>(placeOf(symbol));
    return symbol.isMutable && !primitiveOf(term.type) ? node<CopyNode>(placeOf(symbol)) : placeOf(symbol);
}

Operand Compiler::compileStore(const Term& term) {
    const Symbol& symbol = *term.symbol;
    const auto storeBy = [&](auto put) -> Operand {
        return node<StoreNode<decltype(put)>>(compile(*term.children[0]), put);
    };
    const bool isReported = term.form == Term::Form::Assign && !symbol.name.ends_with("$lazy");
    engine::Environment& environment = m_environment;
    if (symbol.form == Symbol::Form::Global) {
        return storeBy(
            [&globals = m_globals, index = globalIndex(symbol), isReported, &environment, &symbol](Frame&, Value next) {
                globals[index] = std::move(next);
                if (isReported && TaskScope::current())
                    environment.capturedChanged(symbol.name);
            });
    }
    const Operand place = placeOf(symbol);
    if (const Term& value = *term.children[0];
        !m_captures.isBoxed(symbol) && symbol.type == value.type && computesNumber(value))
        return node<NumberStoreNode>(place, compileFormula(value), *primitiveOf(value.type));
    if (!m_captures.isBoxed(symbol))
        return storeBy([place](Frame& frame, Value next) { const_cast<Value&>(place.slot(frame)) = std::move(next); });
    if (term.form == Term::Form::Define)
        return storeBy(
            [place](Frame& frame, Value next) { const_cast<Value&>(place.slot(frame)) = make<Cell>(std::move(next)); });
    return storeBy([place, isReported, &environment, &symbol](Frame& frame, Value next) {
        Cell& cell = place.slot(frame).mutate<Cell>();
        cell.value = std::move(next);
        if (cell.isTaskCopy && isReported && TaskScope::current())
            environment.capturedChanged(symbol.name);
    });
}

Operand Compiler::compileLambda(const Term& term) {
    const Code& code = codeFor(*term.routine);
    const std::vector<const Symbol*>& captured = m_captures.of(*term.routine);
    return captured.empty() ? constant(Closure::blank(code, 0)) : node<ClosureNode>(code, placesOf(captured));
}

} // namespace rddlab::scala
