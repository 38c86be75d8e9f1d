#include "core/scala/eval/Compiler.h"

#include "core/base/Phrase.h"
#include "core/scala/eval/TypeTest.h"
#include "core/value/NumberCast.h"

namespace rddlab::scala {

void throwDivisionByZero(const SourceRange& range) {
    blame(range);
    throwJava("java.lang.ArithmeticException", "/ by zero",
              translate("Runtime", "Test for zero before dividing, or divide Doubles."));
}

namespace {

class FormulaNode final : public Node {
public:
    explicit FormulaNode(Formula formula) : m_formula(std::move(formula)) {}
    Value eval(Frame& frame) const override { return m_formula.eval(frame); }
    std::int64_t whole(Frame& frame) const override { return m_formula.whole(frame); }
    void evalEach(const Lanes& lanes, Value* results) const override { m_formula.evalEach(lanes, results); }
    void bitsEach(const Lanes& lanes, std::int64_t* results) const override { m_formula.bitsEach(lanes, results); }

private:
    Formula m_formula;
};

/// A node for `compute(frame)`, which gives a C++ number or bool.
template <typename Compute>
class ScalarNode final : public Node {
public:
    explicit ScalarNode(Compute compute) : m_compute(std::move(compute)) {}
    Value eval(Frame& frame) const override { return m_compute(frame); }
    std::int64_t whole(Frame& frame) const override { return eval(frame).asLong(); }

private:
    Compute m_compute;
};

/// A number as a Value holds it.
template <typename Number>
using Held = std::conditional_t<std::is_floating_point_v<Number>, double, std::int64_t>;

/// A node for `operate` on one or two unboxed operands, which are held as `Input`.
template <typename Input, std::size_t Count, typename Operate>
class NumberNode final : public Node {
public:
    NumberNode(std::array<Operand, Count> operands, Operate operate) : m_operands(operands), m_operate(operate) {}
    Value eval(Frame& frame) const override { return compute(frame); }
    std::int64_t whole(Frame& frame) const override { return bitsOf(compute(frame)); }
    double real(Frame& frame) const override { return std::bit_cast<double>(whole(frame)); }
    void bitsEach(const Lanes& lanes, std::int64_t* results) const override {
        const auto operate = [this](auto... bits) { return bitsOf(m_operate(std::bit_cast<Input>(bits)...)); };
        m_operands[0].bitsEach(lanes, results);
        if constexpr (Count == 2) {
            m_operands[1].combineEach(lanes, results, operate);
        } else {
            lanes.forEach([&](std::size_t lane) { results[lane] = operate(results[lane]); });
        }
    }
    void evalEach(const Lanes& lanes, Value* results) const override {
        Column<std::int64_t> numbers;
        bitsEach(lanes, numbers.data());
        boxEach(lanes, Value(decltype(compute(std::declval<Frame&>())){}).kind(), numbers.data(), results);
    }

private:
    template <typename Number>
    static std::int64_t bitsOf(Number number) {
        return std::bit_cast<std::int64_t>(static_cast<Held<Number>>(number));
    }
    [[gnu::always_inline]] static Input read(const Operand& operand, Frame& frame) {
        if constexpr (std::is_floating_point_v<Input>)
            return operand.real(frame);
        else
            return operand.whole(frame);
    }
    [[gnu::always_inline]] auto compute(Frame& frame) const {
        const Input first = read(m_operands[0], frame);
        if constexpr (Count == 1)
            return m_operate(first);
        else
            return m_operate(first, read(m_operands[1], frame));
    }

