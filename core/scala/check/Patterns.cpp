#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/scala/types/Inference.h"

namespace rddlab::scala {

namespace {

bool isRest(const syntax::Pattern& pattern) {
    return pattern.kind == syntax::Pattern::Kind::Rest ||
           (pattern.kind == syntax::Pattern::Kind::Bind && !pattern.children.empty() && isRest(*pattern.children[0]));
}

[[noreturn]] void failPartCount(const syntax::Pattern& pattern, const Type* input, std::size_t count) {
    fail(pattern.range, translate("Checker", "This pattern has %1 parts, but a `%2` has %3.")
                            .with(pattern.children.size(), input->text(), count));
}

} // namespace

std::vector<Case> Checker::checkCases(const std::vector<syntax::CaseClause>& clauses, const Type* input, Scope* scope,
                                      const Type* expected) {
    if (input->form == Type::Form::Error)
        throw CompileError{};
    std::vector<Case> cases;
    for (const syntax::CaseClause& clause : clauses) {
        Scope* const inner = newScope(scope);
        const Type* matched = input;
        Pattern* const pattern = checkPattern(*clause.pattern, matched, inner);
        Term* const guard = clause.guard ? checkAs(*clause.guard, inner, m_types.boolean) : nullptr;
        cases.push_back({pattern, guard, check(*clause.body, inner, expected)});
    }
    return cases;
}

Term* Checker::match(Term* input, std::vector<Case> cases, SourceRange range, Scope* scope, const Type* expected) {
    Term* const made = term(Term::Form::Match, nullptr, range, {input});
    made->cases = std::move(cases);
    std::vector<Term**> branches;
    for (Case& option : made->cases)
        branches.push_back(&option.body);
    made->type = unify(branches, expected, scope);
    return made;
}

Pattern* Checker::testPattern(const Type* tested) {
    ClassSymbol* const symbol = tested->form == Type::Form::Class ? tested->symbol : m_types.any->symbol;
    prepareTypeTest(symbol);
    return newPattern({.form = Pattern::Form::Test, .classSymbol = symbol});
}

Pattern* Checker::bindPattern(Symbol* symbol, Pattern* inner) {
    Pattern* const made = newPattern({.form = Pattern::Form::Bind, .symbol = symbol});
    if (inner && inner->form != Pattern::Form::Any)
        made->children = {inner};
    return made;
}

/// The type of a value of `input` that turns out to be a `tested`.
const Type* Checker::narrow(const Type* input, ClassSymbol& tested, SourceRange range) {
    if (const Type* const base = m_types.baseType(input, &tested))
        return base;
    const Type* const known = m_types.upperClass(input);
    if (known->form != Type::Form::Class || known == m_types.nothing || known == m_types.null)
        return m_types.erased(&tested);
    Inference inference(m_types, tested.completed().typeParameters);
    const Type* const open = inference.open(tested.type);
    const Type* const asInput = m_types.baseType(open, known->symbol);
    const auto isClosed = [](const ClassSymbol& symbol) { return symbol.isFinal || symbol.isCase || symbol.primitive; };
    const bool isTop = known == m_types.anyRef || hasRole(known, ClassSymbol::Role::Marker);
    if (asInput == nullptr && !isTop && (tested.isCase || (isClosed(tested) && isClosed(*known->symbol))))
        fail(range, translate("Checker", "This pattern can never match: the value is a `%1`.").with(input->text()),
             hasRole(known, ClassSymbol::Role::Tuple)
                 ? translate("Checker", "Give the pattern the same brackets as that type.").with()
                 : "");
    for (std::size_t i = 0; asInput && i < asInput->arguments.size(); ++i)
        inference.require(known->arguments[i], asInput->arguments[i]);
    return inference.solved(open);
}

Pattern* Checker::checkPattern(const syntax::Pattern& pattern, const Type*& input, Scope* scope) {
    using Written = syntax::Pattern::Kind;
    switch (pattern.kind) {
    case Written::Bind: {
        Pattern* const inner = pattern.children.empty() ? nullptr : checkPattern(*pattern.children[0], input, scope);
        Symbol* const symbol = newSymbol(Symbol::Form::Local, pattern.name, input, pattern.nameRange);
        scope->terms[pattern.name] = {symbol};
        noteUse(pattern.name, pattern.nameRange, {symbol}, nullptr);
        return bindPattern(symbol, inner);
    }
    case Written::Typed: {
        const Type* const written = forReceiver(resolveType(*pattern.type, scope), nullptr);
        const Type* const narrowed =
            written->form == Type::Form::Class ? narrow(input, *written->symbol, pattern.range) : written;
        input = isPartlyUnknown(written) ? narrowed : written;
        return testPattern(written);
    }
    case Written::Literal:
    case Written::Constant: {
        Term* const value = pattern.path ? check(*pattern.path, scope, m_types.unknown())
                                         : checkLiteral(pattern.literal, pattern.range);
        const auto isPlain = [&](const Type* type) { return primitiveOf(type) || type == m_types.string; };
        if (isPlain(input) && isPlain(value->type) && input != value->type &&
            !(isNumeric(input) && isNumeric(value->type)))
            failMismatch(value, input);
        return newPattern({.form = Pattern::Form::Equal, .term = value});
    }
    case Written::Extractor: return checkExtractor(pattern, input, scope);
    case Written::Tuple:
        return checkCaseClass(pattern, *tupleType(std::vector(pattern.children.size(), input), pattern.range)->symbol,
                              input, scope);
    case Written::Alternative: {
        Pattern* const made = newPattern({.form = Pattern::Form::Alternative});
        const Type* joined = m_types.nothing;
        for (const syntax::Pattern* option : pattern.children) {
            const Type* matched = input;
            // No variable of an alternative is visible, as it may not have been set.
            made->children.push_back(checkPattern(*option, matched, newScope(scope)));
            joined = m_types.join(joined, matched);
        }
        input = m_types.conforms(joined, input) ? joined : input;
        return made;
    }
    default: return newPattern({});
    }
}

Pattern* Checker::checkElements(const syntax::Pattern& pattern, std::size_t first, const Type* sequence, Scope* scope) {
    const Type* const held = elementTypeOf(sequence);
    Pattern* const made = newPattern({.form = Pattern::Form::Sequence});
    for (const syntax::Pattern* child : std::span(pattern.children).subspan(first)) {
        const Type* element = held ? held : m_types.unknown();
        if (!isRest(*child)) {
            made->children.push_back(checkPattern(*child, element, scope));
            continue;
        }
        Symbol* const whole = newSymbol(Symbol::Form::Local, "", sequence);
        Term* const count = constant(static_cast<std::int32_t>(made->children.size()), m_types.int32);
        Term* const rest =
            select(select(variable(whole), "drop", {count}, child->range, scope), "toSeq", {}, child->range, scope);
        const Type* restType = rest->type;
        Pattern* const inner = checkPattern(*child, restType, scope);
        made->hasRest = true;
        made->children.push_back(inner->form == Pattern::Form::Any
                                     ? inner
                                     : newPattern({Pattern::Form::Extract, whole, rest, nullptr, {inner}}));
    }
    return made;
}

Pattern* Checker::checkCaseClass(const syntax::Pattern& pattern, ClassSymbol& caseClass, const Type*& input,
                                 Scope* scope) {
    input = narrow(input, caseClass, pattern.range);
    Symbol& constructor = *caseClass.constructors.front();
    completeSignature(constructor);
    const std::vector<Symbol*>& elements = constructor.clauses.at(0).parameters;
    const bool isVariadic = !elements.empty() && elements.back()->isRepeated;
    if (isVariadic ? pattern.children.size() + 1 < elements.size() : pattern.children.size() != elements.size())
        failPartCount(pattern, input, elements.size());
    Pattern* const made = newPattern({.form = Pattern::Form::Fields, .classSymbol = &caseClass});
    for (std::size_t i = 0; i < elements.size(); ++i) {
        const Type* type = m_types.substitute(elements[i]->type, TypeSystem::bindingsOf(input));
        made->children.push_back(elements[i]->isRepeated ? checkElements(pattern, i, seqType(type), scope)
                                                         : checkPattern(*pattern.children[i], type, scope));
    }
    return made;
}

Pattern* Checker::checkExtractor(const syntax::Pattern& pattern, const Type*& input, Scope* scope) {
    Term* const extractor = check(*pattern.path, scope, m_types.unknown());
    if (extractor->type->form == Type::Form::Error)
        throw CompileError{};
    std::vector<Candidate> methods = findMembers(extractor->type, "unapply", scope);
    const bool isSequence = methods.empty();
    if (isSequence)
        methods = findMembers(extractor->type, "unapplySeq", scope);
    const ClassSymbol* const object = extractor->type->symbol;
    if (methods.empty() && object && object->module && object->companion && object->companion->isCase)
        return checkCaseClass(pattern, *object->companion, input, scope);
    if (!methods.empty())
        completeSignature(*methods[0].symbol);
    if (methods.empty() || requiredLists(*methods[0].symbol) != 1)
        fail(pattern.path->range,
             translate("Checker", "`%1` cannot be a pattern: it is not a case class and has no `unapply`.")
                 .with(pattern.path->name));

    const Type* const accepted = methods[0].symbol->clauses[0].parameters[0]->type;
    const bool needsTest =
        methods.size() == 1 && accepted->form == Type::Form::Class && !m_types.baseType(input, accepted->symbol);
    if (needsTest)
        input = narrow(input, *accepted->symbol, pattern.range);
    Symbol* const value = newSymbol(Symbol::Form::Local, "", input);
    Term* const result =
        select(extractor, methods[0].symbol->name, {variable(value, pattern.range)}, pattern.range, scope);

    const Type* const option = m_types.baseType(result->type, builtinClass("scala.Option"));
    const Type* content = option ? option->arguments[0] : result->type;
    Pattern* parts = nullptr;
    if (isSequence)
        parts = checkElements(pattern, 0, content, scope);
    else if (content == m_types.boolean && option == nullptr && pattern.children.empty())
        parts = newPattern({.form = Pattern::Form::Equal, .term = constant(true, m_types.boolean)});
    else if (pattern.children.size() == 1)
        parts = checkPattern(*pattern.children[0], content, scope);
    else if (hasRole(content, ClassSymbol::Role::Tuple))
        parts = checkCaseClass(pattern, *content->symbol, content, scope);
    else
        failPartCount(pattern, input, 1);
    if (option)
        parts =
            newPattern({.form = Pattern::Form::Fields, .classSymbol = builtinClass("scala.Some"), .children = {parts}});
    Pattern* const extraction = newPattern({Pattern::Form::Extract, value, result, nullptr, {parts}});
    if (!needsTest)
        return extraction;
    Pattern* const test = testPattern(accepted);
    test->children = {extraction};
    return test;
}

} // namespace rddlab::scala
