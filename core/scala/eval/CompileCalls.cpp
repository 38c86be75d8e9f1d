#include "core/scala/eval/Compiler.h"

#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// A `Count` that stands for any number of arguments.
constexpr std::size_t anyCount = 0;

/// Evaluates arguments into a row, lending where it can, and passes it to `invoke(frame, values, count)`.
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

private:
    Value call(Frame& frame) const {
        if constexpr (Count == anyCount) {
            const Ref<Sequence> values = Sequence::withRoom(CollectionKind::ArraySeq, m_arguments.size());
            for (const Operand& argument : m_arguments)
                values->append(argument.eval(frame));
            return invokeWith(frame, values->elements().data());
        } else if constexpr (Count == 1) {
            Value holder;
            return invokeWith(frame, &m_arguments[0].peek(frame, holder));
        } else {
            LentValues<Count> row;
            return lendFrom<0>(frame, row.values);
        }
    }

    template <std::size_t Index>
    [[gnu::always_inline]] Value lendFrom(Frame& frame, Value* row) const {
        if constexpr (Index == Count) {
            return invokeWith(frame, row);
        } else {
            Value holder;
            m_arguments[Index].peek(frame, holder).lendTo(row + Index);
            return lendFrom<Index + 1>(frame, row);
        }
    }

    [[gnu::always_inline]] Value invokeWith(Frame& frame, const Value* values) const {
        // Not restored by an exception, so that whoever catches it can still see where it came from.
        const SourceRange* const outer = currentCall;
        blame(m_range);
        Value result = m_invoke(frame, values, m_arguments.size());
        currentCall = outer;
        return result;
    }

    std::conditional_t<Count == anyCount, std::vector<Operand>, std::array<Operand, Count>> m_arguments;
    SourceRange m_range;
    Invoke m_invoke;
};

Value callNative(Native body, const CallSite& site, const Value* values, std::size_t count) {
    Call call(site, values, count - 1);
    return body(call);
}

Value callSpreading(const Term& term, const Value* values, std::size_t count) {
    std::vector<Value> scratch;
    const std::span<const Value> spread = elementsOf(values[term.index], scratch);
    std::vector<Value> all(values, values + term.index);
    all.insert(all.end(), spread.begin(), spread.end());
    all.insert(all.end(), values + term.index + 1, values + count);
    return callNative(term.native, *term.site, all.data(), all.size());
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

Operand Compiler::compileNative(const Term& term) {
    if (term.index != 0)
        return callNode(compileAll(term.children), term.range, [&term](Frame&, const Value* values, std::size_t count) {
            return callSpreading(term, values, count);
        });
    const auto isOverridden = [&](ClassSymbol* symbol) {
        return findOverride(*symbol, *term.symbol, term.classSymbol) != nullptr;
    };
    const std::size_t arity = term.children.size();
    if (term.symbol && term.symbol->form == Symbol::Form::Method && term.symbol->parameterCount() + 1 == arity &&
        std::any_of(m_program.concreteClasses.begin(), m_program.concreteClasses.end(), isOverridden)) {
        m_kept.emplace_back(makeFunction(
            arity, [&term, arity](const Value* values) { return callNative(term.native, *term.site, values, arity); }));
        return compileMember(term, Position::Value, &m_kept.back().as<Function>());
    }
    return callNode(compileAll(term.children), term.range,
                    [body = term.native, &site = *term.site](Frame&, const Value* values, std::size_t count) {
                        return callNative(body, site, values, count);
                    });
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
                    [table = std::move(table), &term](Frame&, const Value* values, std::size_t) {
                        const Instance* const instance = values[0].tryAs<Instance>();
                        const Function* const method = table[instance ? instance->info().dispatchIndex : 0];
                        if (method == nullptr)
                            throwBadCast(values[0], term.symbol->owner->name.c_str());
                        return method->apply(values);
                    });
}

Operand Compiler::compileNew(const Term& term) {
    if (const std::optional<Operand> record = compileRecord(term))
        return *record;
    std::vector<Operand> arguments = compileAll(term.children);
    arguments.insert(arguments.begin(), compileInstance(*term.symbol->owner));
    return callNode(std::move(arguments), term.range,
                    [constructor = methodFor(*term.symbol, nullptr)](Frame&, const Value* values, std::size_t) {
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
                        [](Frame&, const Value* values, std::size_t count) { return applyFunction(values, count); });
    case Term::Form::Pack:
        return callNode(
            compileAll(term.children), term.range, [](Frame&, const Value* values, std::size_t count) -> Value {
                return count == 0 ? emptyList() : Sequence::copyOf(CollectionKind::ArraySeq, {values, count});
            });
    default: break;
    }
    if (term.symbol->owner)
        return callNode(compileAll(term.children), term.range,
                        [constructor = methodFor(*term.symbol, nullptr)](Frame&, const Value* values, std::size_t) {
                            return constructor->apply(values);
                        });
    const Routine& routine = *term.symbol->routine;
    std::vector<Operand> arguments = compileAll(term.children);
    if (position == Position::Tail && &routine == m_unit.routine)
        return compileRestart(std::move(arguments));
    // A local method is given what it captures after its arguments.
    const std::vector<Operand> captured = placesOf(m_captures.of(routine));
    arguments.insert(arguments.end(), captured.begin(), captured.end());
    return callNode(std::move(arguments), term.range,
                    [&code = codeFor(routine)](Frame&, const Value* values, std::size_t) {
                        return code.call(values, values + code.arity);
                    });
}

} // namespace rddlab::scala
