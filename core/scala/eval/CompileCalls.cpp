#include "core/scala/eval/Compiler.h"

#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// A `Count` that stands for any number of arguments.
constexpr std::size_t anyCount = 0;

struct NativeInvoker {
    Native body;
    const CallSite& site;
    bool isSelfSpent = false;

    Value operator()(const Value* values, std::size_t count) const {
        Call call(site, values, count - 1, isSelfSpent);
        return body(call);
    }
};

/// A local method is given what it captures after its arguments.
struct LocalInvoker {
    const Code& code;

    Value operator()(const Value* values, std::size_t) const { return code.call(values, values + code.arity); }
};

/// Evaluates arguments into a row, lending where it can, and passes it to `invoke(values, count)`.
template <std::size_t Count, typename Invoke>
class CallNode final : public Node {
public:
    CallNode(std::vector<Operand> arguments, SourceRange range, Invoke invoke)
        : m_range(range), m_invoke(std::move(invoke)) {
        if constexpr (Count == anyCount)
            m_arguments = std::move(arguments);
        else
            std::copy_n(arguments.begin(), Count, m_arguments.begin());
    }

    Value eval(Frame& frame) const override { return call(frame); }
    std::int64_t whole(Frame& frame) const override { return eval(frame).asLong(); }
    double real(Frame& frame) const override { return eval(frame).asDouble(); }
    void evalEach(const Lanes& lanes, Value* results) const override {
        callEach(lanes, [&](std::size_t lane, Value result) { results[lane] = std::move(result); });
    }
    void bitsEach(const Lanes& lanes, std::int64_t* results) const override {
        callEach(lanes, [&](std::size_t lane, const Value& result) { results[lane] = result.asLong(); });
    }

private:
    void callEach(const Lanes& lanes, auto use) const {
        if constexpr (std::is_same_v<Invoke, LocalInvoker>) {
            Column<Value> results;
            m_invoke.code.callEach(m_arguments, lanes, results.data());
            lanes.forEach([&](std::size_t lane) { use(lane, std::move(results[lane])); });
        } else if constexpr (Count == anyCount || !std::is_same_v<Invoke, NativeInvoker>) {
            lanes.inEachFrame([&](std::size_t lane, Frame& frame) { use(lane, eval(frame)); });
        } else {
            std::array<std::optional<Column<Value>>, Count> holders;
            LentValues<blockSize * Count> rows;
            for (std::size_t index = 0; index < Count; ++index) {
                m_arguments[index].peekEach(lanes, holders[index], [&](std::size_t lane, const Value& argument) {
                    argument.lendTo(rows.values + lane * Count + index);
                });
            }
            lanes.forEach([&](std::size_t lane) { use(lane, m_invoke(rows.values + lane * Count, Count)); });
        }
    }

    Value call(Frame& frame) const {
        if constexpr (Count == anyCount) {
            const Ref<Sequence> values = Sequence::withRoom(CollectionKind::ArraySeq, m_arguments.size());
            for (const Operand& argument : m_arguments)
                values->append(argument.eval(frame));
            return invokeWith(values->elements().data());
        } else if constexpr (Count == 1) {
            Value holder;
            return invokeWith(&m_arguments[0].peek(frame, holder));
        } else {
            LentValues<Count> row;
            return lendFrom<0>(frame, row.values);
        }
    }

    template <std::size_t Index>
    [[gnu::always_inline]] Value lendFrom(Frame& frame, Value* row) const {
        if constexpr (Index == Count) {
            return invokeWith(row);
        } else {
            Value holder;
            m_arguments[Index].peek(frame, holder).lendTo(row + Index);
            return lendFrom<Index + 1>(frame, row);
        }
    }

    [[gnu::always_inline]] Value invokeWith(const Value* values) const {
        // Not restored by an exception, so that whoever catches it can still see where it came from.
        const SourceRange* const outer = currentCall;
        blame(m_range);
        Value result = m_invoke(values, m_arguments.size());
        currentCall = outer;
        return result;
    }

    std::conditional_t<Count == anyCount, std::vector<Operand>, std::array<Operand, Count>> m_arguments;
    SourceRange m_range;
    Invoke m_invoke;
};

/// A list that need not be made where only its elements are wanted.
class WrittenListNode final : public Node {
public:
    WrittenListNode(Operand call, std::vector<Operand> elements) : m_call(call), m_elements(std::move(elements)) {}
    Value eval(Frame& frame) const override { return m_call.eval(frame); }
    void evalEach(const Lanes& lanes, Value* results) const override { m_call.evalEach(lanes, results); }
    void listEach(const Lanes& lanes, Listing& results) const override { listEachOf(m_elements, lanes, results); }

private:
    Operand m_call;
    std::vector<Operand> m_elements;
};

Value callSpreading(const Term& term, const Value* values, std::size_t count) {
    std::vector<Value> scratch;
    const std::span<const Value> spread = elementsOf(values[term.index], scratch);
    std::vector<Value> all(values, values + term.index);
    all.insert(all.end(), spread.begin(), spread.end());
    all.insert(all.end(), values + term.index + 1, values + count);
    return NativeInvoker{term.native, *term.site}(all.data(), all.size());
}

Value applyFunction(const Value* values, std::size_t count) {
    if (const Function* const function = values[0].tryAs<Function>(); function && function->arity() + 1 == count)
        return function->apply(values + 1);
    // A script's class that extends a function type.
    const Function* const method = values[0].as<Instance>().info().findMethod("apply", count - 1);
    if (method == nullptr)
        throwBadCast(values[0], "scala.Function1");
    return method->apply(values);
}

} // namespace

