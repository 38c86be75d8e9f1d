#include "core/scala/eval/Compiler.h"

#include "core/base/Phrase.h"
#include "core/engine/Environment.h"
#include "core/value/Iterator.h"
#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"

namespace rddlab::scala {

namespace {

/// Where spark-shell cuts an echo.
constexpr std::size_t longestEcho = 800;

void appendEcho(std::string& out, const Value& value);

void appendEchoedElements(std::string& out, Iterator& elements, const char* separator) {
    const char* between = "";
    out += '(';
    for (Value element; out.size() <= longestEcho && elements.pull(element);)
        appendEcho(out.append(std::exchange(between, separator)), element);
    out += ')';
}

/// As `toString`, except that arrays show their elements, and that it stops early on a long sequence.
void appendEcho(std::string& out, const Value& value) {
    const Instance* const instance = value.tryAs<Instance>();
    if (instance && instance->info().shape == ClassInfo::Shape::Tuple) {
        const std::span<const Value> elements = instance->productElements();
        appendEchoedElements(out, *iterateOver({elements.begin(), elements.end()}), ",");
    } else if (const Sequence* const sequence = value.tryAs<Sequence>()) {
        appendEchoedElements(out.append(isArray(value) ? "Array" : sequence->traits().prefix), *iterate(value), ", ");
    } else if (value.isString() &&
               (value.text().empty() || value.text().starts_with(' ') || value.text().ends_with(' '))) {
        out.append("\"").append(value.text()).append("\"");
    } else {
        appendTo(out, value);
    }
}

std::string echoOf(const Symbol& symbol, const Value& value) {
    std::string text =
        fromUtf8((symbol.isMutable ? "var " : "val ") + symbol.name + ": " + qualifiedText(*symbol.type) + " =");
    std::string shown;
    appendEcho(shown, value);
    text.append(shown.find('\n') == std::string::npos ? " " : "\n").append(shown);
    std::u16string units = toUtf16(text);
    if (units.size() > longestEcho)
        units.replace(longestEcho - 3, std::u16string::npos, u"...");
    return fromUtf16(units);
}

class EchoNode final : public Node {
public:
    EchoNode(const Term& term, Operand value, engine::Environment& environment, bool prints)
        : m_term(term), m_value(value), m_environment(environment), m_prints(prints) {}
    Value eval(Frame& frame) const override {
        const Value value = m_value.eval(frame);
        std::string text;
        try {
            text = m_term.symbol ? echoOf(*m_term.symbol, value) : fromUtf8(value.text());
        } catch (const Thrown&) {
            // Unless the echo was asked for, a failing toString must not change how the script runs.
            if (m_prints)
                throw;
            return {};
        }
        if (m_prints)
            m_environment.print(text + "\n");
        if (m_term.symbol)
            m_environment.echoed(m_term.range, toUtf8(text));
        return {};
    }

private:
    const Term& m_term;
    Operand m_value;
    engine::Environment& m_environment;
    bool m_prints;
};

class StatementNode final : public BranchingNode<StatementNode> {
public:
    StatementNode(const SourceRange& range, Operand body, engine::Environment& environment)
        : m_range(range), m_body(body), m_environment(environment) {}
    template <typename Ask>
    auto visit(Frame& frame, Ask ask) const {
        m_environment.statementReached(m_range);
        return ask(m_body, frame);
    }
    void visitEach(const Lanes& lanes, auto ask) const {
        m_environment.statementReached(m_range);
        ask(m_body, lanes);
    }

private:
    const SourceRange& m_range;
    Operand m_body;
    engine::Environment& m_environment;
};

class NamingNode final : public Node {
public:
    NamingNode(const Symbol& symbol, Operand value, engine::Environment& environment)
        : m_name(symbol.name), m_typeText(symbol.type->text()), m_value(value), m_environment(environment) {}
    Value eval(Frame& frame) const override {
        Value value = m_value.eval(frame);
        m_environment.valueNamed(m_name, value, m_typeText);
        return value;
    }

private:
    std::string m_name;
    std::string m_typeText;
    Operand m_value;
    engine::Environment& m_environment;
};

class ShellNode final : public Node {
public:
    ShellNode(const Term& term, engine::Environment& environment) : m_term(term), m_environment(environment) {}
    Value eval(Frame&) const override {
        if (TaskScope::current()) {
            blame(m_term.range);
            throwJava(
                "java.lang.NullPointerException", nullptr,
                translate(
                    "Runtime",
                    "`%1` exists only on the driver, so a task cannot use it. Make the RDD outside, then `join` or broadcast.")
                    .with(m_term.symbol->name));
        }
        return m_term.symbol->form == Symbol::Form::ShellContext ? m_environment.shellContext()
                                                                 : m_environment.shellSession();
    }

private:
    const Term& m_term;
    engine::Environment& m_environment;
};

} // namespace

Operand Compiler::compileTracing(const Term& term, Position position) {
    if (term.form == Term::Form::Shell)
        return node<ShellNode>(term, m_environment);
    const bool isTracing = m_environment.isTracing();
    if (term.form == Term::Form::Echo)
        return isTracing || m_echoes ? node<EchoNode>(term, compile(*term.children[0]), m_environment, m_echoes)
                                     : constant({});
    const Operand inner = compile(*term.children[0], term.form == Term::Form::Statement ? position : Position::Value);
    if (term.form == Term::Form::Named)
        return node<NamingNode>(*term.symbol, inner, m_environment);
    return isTracing ? node<StatementNode>(term.range, inner, m_environment) : inner;
}

} // namespace rddlab::scala
