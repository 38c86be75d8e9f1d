#include "core/scala/eval/Compiler.h"

#include "core/scala/eval/TypeTest.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// A matcher for `test(value, frame)`.
template <typename Test>
class TestMatcher final : public Matcher {
public:
    explicit TestMatcher(Test test) : m_test(std::move(test)) {}
    bool matches(const Value& value, Frame& frame) const override { return m_test(value, frame); }

private:
    Test m_test;
};

/// Most parts of a tuple or case class pattern only name a field, so those are bound here without a call.
class FieldsMatcher final : public Matcher {
public:
    struct Part {
        std::uint32_t element;
        std::ptrdiff_t lentLocal;
        /// Null for a part that is only named.
        const Matcher* matcher;
    };
    FieldsMatcher(const ClassInfo* exactClass, TypeTest test, std::vector<Part> parts)
        : m_exactClass(exactClass), m_test(std::move(test)), m_parts(std::move(parts)) {}

    bool matches(const Value& value, Frame& frame) const override {
        const Instance* const instance = value.tryAs<Instance>();
        if (instance == nullptr ||
            (&instance->info() != m_exactClass && (instance->info().dispatchIndex == 0 || !m_test(value))))
            return false;
        const Value* const elements = instance->productElements().data();
        for (const Part& part : m_parts) {
            if (part.matcher == nullptr)
                elements[part.element].lendTo(&frame.local(part.lentLocal));
            else if (!part.matcher->matches(elements[part.element], frame))
                return false;
        }
        return true;
    }

private:
    const ClassInfo* m_exactClass;
    TypeTest m_test;
    std::vector<Part> m_parts;
};

bool matchesElements(const std::vector<const Matcher*>& parts, bool hasRest, const Value& value, Frame& frame) {
    if (value.isNull())
        return false;
    const std::size_t count = parts.size() - (hasRest ? 1 : 0);
    if (const Sequence* const sequence = value.tryAs<Sequence>(); sequence && !sequence->isGrowable() && !hasRest) {
        const auto fits = [&](const Matcher* part, Value element) { return part->matches(element, frame); };
        return std::ranges::equal(parts, sequence->elements(), fits);
    }
    const Ref<Iterator> elements = iterate(value);
    Value element;
    for (std::size_t i = 0; i < count; ++i) {
        if (!elements->pull(element) || !parts[i]->matches(element, frame))
            return false;
    }
    return hasRest ? parts.back()->matches(value, frame) : !elements->hasNext();
}

} // namespace

std::vector<CompiledCase> Compiler::compileCases(const Term& term, Position position) {
    std::vector<CompiledCase> cases;
    for (const Case& option : term.cases) {
        const Matcher* const pattern = compilePattern(*option.pattern, true);
        const std::optional<Formula> guard = option.guard ? std::optional(compileFormula(*option.guard)) : std::nullopt;
        cases.push_back({pattern, guard, compile(*option.body, position)});
    }
    return cases;
}

const Matcher* Compiler::compilePattern(const Pattern& pattern, bool isStable) {
    const auto matcher = [&](auto test) -> const Matcher* {
        return node<TestMatcher<decltype(test)>>(std::move(test));
    };
    const auto lend = [&](const Symbol& symbol) {
        const std::ptrdiff_t index = -static_cast<std::ptrdiff_t>(++m_unit.code->lentLocals);
        m_unit.places[&symbol] = {Frame::Locals, index};
        return index;
    };
    const auto compileChildren = [&](bool areStable) {
        std::vector<const Matcher*> children;
        for (const Pattern* child : pattern.children)
            children.push_back(compilePattern(*child, areStable));
        return children;
    };
    const auto onlyChild = [&] {
        return pattern.children.empty() ? nullptr : compilePattern(*pattern.children[0], isStable);
    };

    switch (pattern.form) {
    case Pattern::Form::Bind:
        if (isStable)
            return matcher([local = lend(*pattern.symbol), inner = onlyChild()](const Value& value, Frame& frame) {
                value.lendTo(&frame.local(local));
                return inner == nullptr || inner->matches(value, frame);
            });
        return matcher([place = placeOf(*pattern.symbol), inner = onlyChild()](const Value& value, Frame& frame) {
            const_cast<Value&>(place.slot(frame)) = value;
            return inner == nullptr || inner->matches(value, frame);
        });
    case Pattern::Form::Equal:
        return matcher([wanted = compile(*pattern.term)](const Value& value, Frame& frame) {
            Value holder;
            return scalaEquals(wanted.peek(frame, holder), value);
        });
    case Pattern::Form::Test:
        return matcher(
            [test = TypeTest(m_program, *pattern.classSymbol), inner = onlyChild()](const Value& value, Frame& frame) {
                return test(value) && (inner == nullptr || inner->matches(value, frame));
            });
    case Pattern::Form::Fields: {
        ClassSymbol& caseClass = *pattern.classSymbol;
        std::vector<FieldsMatcher::Part> parts;
        for (std::uint32_t i = 0; i < pattern.children.size(); ++i) {
            const Pattern& child = *pattern.children[i];
            const bool isFixed = isStable && !caseClass.fields[i]->isMutable;
            if (isFixed && child.form == Pattern::Form::Bind && child.children.empty())
                parts.push_back({i, lend(*child.symbol), nullptr});
            else if (child.form != Pattern::Form::Any)
                parts.push_back({i, 0, compilePattern(child, isFixed)});
        }
        const auto layout = m_layouts.find(&caseClass);
        const ClassInfo* const exact = layout != m_layouts.end() ? &layout->second.info
                                       : caseClass.builtin       ? caseClass.builtin->representation
                                                                 : nullptr;
        return node<FieldsMatcher>(exact, TypeTest(m_program, caseClass), std::move(parts));
    }
    case Pattern::Form::Extract: {
        const std::ptrdiff_t input = lend(*pattern.symbol);
        const Operand extract = compile(*pattern.term);
        return matcher([input, extract, result = newOwnedLocal(), inner = compileChildren(true)[0]](const Value& value,
                                                                                                    Frame& frame) {
            value.lendTo(&frame.local(input));
            return inner->matches(frame.local(result) = extract.eval(frame), frame);
        });
    }
    case Pattern::Form::Sequence:
        return matcher([parts = compileChildren(false), hasRest = pattern.hasRest](const Value& value, Frame& frame) {
            return matchesElements(parts, hasRest, value, frame);
        });
    case Pattern::Form::Alternative:
        return matcher([options = compileChildren(isStable)](const Value& value, Frame& frame) {
            return std::any_of(options.begin(), options.end(),
                               [&](const Matcher* option) { return option->matches(value, frame); });
        });
    default: return matcher([](const Value&, Frame&) { return true; });
    }
}

} // namespace rddlab::scala
