#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

#include <algorithm>

namespace rddlab::scala {

Term* Checker::check(const Expr& expr, Scope* scope, const Type* expected) {
    // A few lines can double a type again and again, and the work on it with it.
    constexpr std::size_t largestType = 5000;
    Term* const found = checkForm(expr, scope, expected);
    if (found->type->size > largestType)
        fail(expr.range,
             translate("Checker", "The type of this value has more than 5,000 parts, which is rddlab's limit."));

    Term* const converted = isKnown(expected) ? convert(found, expected, scope) : nullptr;
    return converted ? converted : found;
}

Term* Checker::checkAs(const Expr& expr, Scope* scope, const Type* wanted) {
    return adapt(check(expr, scope, wanted), wanted, scope);
}

Term* Checker::checkForm(const Expr& expr, Scope* scope, const Type* expected) {
    switch (expr.kind) {
    case Expr::Kind::Literal: return checkLiteral(expr.literal, expr.range);
    case Expr::Kind::Interpolated: return checkInterpolation(expr, scope);
    case Expr::Kind::This:
    case Expr::Kind::Super:
        return thisOf(enclosingClass(expr.kind == Expr::Kind::This ? expr.name : "", expr.range, scope), scope,
                      expr.range);
    case Expr::Kind::Name:
    case Expr::Kind::Select:
    case Expr::Kind::Apply:
    case Expr::Kind::TypeApply:
    case Expr::Kind::MethodValue: return checkCall(expr, scope, expected);
    case Expr::Kind::Tuple: return checkTuple(expr, scope, expected);
    case Expr::Kind::Function:
    case Expr::Kind::Cases:
        if (Term* const instance = checkAsSingleMethod(expr, scope, expected))
            return instance;
        return expr.kind == Expr::Kind::Function ? checkFunction(expr, scope, expected)
                                                 : checkCasesFunction(expr, scope, expected);
    case Expr::Kind::Splat:
        fail(expr.range, translate("Checker", "`: _*` can only pass a sequence to a repeated parameter."));
    case Expr::Kind::Typed: {
        const Type* const type = forReceiver(resolveType(*expr.types[0], scope), nullptr);
        return retyped(checkAs(*expr.target, scope, type), type);
    }
    case Expr::Kind::Assign: return checkAssignment(*expr.target, *expr.body, expr.range, scope);
    case Expr::Kind::Block:
    case Expr::Kind::Definition: {
        Scope* const inner = newScope(scope);
        Expr* const alone = const_cast<Expr*>(&expr);
        const auto statements = expr.kind == Expr::Kind::Block ? std::span(expr.statements) : std::span(&alone, 1);
        Term* const block = checkStatements(enter(statements, inner, nullptr), inner, expected);
        if (!block->range.isKnown() && !m_isInTable)
            block->range = statements.empty() ? expr.range : statements.back()->range;
        return block;
    }
    case Expr::Kind::If: return checkIf(expr, scope, expected);
    case Expr::Kind::While:
    case Expr::Kind::DoWhile: {
        Term* const condition = checkAs(*expr.condition, scope, m_types.boolean);
        Term* const loop =
            term(Term::Form::While, m_types.unit, expr.range, {condition, check(*expr.body, scope, m_types.unit)});
        loop->runsBodyFirst = expr.kind == Expr::Kind::DoWhile;
        return loop;
    }
    case Expr::Kind::Match: {
        Term* const input = check(*expr.target, scope, m_types.unknown());
        return match(input, checkCases(expr.cases, input->type, scope, expected), expr.range, scope, expected);
    }
    case Expr::Kind::Try: return checkTry(expr, scope, expected);
    case Expr::Kind::Return: return checkReturn(expr, scope);
    case Expr::Kind::Throw:
        return term(Term::Form::Throw, m_types.nothing, expr.range, {checkAs(*expr.target, scope, throwableType())});
    case Expr::Kind::New: return checkNew(expr, scope, expected);
    case Expr::Kind::NewAnonymous: return checkAnonymous(*expr.definition, expr.range, scope);
    }
    return unit();
}

Term* Checker::checkLiteral(const syntax::Literal& literal, SourceRange range) {
    using Written = syntax::Literal::Kind;
    switch (literal.kind) {
    case Written::Null: return constant(nullptr, m_types.null, range);
    case Written::Boolean: return constant(literal.boolean, m_types.boolean, range);
    case Written::Char: return constant(literal.character, m_types.character, range);
    case Written::Int: return constant(static_cast<std::int32_t>(literal.integer), m_types.int32, range);
    case Written::Long: return constant(literal.integer, m_types.int64, range);
    case Written::Float: return constant(static_cast<float>(literal.real), m_types.float32, range);
    case Written::Double: return constant(literal.real, m_types.float64, range);
    case Written::String: return constant(literal.text, m_types.string, range);
    case Written::Symbol: return newBuiltin("scala.Symbol", {literal.text}, range);
    default: return constant({}, m_types.unit, range);
    }
}

Term* Checker::newBuiltin(std::string_view className, const std::vector<std::string>& texts, SourceRange range) {
    ArgumentList list{.range = range};
    for (const std::string& text : texts)
        list.arguments.push_back({.term = constant(text, m_types.string), .range = range});
    return callConstructor(builtinClass(className)->type, false, {list}, range, m_root, m_types.unknown());
}

Term* Checker::checkInterpolation(const Expr& expr, Scope* scope) {
    const bool isFormat = expr.name == "f";
    if (!isFormat && expr.name != "s" && expr.name != "raw") {
        ArgumentList list = argumentsOf(expr.arguments, expr.range);
        return callMember(
            {expr.name, expr.range, expr.range, newBuiltin("scala.StringContext", expr.parts, expr.range)}, {&list, 1},
            scope, m_types.unknown());
    }
    std::vector<Term*> parts;
    std::string format = expr.parts[0];
    for (std::size_t i = 0; i < expr.parts.size(); ++i) {
        if (!isFormat && !expr.parts[i].empty())
            parts.push_back(constant(expr.parts[i], m_types.string));
        if (i == expr.arguments.size())
            break;
        Term* value = check(*expr.arguments[i], scope, isFormat ? m_types.unknown() : m_types.any);
        const std::string& after = expr.parts[i + 1];
        const bool hasSpecifier = after.starts_with('%') && !after.starts_with("%%") && !after.starts_with("%n");
        const std::size_t letter = after.find_first_not_of("%-+ #0123456789,.(<");
        const char conversion = isFormat && hasSpecifier && letter != std::string::npos ? after[letter] : 's';
        // Unlike `format`, the interpolator checks its numbers and widens them.
        if (std::string_view("feEgG").find(conversion) != std::string_view::npos && isNumeric(value->type))
            value = convertNumber(value, value->type == m_types.float32 ? value->type : m_types.float64);
        else if (conversion == 'd' && (primitiveOf(value->type) || value->type == m_types.string))
            value = adapt(value, m_types.int64, scope);
        parts.push_back(value);
        format += hasSpecifier ? after : "%s" + after;
    }
    if (!isFormat)
        return concatenate(std::move(parts), expr.range);
    // `format` ignores a spare argument, and with it this is a call even if nothing is embedded.
    if (parts.empty())
        parts.push_back(unit());
    return select(constant(format, m_types.string, expr.range), "format", std::move(parts), expr.range, scope);
}

Term* Checker::checkTuple(const Expr& expr, Scope* scope, const Type* expected) {
    const bool isGuided =
        hasRole(expected, ClassSymbol::Role::Tuple) && expected->arguments.size() == expr.arguments.size();
    std::vector<Term*> elements;
    std::vector<const Type*> types;
    for (const Expr* element : expr.arguments) {
        elements.push_back(check(*element, scope, isGuided ? expected->arguments[types.size()] : m_types.unknown()));
        types.push_back(elements.back()->type);
    }
    return construct(tupleType(std::move(types), expr.range), std::move(elements), expr.range);
}

const Type* Checker::unify(const std::vector<Term**>& branches, const Type* expected, Scope* scope) {
    const Type* type = m_types.nothing;
    for (Term** branch : branches)
        type = isKnown(expected) ? m_types.join(type, (*branch)->type) : m_types.weakJoin(type, (*branch)->type);
    const auto fits = [&](Term** branch) { return m_types.conforms((*branch)->type, expected); };
    if (!m_types.conforms(type, expected) && std::all_of(branches.begin(), branches.end(), fits)) {
        // Such as an Option and a List, where either is to be iterated.
        if (!hasRole(expected, ClassSymbol::Role::IterableOnce))
            return expected;
        const Type* element = m_types.nothing;
        for (Term** branch : branches) {
            if (const Type* const own = elementTypeOf((*branch)->type))
                element = m_types.join(element, own);
        }
        return iterableOnceType(element);
    }
    if (isNumeric(type)) {
        for (Term** branch : branches)
            *branch = adapt(*branch, type, scope);
    }
    return type;
}

Term* Checker::checkIf(const Expr& expr, Scope* scope, const Type* expected) {
    Term* const condition = checkAs(*expr.condition, scope, m_types.boolean);
    Term* whenTrue = check(*expr.body, scope, expected);
    Term* whenFalse = expr.otherwise ? check(*expr.otherwise, scope, expected) : constant({}, m_types.unit, expr.range);
    const Type* const type = unify({&whenTrue, &whenFalse}, expected, scope);
    return term(Term::Form::If, type, expr.range, {condition, whenTrue, whenFalse});
}

Term* Checker::checkTry(const Expr& expr, Scope* scope, const Type* expected) {
    Term* const made = term(Term::Form::Try, nullptr, expr.range, {check(*expr.body, scope, expected)});
    made->cases = checkCases(expr.cases, throwableType(), scope, expected);
    if (expr.otherwise)
        made->children.push_back(check(*expr.otherwise, scope, m_types.unit));
    std::vector<Term**> branches{made->children.data()};
    for (Case& handler : made->cases)
        branches.push_back(&handler.body);
    made->type = unify(branches, expected, scope);
    return made;
}

Term* Checker::checkReturn(const Expr& expr, Scope* scope) {
    const Symbol* const method = scope->method;
    if (method == nullptr || method->routine == nullptr)
        fail(expr.range, translate("Checker", "`return` can be used only inside a `def`."),
             translate("Checker", "A function's last expression is its result: leave `return` out."));
    if (method->type == nullptr)
        fail(
            expr.range,
            translate("Checker", "`%1` uses `return`, so its result type must be written.").with(method->name),
            translate("Checker", "Put the type before the `=`, as in `def %1(n: Int): Int = ...`.").with(method->name));
    const Type* const type = forReceiver(method->type, nullptr);
    Term* const value =
        expr.target ? checkAs(*expr.target, scope, type) : adapt(constant({}, m_types.unit, expr.range), type, scope);
    Term* const made = term(Term::Form::Return, m_types.nothing, expr.range, {value});
    made->routine = method->routine;
    if (made->routine->returnKey == nullptr)
        made->routine->returnKey = newSymbol(Symbol::Form::Local, "return", m_types.int64);
    return made;
}

} // namespace rddlab::scala
