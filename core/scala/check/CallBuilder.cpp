#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/scala/types/Inference.h"
#include "core/value/Instance.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// What `super.toString` and its kin do where no parent in the script has them.
Native inheritedBody(std::string_view name) {
    if (name == "toString")
        return [](Call& call) -> Value {
            std::string text;
            call.self().as<Instance>().appendInheritedTo(text);
            return text;
        };
    if (name == "hashCode")
        return [](Call& call) -> Value { return call.self().as<Instance>().inheritedHashCode(); };
    if (name == "equals")
        return [](Call& call) -> Value { return call.self().as<Instance>().inheritedEquals(call[0]); };
    return nullptr;
}

bool isPlainSequence(const Type* type) {
    const std::string_view name = type ? type->className() : "";
    return name == "scala.Array" || name == "scala.collection.immutable.List" ||
           name.starts_with("scala.collection.immutable.Range");
}

Term* withoutView(Term* argument) {
    return argument->form == Term::Form::View ? argument->children[0] : argument;
}

} // namespace

/// Checks the arguments of one method clause by clause, infers its type arguments, and fills in what was left out.
class Checker::CallBuilder {
public:
    CallBuilder(Checker& checker, const Callee& callee, const Candidate& chosen, Scope* scope)
        : m_checker(checker), m_types(checker.m_types), m_callee(callee), m_chosen(chosen), m_method(*chosen.symbol),
          m_scope(scope), m_receiver(callee.receiver), m_range(callee.range),
          m_inference(m_types, m_method.typeParameters, chosen.bindings) {}

    Term* build(ArgumentLists lists, const Type* expected) {
        const Type* const declared = m_checker.typeOf(m_method);
        const bool passesTypesOn =
            m_method.typeParameters.empty() && m_method.clauses.empty() && !m_callee.typeArguments.empty();
        if (!passesTypesOn)
            fixTypeArguments();
        m_result = m_inference.open(declared);
        takeLists(lists, expected);
        if (!m_inference.solve())
            fail(m_callee.nameRange,
                 translate("Checker", "`%1` does not accept the types given to it here.").with(m_callee.name),
                 m_checker.signatureOf(m_chosen, receiverType()));
        m_result = m_checker.forReceiver(m_inference.solved(m_result), receiverType());
        m_checker.noteUse(m_callee.name, m_callee.nameRange, m_chosen, receiverType());

        const bool hasSpareParentheses = m_method.form == Symbol::Form::Method && m_method.clauses.empty() &&
                                         !lists.empty() && lists[0].arguments.empty() &&
                                         !hasRole(m_result, ClassSymbol::Role::Function);
        if (hasSpareParentheses && !passesTypesOn)
            consume(lists);
        Term* const called = finish();
        if (passesTypesOn)
            return m_checker.callMember(
                {"apply", m_callee.nameRange, m_callee.range, called, {}, m_callee.typeArguments}, lists, m_scope,
                expected);
        return m_checker.applyRest(called, lists, m_scope, expected);
    }

private:
    struct Slot {
        Symbol* parameter;
        bool isImplicit;
        std::vector<Term*> values{};
        bool isSplat = false;
    };

    const Type* receiverType() const { return m_callee.receiver ? m_callee.receiver->type : nullptr; }
    const Type* openType(const Symbol& parameter) {
        return m_checker.forReceiver(m_inference.open(parameter.type), receiverType());
    }
    Native nativeBody() const { return m_method.builtin ? m_method.builtin->body : nullptr; }

    void consume(ArgumentLists& lists) {
        m_range = lists[0].range;
        lists = lists.subspan(1);
    }

    void fixTypeArguments() {
        const std::vector<const Type*>& given = m_callee.typeArguments;
        if (!given.empty() && given.size() != m_method.typeParameters.size())
            fail(m_callee.range, translate("Checker", "`%1` takes %2 type arguments in square brackets, not %3.")
                                     .with(m_callee.name, m_method.typeParameters.size(), given.size()));
        for (std::size_t i = 0; i < given.size(); ++i)
            m_inference.fix(i, given[i]);
    }