    std::array<Operand, Count> m_operands;
    Operate m_operate;
};

template <typename Number>
Number anyNumberAs(const Value& value) {
    return value.isReal() ? numberCast<Number>(value.asDouble()) : numberCast<Number>(value.asLong());
}

/// Arithmetic with a right side whose type is known only now.
class LateOperationNode final : public Node {
public:
    LateOperationNode(const Term& term, Operand left, Operand right) : m_term(term), m_left(left), m_right(right) {}
    Value eval(Frame& frame) const override {
        const Value a = m_left.eval(frame);
        const Value b = m_right.eval(frame);
        const Operator operation = m_term.operation;
        if (operation == Operator::Add && b.isString())
            return toString(a).append(b.text());
        const bool isShift = operation >= Operator::ShiftLeft && operation <= Operator::ShiftRightUnsigned;
        if (!b.isNumber()) {
            blame(m_term.range);
            throwBadCast(b, "java.lang.Number");
        }
        return withOperation(
            operation, isShift ? a.kind() : std::max(a.kind(), b.kind()), [&](auto op, auto zero) -> Value {
                return calculate<op()>(anyNumberAs<decltype(zero)>(a), anyNumberAs<decltype(zero)>(b), m_term.range);
            });
    }

private:
    const Term& m_term;
    Operand m_left;
    Operand m_right;
};

class CastNode final : public Node {
public:
    CastNode(const Program& program, const Term& term, Operand value)
        : m_term(term), m_value(value), m_test(program, *term.classSymbol), m_forNull(zeroOf(term.type)) {}
    Value eval(Frame& frame) const override {
        Value value = m_value.eval(frame);
        if (value.isNull() || m_forNull.isUnit())
            return m_forNull;
        if (!m_test(value)) {
            blame(m_term.range);
            throwBadCast(value, m_forNull.isNull() ? m_term.classSymbol->name.c_str()
                                                   : std::string(boxedClassNameOf(m_forNull)).c_str());
        }
        return value;
    }

private:
    const Term& m_term;
    Operand m_value;
    TypeTest m_test;
    Value m_forNull;
};

class ConcatNode final : public Node {
public:
    explicit ConcatNode(std::vector<Operand> parts) : m_parts(std::move(parts)) {}
    Value eval(Frame& frame) const override {
        std::string text;
        // Two parts mostly fit the string's own room.
        if (constexpr std::size_t usualSize = 120; m_parts.size() > 2)
            text.reserve(usualSize);
        for (const Operand& part : m_parts) {
            Value holder;
            appendTo(text, part.peek(frame, holder));
        }
        return text;
    }

private:
    std::vector<Operand> m_parts;
};

/// Whole numbers are all held alike, as are reals, so widening within either needs no code when the result is not
/// boxed.
const Term& withoutFreeWidening(const Term& term) {
    if (term.form != Term::Form::Convert || !widensTo(term.children[0]->type, term.type))
        return term;
    const bool staysInFamily =
        (primitiveOf(term.type) >= Kind::Float) == (primitiveOf(term.children[0]->type) >= Kind::Float);
    return staysInFamily ? withoutFreeWidening(*term.children[0]) : term;
}

} // namespace

bool Compiler::isFormula(const Term& term) {
    return term.form == Term::Form::Operation && term.operands <= Kind::Long;
}

Formula Compiler::compileFormula(const Term& term) {
    if (!isFormula(term))
        return Formula(compile(term), primitiveOf(term.type).value_or(Kind::Boolean));
    Formula formula = compileFormula(withoutFreeWidening(*term.children[0]));
    formula.append(
        {term.operation, term.operands == Kind::Long, compile(withoutFreeWidening(*term.children[1])), &term.range},
        *primitiveOf(term.type));
    return formula;
}

Operand Compiler::formulaNode(const Formula& formula) {
    return node<FormulaNode>(formula);
}

Operand Compiler::compileOperation(const Term& term) {
    if (isFormula(term))
        return formulaNode(compileFormula(term));
    const auto scalar = [&](auto compute) -> Operand { return node<ScalarNode<decltype(compute)>>(compute); };
    const bool isStatic = term.operands != Kind::Object;
    const Operand left = compile(isStatic ? withoutFreeWidening(*term.children[0]) : *term.children[0]);
    const Operand right = compile(isStatic ? withoutFreeWidening(*term.children[1]) : *term.children[1]);
    if (!isStatic && term.operation < Operator::Equal)
        return node<LateOperationNode>(term, left, right);
    if (!isStatic) {
        return scalar([left, right, wanted = term.operation == Operator::Equal](Frame& frame) {
            Value first;
            Value second;
            const Value& a = left.peek(frame, first);
            return scalaEquals(a, right.peek(frame, second)) == wanted;
        });
    }
    return withOperation(term.operation, term.operands, [&](auto op, auto zero) {
        if constexpr (std::is_floating_point_v<decltype(zero)>) {
            using Number = decltype(zero);
            auto operate = [&range = term.range](double a, double b) {
                return calculate<decltype(op)::value>(static_cast<Number>(a), static_cast<Number>(b), range);
            };
            return Operand(node<NumberNode<double, 2, decltype(operate)>>(std::array{left, right}, operate));
        } else {
            return Operand();
        }
    });
}

Operand Compiler::compileConversion(const Term& term) {
    const auto scalar = [&](auto compute) -> Operand { return node<ScalarNode<decltype(compute)>>(compute); };
    const Term& source = *term.children[0];
    const Operand value = compile(source);
    return withNumberType(*primitiveOf(term.type), [&](auto zero) {
        using To = decltype(zero);
        if (source.form == Term::Form::Constant && source.constant.isNumber())
            return constant(anyNumberAs<To>(source.constant));
        auto convert = [](auto number) { return numberCast<To>(number); };
        if (primitiveOf(source.type) >= Kind::Float)
            return Operand(node<NumberNode<double, 1, decltype(convert)>>(std::array{value}, convert));
        if (isNumeric(source.type))
            return Operand(node<NumberNode<std::int64_t, 1, decltype(convert)>>(std::array{value}, convert));
        return scalar([value, &term](Frame& frame) {
            const Value number = value.eval(frame);
            if (!number.isNull() &&
                (!number.isNumber() || number.kind() > std::max(Kind::Int, *primitiveOf(term.type)))) {
                blame(term.range);
                throwBadCast(number, std::string(boxedClassNameOf(To{})).c_str());
            }
            return anyNumberAs<To>(number);
        });
    });
}

Operand Compiler::compileTypeTest(const Term& term) {
    const Operand value = compile(*term.children[0]);
    if (term.form == Term::Form::Cast)
        return node<CastNode>(m_program, term, value);
    const auto compute = [value, test = TypeTest(m_program, *term.classSymbol, term.acceptsWidening)](Frame& frame) {
        Value holder;
        return test(value.peek(frame, holder));
    };
    return node<ScalarNode<std::remove_const_t<decltype(compute)>>>(compute);
}

Operand Compiler::compileConcat(const Term& term) {
    return node<ConcatNode>(compileAll(term.children));
}

} // namespace rddlab::scala
