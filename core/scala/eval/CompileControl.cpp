#include "core/scala/eval/Compiler.h"

#include "core/base/Phrase.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Range.h"

namespace rddlab::scala {

namespace {

template <bool MayJump>
class BlockNode final : public BranchingNode<BlockNode<MayJump>> {
public:
    BlockNode(std::vector<const Node*> statements, Operand result)
        : m_statements(std::move(statements)), m_result(result) {}
    template <typename Ask>
    auto visit(Frame& frame, Ask ask) const -> decltype(ask(Operand(), frame)) {
        for (const Node* statement : m_statements) {
            statement->run(frame);
            if (MayJump && frame.jump != Frame::Jump::None)
                return {};
        }
        return ask(m_result, frame);
    }
    void visitEach(const Lanes& lanes, auto ask) const {
        Column<std::int64_t> unused;
        for (const Node* statement : m_statements)
            statement->bitsEach(lanes, unused.data());
        ask(m_result, lanes);
    }

private:
    std::vector<const Node*> m_statements;
    Operand m_result;
};

class IfNode final : public BranchingNode<IfNode> {
public:
    IfNode(Formula condition, Operand whenTrue, Operand whenFalse)
        : m_condition(std::move(condition)), m_whenTrue(whenTrue), m_whenFalse(whenFalse) {}
    template <typename Ask>
    auto visit(Frame& frame, Ask ask) const {
        return m_condition.whole(frame) != 0 ? ask(m_whenTrue, frame) : ask(m_whenFalse, frame);
    }
    void visitEach(Lanes lanes, auto ask) const {
        if (const Lanes passing = m_condition.takeTrue(lanes); !passing.isEmpty())
            ask(m_whenTrue, passing);
        if (!lanes.isEmpty())
            ask(m_whenFalse, lanes);
    }

private:
    Formula m_condition;
    Operand m_whenTrue;
    Operand m_whenFalse;
};

class WhileNode final : public Node {
public:
    WhileNode(Formula condition, Operand body, bool bodyComesFirst)
        : m_condition(std::move(condition)), m_body(body), m_bodyComesFirst(bodyComesFirst) {}
    Value eval(Frame& frame) const override {
        if (m_bodyComesFirst)
            m_body.run(frame);
        while (frame.jump == Frame::Jump::None && m_condition.whole(frame) != 0)
            m_body.run(frame);
        return {};
    }
    void evalEach(const Lanes& lanes, Value* results) const override { runEach(*this, lanes, results); }
    void bitsEach(const Lanes& all, std::int64_t* unused) const override {
        Lanes lanes = all;
        if (m_bodyComesFirst)
            m_body.bitsEach(lanes, unused);
        while (!(lanes = m_condition.takeTrue(lanes)).isEmpty()) {
            lanes.takeTurn();
            m_body.bitsEach(lanes, unused);
        }
    }

private:
    Formula m_condition;
    Operand m_body;
    bool m_bodyComesFirst;
};

class ForEachNode final : public Node {
public:
    ForEachNode(const SourceRange& range, Operand elements, Operand element, Operand body)
        : m_range(range), m_elements(elements), m_element(element), m_body(body) {}
    Value eval(Frame& frame) const override {
        const Value elements = m_elements.eval(frame);
        if (elements.isNull())
            blame(m_range);
        const Ref<Iterator> iterator = iterate(elements);
        auto& element = const_cast<Value&>(m_element.slot(frame));
        while (frame.jump == Frame::Jump::None && iterator->pull(element))
            m_body.run(frame);
        return {};
    }
    void evalEach(const Lanes& lanes, Value* results) const override { runEach(*this, lanes, results); }
    /// Only a loop over a range is pure.
    void bitsEach(const Lanes& all, std::int64_t* unused) const override {
        Column<Value> ranges;
        m_elements.evalEach(all, ranges.data());
        Column<const Range*> range;
        all.forEach([&](std::size_t lane) { range[lane] = &ranges[lane].as<Range>(); });
        Lanes lanes = all;
        for (std::uint64_t index = 0;; ++index) {
            lanes = lanes.takeWhere([&](std::size_t lane) { return index < range[lane]->count(); });
            if (lanes.isEmpty())
                return;
            lanes.takeTurn();
            m_element.setEach(lanes, [&](std::size_t lane, Value& element) {
                element = range[lane]->boxed(range[lane]->numberAt(index));
            });
            m_body.bitsEach(lanes, unused);
        }
    }

private:
    const SourceRange& m_range;
    Operand m_elements;
    Operand m_element;
    Operand m_body;
};

[[noreturn]] void throwMatchError(const Value& value, const SourceRange& range) {
    blame(range);
    throwJava("scala.MatchError",
              value.isNull() ? "null" : toString(value) + " (of class " + std::string(boxedClassNameOf(value)) + ")",
              translate("Runtime",
                        "No case fits this value. Add one, such as `case _ => ...`, or filter such values out first."));
}

Lanes takeMatching(const CompiledCase& option, const Column<const Value*>& inputs, Lanes& lanes) {
    Lanes fitting = lanes.takeWhere([&](std::size_t lane) {
        Frame frame = lanes.frameOf(lane);
        return option.pattern->matches(*inputs[lane], frame);
    });
    if (!option.guard)
        return fitting;
    const Lanes passing = option.guard->takeTrue(fitting);
    lanes.add(fitting);
    return passing;
}

class MatchNode final : public BranchingNode<MatchNode> {
public:
    MatchNode(const SourceRange& range, Operand input, std::vector<CompiledCase> cases)
        : m_range(range), m_input(input), m_cases(std::move(cases)) {}
    const std::vector<CompiledCase>& cases() const { return m_cases; }
    template <typename Ask>
    auto visit(Frame& frame, Ask ask) const {
        Value holder;
        const Value& value = m_input.peek(frame, holder);
        const CompiledCase* const matching = firstMatch(m_cases, value, frame);
        if (matching == nullptr)
            throwMatchError(value, m_range);
        return ask(matching->body, frame);
    }
    void visitEach(Lanes lanes, auto ask) const {
        std::optional<Column<Value>> holders;
        Column<const Value*> inputs;
        m_input.peekEach(lanes, holders, [&](std::size_t lane, const Value& value) { inputs[lane] = &value; });
        for (const CompiledCase& option : m_cases) {
            if (const Lanes matching = takeMatching(option, inputs, lanes); !matching.isEmpty())
                ask(option.body, matching);
        }
        // Making the MatchError could run the script's `toString`.
        if (!lanes.isEmpty())
            throw BlockAbandoned{};
    }

private:
    const SourceRange& m_range;
    Operand m_input;
    std::vector<CompiledCase> m_cases;
};

class CatchNode final : public Node {
public:
    CatchNode(Operand body, std::vector<CompiledCase> cases) : m_body(body), m_cases(std::move(cases)) {}
    Value eval(Frame& frame) const override {
        const SourceRange* const outerCall = currentCall;
        Thrown caught;
        try {
            return m_body.eval(frame);
        } catch (Thrown& thrown) {
            caught = std::move(thrown);
        }
        currentCall = outerCall;
        const CompiledCase* const handler = firstMatch(m_cases, caught.exception, frame);
        if (handler == nullptr)
            throw Thrown(std::move(caught));
        return handler->body.eval(frame);
    }

private:
    Operand m_body;
    std::vector<CompiledCase> m_cases;
};

/// What ends the whole run or discards a task is not the script's to see, so it passes the finalizer by.
class FinallyNode final : public Node {
public:
    FinallyNode(Operand body, Operand finalizer) : m_body(body), m_finalizer(finalizer) {}
    Value eval(Frame& frame) const override {
        Value result;
        try {
            result = m_body.eval(frame);
        } catch (const Thrown&) {
            m_finalizer.run(frame);
            throw;
        } catch (const NonLocalReturn&) {
            m_finalizer.run(frame);
            throw;
        }
        const Frame::Jump jump = std::exchange(frame.jump, Frame::Jump::None);
        m_finalizer.run(frame);
        frame.jump = jump;
        return result;
    }

private:
    Operand m_body;
    Operand m_finalizer;
};

/// A node for `act(frame)`, which gives a Value or never returns.
template <typename Act>
class ActionNode final : public Node {
public:
    explicit ActionNode(Act act) : m_act(std::move(act)) {}
    Value eval(Frame& frame) const override { return m_act(frame); }

private:
    Act m_act;
};

} // namespace

Operand Compiler::compileBlock(const Term& term, Position position) {
    const int jumps = m_unit.jumps;
    std::vector<const Node*> statements;
    for (const Term* child : std::span(term.children).first(term.children.size() - 1)) {
        const Operand statement = compile(*child, position == Position::Value ? position : Position::Statement);
        if (!statement.isSlot())
            statements.push_back(&statement.node());
    }
    const bool mayJump = m_unit.jumps != jumps;
    const Operand result = compile(*term.children.back(), position);
    if (statements.empty())
        return result;
    return mayJump ? Operand(node<BlockNode<true>>(std::move(statements), result))
                   : node<BlockNode<false>>(std::move(statements), result);
}

Operand Compiler::compileReturn(const Term& term, Position position) {
    const auto action = [&](auto act) -> Operand { return node<ActionNode<decltype(act)>>(act); };
    const bool isOwn = term.routine == m_unit.routine;
    if (isOwn && position == Position::Tail)
        return compile(*term.children[0], position);
    const Operand value = compile(*term.children[0]);
    if (!isOwn || position == Position::Value) {
        return action([value, key = placeOf(*term.routine->returnKey)](Frame& frame) -> Value {
            throw NonLocalReturn{key.whole(frame), value.eval(frame)};
        });
    }
    ++m_unit.jumps;
    if (!m_unit.result)
        m_unit.result = newOwnedLocal();
    return action([value, result = *m_unit.result](Frame& frame) {
        frame.local(result) = value.eval(frame);
        frame.jump = Frame::Jump::Return;
        return Value();
    });
}

/// A tail call of the routine itself. The new arguments are made in one row of locals and then moved to another.
Operand Compiler::compileRestart(std::vector<Operand> arguments) {
    const auto count = static_cast<std::ptrdiff_t>(arguments.size());
    if (!m_unit.restartArguments) {
        m_unit.restartArguments = m_unit.code->ownedLocals;
        m_unit.code->ownedLocals += static_cast<std::uint32_t>(2 * count);
    }
    auto act = [arguments = std::move(arguments), count, first = *m_unit.restartArguments](Frame& frame) {
        Value* const current = &frame.local(first);
        Value* next = current + count;
        for (const Operand& argument : arguments)
            *next++ = argument.eval(frame);
        std::move(current + count, next, current);
        frame.areas[Frame::Arguments] = current;
        frame.jump = Frame::Jump::Restart;
        return Value();
    };
    return node<ActionNode<decltype(act)>>(std::move(act));
}

Operand Compiler::withJumpTargets(Operand body) {
    const auto action = [&](auto act) -> Operand { return node<ActionNode<decltype(act)>>(act); };
    if (m_unit.result || m_unit.restartArguments) {
        body = action([body, result = m_unit.result.value_or(0)](Frame& frame) {
            while (true) {
                Value value = body.eval(frame);
                const Frame::Jump jump = std::exchange(frame.jump, Frame::Jump::None);
                if (jump != Frame::Jump::Restart)
                    return jump == Frame::Jump::Return ? std::move(frame.local(result)) : std::move(value);
            }
        });
    }
    const auto key = m_unit.places.find(m_unit.routine->returnKey);
    if (key == m_unit.places.end())
        return body;
    return action([body, place = key->second](Frame& frame) {
        const auto own = static_cast<std::int64_t>(reinterpret_cast<std::intptr_t>(&frame));
        const_cast<Value&>(place.slot(frame)) = own;
        try {
            return body.eval(frame);
        } catch (NonLocalReturn& leaving) {
            if (leaving.key != own)
                throw;
            return std::move(leaving.value);
        }
    });
}

Operand Compiler::compileControl(const Term& term, Position position) {
    const Position inner = position == Position::Value ? position : Position::Statement;
    if (term.form == Term::Form::Block)
        return compileBlock(term, position);
    if (term.form == Term::Form::Return)
        return compileReturn(term, position);
    if (term.form == Term::Form::While)
        return node<WhileNode>(compileFormula(*term.children[0]), compile(*term.children[1], inner),
                               term.runsBodyFirst);
    if (term.form == Term::Form::If)
        return node<IfNode>(compileFormula(*term.children[0]), compile(*term.children[1], position),
                            compile(*term.children[2], position));
    Operand first = compile(*term.children[0], term.form == Term::Form::Try ? inner : Position::Value);
    switch (term.form) {
    case Term::Form::ForEach:
        return node<ForEachNode>(term.range, first, placeOf(*term.symbol), compile(*term.children[1], inner));
    case Term::Form::Match: {
        const MatchNode* const match = node<MatchNode>(term.range, first, compileCases(term, position));
        if (m_unit.routine->isPartialFunction && m_unit.routine->body == &term)
            m_unit.code->cases = &match->cases();
        return match;
    }
    case Term::Form::Try:
        if (!term.cases.empty())
            first = node<CatchNode>(first, compileCases(term, inner));
        return term.children.size() == 1 ? first : node<FinallyNode>(first, compile(*term.children[1]));
    default: {
        const auto act = [first, &range = term.range](Frame& frame) -> Value {
            Value exception = first.eval(frame);
            blame(range);
            if (!exception.as<Instance>().info().isThrowable)
                throwBadCast(exception, "java.lang.Throwable");
            throw Thrown{std::move(exception)};
        };
        return node<ActionNode<std::remove_const_t<decltype(act)>>>(act);
    }
    }
}

} // namespace rddlab::scala