    void takeLists(ArgumentLists& lists, const Type* expected) {
        const auto hintIfLast = [&](std::size_t listsLeft) {
            if (lists.size() == listsLeft && !m_method.typeParameters.empty() && isKnown(expected))
                m_inference.hint(m_checker.forReceiver(m_result, receiverType()), expected);
        };
        hintIfLast(0);
        for (const ParameterClause& clause : m_method.clauses) {
            const std::size_t first = m_slots.size();
            for (Symbol* parameter : clause.parameters)
                m_slots.push_back({parameter, clause.isImplicit});
            if (lists.empty() || (m_method.builtin && clause.parameters.empty() && !lists[0].arguments.empty()))
                continue;
            hintIfLast(1);
            std::vector<Argument>& arguments = lists[0].arguments;
            // The table leaves out ClassTag parameters, which a script may still pass.
            if (clause.isImplicit && m_method.builtin && arguments.size() > clause.parameters.size())
                arguments.resize(clause.parameters.size());
            if (!clause.isImplicit || !arguments.empty())
                takeArguments(clause, lists[0], std::span(m_slots).subspan(first));
            consume(lists);
            for (const Symbol* parameter : lists.empty() ? std::span<Symbol* const>() : std::span(clause.parameters))
                m_inference.fixKnownIn(openType(*parameter));
        }
    }

    void takeArguments(const ParameterClause& clause, ArgumentList& list, std::span<Slot> slots) {
        const auto positions = matchArguments(clause, list.arguments, m_chosen.isCopy);
        if (!positions)
            m_checker.failArguments(m_callee, m_chosen, &list);
        std::vector<Term*> values(list.arguments.size());
        // Functions come last, when the other arguments have settled the types of their parameters.
        for (const bool takesFunctions : {false, true}) {
            for (std::size_t i = 0; i < values.size(); ++i) {
                Argument& argument = list.arguments[i];
                const Type* const type = openType(*slots[(*positions)[i]].parameter);
                const bool isFunction =
                    !argument.term && (m_checker.functionParts(type) || functionLiteralIn(argument.syntax));
                if (values[i] == nullptr && isFunction == takesFunctions)
                    values[i] = takeArgument(argument, type);
            }
        }
        if (!std::ranges::is_sorted(*positions)) {
            // Named arguments run in the order of the text, after all that stands before them.
            if (m_receiver)
                m_receiver = m_checker.hoist(m_receiver, m_before);
            for (Slot& earlier : m_slots) {
                for (Term*& value : earlier.values)
                    runEarly(value, *earlier.parameter);
            }
            for (std::size_t i = 0; i < values.size(); ++i)
                runEarly(values[i], *slots[(*positions)[i]].parameter);
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            slots[(*positions)[i]].values.push_back(values[i]);
            slots[(*positions)[i]].isSplat = list.arguments[i].isSplat;
        }
    }

    void runEarly(Term*& value, const Symbol& parameter) {
        if (!parameter.isByName && value->form != Term::Form::Lambda)
            value = m_checker.hoist(value, m_before);
    }

    Term* takeArgument(Argument& argument, const Type* type) {
        if (argument.isSplat)
            type = m_checker.iterableOnceType(type);
        const Expr* const literal = argument.term ? nullptr : functionLiteralIn(argument.syntax);
        if (const auto parts = literal ? m_checker.functionParts(type) : std::nullopt) {
            for (std::size_t i = 0; i + 1 < parts->size(); ++i) {
                if (i >= literal->parameters.size() || literal->parameters[i].type == nullptr)
                    m_inference.fixKnownIn((*parts)[i]);
            }
        }
        const Type* const expectation = m_inference.expectation(type);
        Term* value = argument.term ? m_checker.convert(argument.term, expectation, m_scope)
                                    : m_checker.check(*argument.syntax, m_scope, expectation);
        value = value ? value : argument.term;
        if (!m_inference.accept(value->type, type))
            m_checker.failMismatch(value, m_inference.solved(type), &m_callee);
        return value;
    }

