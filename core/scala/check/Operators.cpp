#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

std::optional<Operator> operatorNamed(std::string_view name) {
    static const std::map<std::string_view, Operator> operators{
        {"+", Operator::Add},
        {"-", Operator::Subtract},
        {"*", Operator::Multiply},
        {"/", Operator::Divide},
        {"%", Operator::Remainder},
        {"&", Operator::BitAnd},
        {"|", Operator::BitOr},
        {"^", Operator::BitXor},
        {"<<", Operator::ShiftLeft},
        {">>", Operator::ShiftRight},
        {">>>", Operator::ShiftRightUnsigned},
        {"<", Operator::Less},
        {"<=", Operator::LessOrEqual},
        {">", Operator::Greater},
        {">=", Operator::GreaterOrEqual},
        {"==", Operator::Equal},
        {"!=", Operator::NotEqual},
    };
    const auto known = operators.find(name);
    return known == operators.end() ? std::nullopt : std::optional(known->second);
}

bool isBitwise(Operator operation) {
    return operation >= Operator::BitAnd && operation <= Operator::BitXor;
}

bool isShift(Operator operation) {
    return operation >= Operator::ShiftLeft && operation <= Operator::ShiftRightUnsigned;
}

} // namespace

Term* Checker::checked(Argument& argument, Scope* scope, const Type* expected) {
    if (argument.term == nullptr)
        argument.term = check(*argument.syntax, scope, expected);
    return argument.term;
}

Term* Checker::operationTerm(Operator operation, Kind operands, const Type* type, Term* left, Term* right,
                             SourceRange range) {
    Term* const made = term(Term::Form::Operation, type, range, {left, right});
    made->operation = operation;
    made->operands = operands;
    return made;
}

Term* Checker::concatenate(std::vector<Term*> parts, SourceRange range) {
    if (parts.size() == 2 && parts[0]->form == Term::Form::Concat) {
        parts[0]->children.push_back(parts[1]);
        parts[0]->range.end = parts[0]->range.isKnown() ? range.end : SourcePosition{};
        return parts[0];
    }
    return term(Term::Form::Concat, m_types.string, range, std::move(parts));
}

Term* Checker::arithmetic(Operator operation, Term* left, Term* right, SourceRange range) {
    const bool compares = operation >= Operator::Less;
    if (!isKnown(right->type))
        return operationTerm(operation, Kind::Object, compares ? m_types.boolean : m_types.unknown(), left, right,
                             range);
    const Type* type = m_types.weakJoin(left->type, m_types.int32);
    if (!isShift(operation) && right->type != m_types.nothing)
        type = m_types.weakJoin(type, right->type);
    if ((isShift(operation) || isBitwise(operation)) &&
        std::max(primitiveOf(type), primitiveOf(right->type)) > Kind::Long)
        fail(range, translate("Checker", "Bit operators work on whole numbers only."),
             translate("Checker", "For a power, use math.pow."));
    return operationTerm(operation, *primitiveOf(type), compares ? m_types.boolean : type, convertNumber(left, type),
                         convertNumber(right, isShift(operation) ? m_types.int32 : type), range);
}

Term* Checker::checkUnary(const Callee& callee) {
    Term* const value = callee.receiver;
    const std::string& name = callee.name;
    if (name == "unary_!" && value->type == m_types.boolean)
        return operationTerm(Operator::Equal, Kind::Int, value->type, value, constant(false, value->type),
                             callee.range);
    if (!isNumeric(value->type))
        return nullptr;
    if (name == "unary_+")
        return convertNumber(value, m_types.weakJoin(value->type, m_types.int32));
    if (name == "unary_-")
        return arithmetic(Operator::Multiply, value, constant(-1, m_types.int32), callee.range);
    if (name == "unary_~")
        return arithmetic(Operator::BitXor, value, constant(-1, m_types.int32), callee.range);
    const ClassSymbol* const target = name.starts_with("to") ? findBuiltinClass("scala." + name.substr(2)) : nullptr;
    if (target == nullptr || !isNumeric(target->type))
        return nullptr;
    return term(Term::Form::Convert, target->type, callee.range, {value});
}