template <typename Invoke>
Operand Compiler::callNode(std::vector<Operand> arguments, SourceRange range, Invoke invoke) {
    switch (arguments.size()) {
    case 1: return node<CallNode<1, Invoke>>(std::move(arguments), range, std::move(invoke));
    case 2: return node<CallNode<2, Invoke>>(std::move(arguments), range, std::move(invoke));
    case 3: return node<CallNode<3, Invoke>>(std::move(arguments), range, std::move(invoke));
    default: return node<CallNode<anyCount, Invoke>>(std::move(arguments), range, std::move(invoke));
    }
}

Operand Compiler::compileNative(const Term& term, bool isSelfSpent) {
    if (term.index != 0)
        return callNode(compileAll(term.children), term.range,
                        [&term](const Value* values, std::size_t count) { return callSpreading(term, values, count); });
    const auto isOverridden = [&](ClassSymbol* symbol) {
        return findOverride(*symbol, *term.symbol, term.classSymbol) != nullptr;
    };
    const std::size_t arity = term.children.size();
    if (term.symbol && term.symbol->form == Symbol::Form::Method && term.symbol->parameterCount() + 1 == arity &&
        std::any_of(m_program.concreteClasses.begin(), m_program.concreteClasses.end(), isOverridden)) {
        m_kept.emplace_back(makeFunction(arity, [&term, arity](const Value* values) {
            return NativeInvoker{term.native, *term.site}(values, arity);
        }));
        return compileMember(term, Position::Value, &m_kept.back().as<Function>());
    }
    const std::vector<Operand> arguments = compileAll(term.children);
    const Operand call = callNode(arguments, term.range, NativeInvoker{term.native, *term.site, isSelfSpent});
    if (isWrittenList(term) && arity - 1 <= Listing::widest)
        return node<WrittenListNode>(call, std::vector(arguments.begin() + 1, arguments.end()));
    return call;
}

/// `fallback` serves every receiver for which the script wrote no method.
Operand Compiler::compileMember(const Term& term, Position position, const Function* fallback) {
    std::vector<const Function*> table{fallback};
    bool isOnlyItself = position == Position::Tail && fallback == nullptr && term.symbol == m_unit.routine->method;
    for (ClassSymbol* symbol : m_program.concreteClasses) {
        const Symbol* const target = findOverride(*symbol, *term.symbol, term.classSymbol);
        table.push_back(target ? methodFor(*target, &m_layouts.at(symbol)) : fallback);
        isOnlyItself = isOnlyItself && (target == nullptr || target == term.symbol);
    }
    const Term* receiver = term.children[0];
    while (receiver->form == Term::Form::Block && receiver->children.size() == 1)
        receiver = receiver->children[0];
    if (isOnlyItself && (receiver->form == Term::Form::Module || receiver->symbol == term.symbol->owner->self))
        return compileRestart(compileAll(term.children));
    return callNode(compileAll(term.children), term.range,
                    [table = std::move(table), &term](const Value* values, std::size_t) {
                        const Instance* const instance = values[0].tryAs<Instance>();
                        const Function* const method = table[instance ? instance->info().dispatchIndex : 0];
                        if (method == nullptr)
                            throwBadCast(values[0], term.symbol->owner->name.c_str());
                        return method->apply(values);
                    });
}

Operand Compiler::compileNew(const Term& term) {
    if (isRecord(term))
        return compileRecord(term);
    std::vector<Operand> arguments = compileAll(term.children);
    arguments.insert(arguments.begin(), compileInstance(*term.symbol->owner));
    return callNode(std::move(arguments), term.range,
                    [constructor = methodFor(*term.symbol, nullptr)](const Value* values, std::size_t) {
                        constructor->apply(values);
                        return values[0];
                    });
}

Operand Compiler::compileCall(const Term& term, Position position) {
    switch (term.form) {
    case Term::Form::Native:
    case Term::Form::View: return compileNative(term);
    case Term::Form::New: return compileNew(term);
    case Term::Form::Member:
        if (std::vector<std::int32_t> table =
                term.children.size() == 1 ? fieldTable(*term.symbol) : std::vector<std::int32_t>();
            !table.empty())
            return compileField(term, std::move(table));
        return compileMember(term, position,
                             term.symbol->builtin && term.symbol->routine ? methodFor(*term.symbol, nullptr) : nullptr);
    case Term::Form::Apply:
        return callNode(compileAll(term.children), term.range,
                        [](const Value* values, std::size_t count) { return applyFunction(values, count); });
    case Term::Form::Pack:
        return callNode(compileAll(term.children), term.range, [](const Value* values, std::size_t count) -> Value {
            return count == 0 ? emptyList() : Sequence::copyOf(CollectionKind::ArraySeq, {values, count});
        });
    default: break;
    }
    if (term.symbol->owner)
        return callNode(compileAll(term.children), term.range,
                        [constructor = methodFor(*term.symbol, nullptr)](const Value* values, std::size_t) {
                            return constructor->apply(values);
                        });
    const Routine& routine = *term.symbol->routine;
    std::vector<Operand> arguments = compileAll(term.children);
    if (position == Position::Tail && &routine == m_unit.routine)
        return compileRestart(std::move(arguments));
    const std::vector<Operand> captured = placesOf(m_captures.of(routine));
    arguments.insert(arguments.end(), captured.begin(), captured.end());
    return callNode(std::move(arguments), term.range, LocalInvoker{codeFor(routine)});
}

} // namespace rddlab::scala