    Term* defaultFor(std::size_t index, const Type* type) {
        const Symbol& parameter = *m_slots[index].parameter;
        if (m_chosen.isCopy)
            return m_checker.select(m_receiver = m_checker.hoist(m_receiver, m_before), parameter.name, {}, {},
                                    m_scope);
        Scope* const scope = m_checker.newScope(m_method.scope);
        scope->types = m_method.bodyScope->types;
        if (parameter.defaultValue->kind != Expr::Kind::Literal) {
            // The default may use the receiver and earlier arguments, which must still run once and in order.
            const auto nameFor = [&](Term*& value) {
                Symbol* const name = m_checker.newSymbol(Symbol::Form::Local, "$argument", value->type);
                m_before.push_back(m_checker.store(*name, value, m_scope, Term::Form::Define));
                value = m_checker.variable(name, value->range);
                return name;
            };
            if (m_receiver && m_method.form == Symbol::Form::Method && m_method.owner) {
                scope->enclosingClass = m_method.owner;
                scope->self = nameFor(m_receiver);
            }
            for (Slot& earlier : std::span(m_slots).first(index)) {
                if (!earlier.parameter->isRepeated && !earlier.parameter->isByName)
                    scope->terms[earlier.parameter->name] = {nameFor(earlier.values[0])};
            }
        }
        // A default is written out at each call, so one that needs itself would never be finished.
        if (!m_checker.m_defaultsUnderway.insert(&parameter).second)
            fail(parameter.defaultValue->range,
                 translate("Checker", "This default value needs itself. Pass the argument in the call it makes."));
        Term* value = nullptr;
        const bool isSound =
            m_checker.guarded(scope, [&] { value = m_checker.check(*parameter.defaultValue, scope, type); });
        m_checker.m_defaultsUnderway.erase(&parameter);
        if (!isSound)
            throw CompileError{};
        value->range = {};
        return value;
    }

    void completeSlot(std::size_t index) {
        Slot& slot = m_slots[index];
        const Type* const type = m_inference.solved(openType(*slot.parameter));
        for (Term*& value : slot.values) {
            const Type* const wanted =
                slot.isSplat && &value == &slot.values.back() ? m_checker.iterableOnceType(type) : type;
            Term* const converted = m_checker.convert(value, wanted, m_scope);
            if (converted == nullptr)
                m_checker.failMismatch(value, wanted, &m_callee);
            value = converted;
        }
        if (slot.values.empty() && !slot.parameter->isRepeated) {
            Term* value = slot.isImplicit ? m_checker.findImplicit(type, m_callee.range, m_scope) : nullptr;
            if (value == nullptr && slot.isImplicit && slot.parameter->defaultValue == nullptr)
                m_checker.failNoImplicit(m_callee, type);
            slot.values = {value ? value : defaultFor(index, type)};
        }
        if (slot.parameter->isByName) {
            for (Term*& value : slot.values)
                value = m_checker.lambda({}, value, value->range);
        }
        if (slot.parameter->isRepeated && nativeBody() == nullptr)
            slot.values = {slot.isSplat
                               ? m_checker.select(slot.values.back(), "toSeq", {}, m_range, m_scope)
                               : m_checker.term(Term::Form::Pack, m_checker.seqType(type), m_range, slot.values)};
    }

    Term* finish() {
        if (m_method.form != Symbol::Form::Method && m_method.form != Symbol::Form::Constructor)
            return m_checker.reference(m_callee, m_method, m_result, m_range, m_scope);
        std::vector<Term*> arguments;
        std::size_t spread = 0;
        for (std::size_t i = 0; i < m_slots.size(); ++i)
            completeSlot(i);
        for (const Slot& slot : m_slots) {
            arguments.insert(arguments.end(), slot.values.begin(), slot.values.end());
            spread = slot.isSplat ? arguments.size() : spread;
        }
        Term* const called = nativeBody() ? nativeTerm(std::move(arguments), spread) : scalaTerm(std::move(arguments));
        return m_checker.sequence(std::move(m_before), called);
    }