Term* Checker::checkBinary(const Callee& callee, Argument& right, SourceRange range, Scope* scope,
                           const Type* expected) {
    Term* left = callee.receiver;
    const std::string& name = callee.name;
    const std::optional<Operator> operation = operatorNamed(name);
    if (name == "->" || name == "→") {
        const bool isGuided = hasRole(expected, ClassSymbol::Role::Tuple);
        Term* const value = checked(right, scope, isGuided ? expected->arguments.back() : m_types.unknown());
        return construct(tupleType({left->type, value->type}), {left, value}, range);
    }
    if (operation >= Operator::Equal) {
        Term* const other = checked(right, scope, m_types.unknown());
        return isNumeric(left->type) && isNumeric(other->type)
                   ? arithmetic(*operation, left, other, range)
                   : operationTerm(*operation, Kind::Object, m_types.boolean, left, other, range);
    }
    const bool isLogical = name == "&&" || name == "||";
    if ((isLogical && !isKnown(left->type)) ||
        (left->type == m_types.boolean && (isLogical || (operation && isBitwise(*operation))))) {
        left = adapt(left, m_types.boolean, scope);
        Term* const other = adapt(checked(right, scope, m_types.boolean), m_types.boolean, scope);
        if (!isLogical)
            return operationTerm(*operation, Kind::Int, m_types.boolean, left, other, range);
        Term* const settled = constant(name == "||", m_types.boolean);
        return term(Term::Form::If, m_types.boolean, range,
                    {left, name == "&&" ? other : settled, name == "&&" ? settled : other});
    }
    if (operation && isNumeric(left->type)) {
        Term* const other = checked(right, scope, m_types.unknown());
        if (other->type->form == Type::Form::Error)
            throw CompileError{};
        if (isNumeric(other->type) || !isKnown(other->type) || other->type == m_types.nothing)
            return arithmetic(*operation, left, other, range);
        if (name == "+" && other->type == m_types.string)
            return concatenate({left, other}, range);
        // As in `2 * BigInt(3)`.
        const auto hasOperator = [&](const Type* result) {
            return !isNumeric(result) && !findMembers(result, name, scope).empty();
        };
        if (Term* const promoted = findConversion(left, other->type, hasOperator, scope))
            return select(promoted, name, {other}, range, scope);
        failMismatch(other, left->type);
    }
    if (name != "+" || !isKnown(left->type) || functionLiteralIn(right.syntax))
        return nullptr;
    if (m_types.upperClass(left->type) == m_types.string)
        return concatenate({left, checked(right, scope, m_types.any)}, range);
    // Anything can be joined with a String, unless its own `+` takes one.
    Callee own = callee;
    own.candidates = findMembers(left->type, name, scope);
    if (!own.candidates.empty() && right.term == nullptr && right.syntax->kind == Expr::Kind::Tuple)
        return nullptr;
    if (!own.candidates.empty() && right.term == nullptr && right.syntax->notation == Expr::Notation::Infix &&
        right.syntax->target->name == "->")
        return nullptr;
    const Type* const added = checked(right, scope, m_types.unknown())->type;
    if (added->form == Type::Form::Error)
        throw CompileError{};
    if (added != m_types.string)
        return nullptr;
    const auto takesString = [&](const Candidate& candidate) {
        completeSignature(*candidate.symbol);
        ArgumentList list{{right}};
        return fitsShape(candidate, {&list, 1}, false) && isApplicable(own, candidate, list);
    };
    return std::any_of(own.candidates.begin(), own.candidates.end(), takesString)
               ? nullptr
               : concatenate({left, right.term}, range);
}

Term* Checker::checkCompanionCall(const Callee& callee, ArgumentList& list, Scope* scope, const Type* expected) {
    const ClassSymbol* const owner = m_types.upperClass(callee.receiver->type)->symbol;
    if (owner == nullptr || owner->builtin == nullptr)
        return nullptr;
    Callee target{.nameRange = callee.nameRange, .range = callee.range};
    ArgumentList arguments{{{.term = callee.receiver, .range = callee.receiver->range}}, list.range};
    if (callee.name == "#::" && (owner->name.ends_with(".LazyList") || owner->name.ends_with(".Stream"))) {
        target.name = "cons";
        target.receiver = constant({}, findBuiltinModule(owner->name)->type);
        arguments.arguments.insert(arguments.arguments.begin(), list.arguments[0]);
    } else if (callee.name == "to" && !findMembers(callee.receiver->type, "toList", scope).empty()) {
        target.name = "from";
        target.receiver = checked(list.arguments[0], scope, m_types.unknown());
    } else {
        return nullptr;
    }
    return callMember(target, {&arguments, 1}, scope, expected);
}

Term* Checker::checkIntrinsic(const Callee& callee, ArgumentLists& lists, Scope* scope, const Type* expected) {
    if (callee.name == "isInstanceOf" || callee.name == "asInstanceOf") {
        if (callee.typeArguments.size() != 1)
            fail(callee.range, translate("Checker", "`%1` takes %2 type arguments in square brackets, not %3.")
                                   .with(callee.name, 1, callee.typeArguments.size()));
        Term* const made = callee.name == "isInstanceOf" ? typeTest(callee.receiver, callee.typeArguments[0])
                                                         : cast(callee.receiver, callee.typeArguments[0]);
        made->range = m_isInTable ? SourceRange{} : callee.range;
        return made;
    }
    if (Term* const made = checkUnary(callee)) {
        if (!lists.empty() && lists[0].arguments.empty())
            lists = lists.subspan(1);
        return made;
    }
    if (lists.empty())
        return nullptr;
    const bool takesAnything = callee.name == "==" || callee.name == "!=" || callee.name == "->" ||
                               (callee.name == "+" && callee.receiver->type == m_types.string);
    if (takesAnything && lists[0].arguments.empty())
        lists[0].arguments.push_back({.term = unit()});
    if (takesAnything)
        tupleArguments(lists[0], scope);
    if (lists[0].arguments.size() != 1 || !lists[0].arguments[0].name.empty() || lists[0].arguments[0].isSplat)
        return nullptr;
    const Type* const wanted = lists.size() == 1 ? expected : m_types.unknown();
    Term* made = checkCompanionCall(callee, lists[0], scope, wanted);
    if (made == nullptr)
        made = checkBinary(callee, lists[0].arguments[0], lists[0].range, scope, wanted);
    if (made)
        lists = lists.subspan(1);
    return made;
}

} // namespace rddlab::scala