    Term* nativeTerm(std::vector<Term*> arguments, std::size_t spread) {
        // A `for` loop runs in its method's own frame, where a `var` needs no box and `return` no exception.
        if (m_method.name == "foreach" && arguments[0]->form == Term::Form::Lambda && isPlainSequence(receiverType())) {
            const Routine& body = *arguments[0]->routine;
            Term* const loop = m_checker.term(Term::Form::ForEach, m_types.unit, m_range,
                                              {m_receiver, std::exchange(arguments[0]->routine->body, nullptr)});
            loop->symbol = body.parameters[0];
            return loop;
        }
        const bool hasSelf = m_method.form == Symbol::Form::Method && m_receiver;
        arguments.insert(arguments.begin(), hasSelf ? m_receiver : m_checker.unit());
        std::transform(arguments.begin(), arguments.end(), arguments.begin(), withoutView);
        const Native inherited = m_callee.superOf ? inheritedBody(m_method.name) : nullptr;
        Term* const made =
            m_checker.nativeCall(inherited ? inherited : nativeBody(), m_result, m_range, std::move(arguments));
        made->symbol = &m_method;
        made->classSymbol = m_callee.superOf;
        made->index = spread;
        made->site->name = m_method.name;
        made->site->nameRange = made->range.isKnown() ? m_callee.nameRange : SourceRange{};
        made->site->typeArguments = m_inference.solutions();
        if (isSparkName(made->site->receiverType->className()) || isSparkName(m_result->className()) ||
            m_method.name.starts_with("print"))
            ++m_checker.m_visibleCalls;
        return made;
    }

    Term* scalaTerm(std::vector<Term*> arguments) {
        ClassSymbol* const owner = m_method.owner;
        Term::Form form = owner ? Term::Form::Member : Term::Form::Call;
        if (m_method.form == Symbol::Form::Constructor) {
            if (owner->builtin && owner->builtin->representation && m_method.builtin == nullptr)
                return m_checker.construct(m_result, std::move(arguments), m_range);
            form = Term::Form::New;
        } else if (owner) {
            arguments.insert(arguments.begin(), m_receiver ? m_receiver : m_checker.thisOf(owner, m_scope));
            if (owner->role == ClassSymbol::Role::Function && m_method.name == "apply" && !m_callee.superOf)
                form = Term::Form::Apply;
            else if (m_callee.namesParent && owner->builtin == nullptr && !m_method.isAbstract)
                form = Term::Form::Call;
        }
        // The script's own are checked where they stand.
        if (owner && owner->builtin && form == Term::Form::New)
            m_checker.checkClass(*owner);
        if (m_method.builtin) {
            const int visibleCalls = m_checker.m_visibleCalls;
            m_checker.checkBody(m_method);
            m_checker.m_visibleCalls =
                visibleCalls + (m_receiver && isSparkName(m_receiver->type->className()) ? 1 : 0);
        }
        Term* const made = m_checker.term(form, m_result, m_range, std::move(arguments));
        made->symbol = &m_method;
        made->classSymbol = m_callee.superOf;
        return form == Term::Form::Member && m_method.isAbstract && owner->builtin && !m_callee.superOf
                   ? m_checker.callAbstractBuiltin(made, m_scope)
                   : made;
    }

    Checker& m_checker;
    TypeSystem& m_types;
    const Callee& m_callee;
    const Candidate& m_chosen;
    Symbol& m_method;
    Scope* m_scope;
    Term* m_receiver;
    SourceRange m_range;
    Inference m_inference;
    const Type* m_result = nullptr;
    std::vector<Slot> m_slots;
    std::vector<Term*> m_before;
};

Term* Checker::callCandidate(const Callee& callee, const Candidate& chosen, ArgumentLists lists, Scope* scope,
                             const Type* expected) {
    return CallBuilder(*this, callee, chosen, scope).build(lists, expected);
}

} // namespace rddlab::scala
