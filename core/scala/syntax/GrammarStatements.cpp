#include "core/base/Phrase.h"
#include "core/scala/syntax/Grammar.h"
#include "core/scala/syntax/Parser.h"

#include <utility>

namespace rddlab::scala::syntax {

Grammar::Nested::Nested(Grammar& grammar) : m_grammar(grammar), m_siblingLinks(std::exchange(grammar.m_links, 0)) {
    if (++grammar.m_nesting > maxNesting)
        refuseUnsupported(grammar.m_tokens.peek().range,
                          translate("Syntax", "This code is nested more than %1 levels deep, which is rddlab's limit.")
                              .with(maxNesting),
                          translate("Syntax", "Give the inner parts names with val."));
}

Grammar::Nested::~Nested() {
    --m_grammar.m_nesting;
    m_grammar.m_links = std::max(m_grammar.m_links, m_siblingLinks);
}

void Grammar::addLink() {
    if (++m_links > maxChainLength)
        refuseUnsupported(
            m_tokens.peek().range,
            translate("Syntax", "This chain has more than %1 links, which is rddlab's limit.").with(maxChainLength),
            translate("Syntax", "Split it into several statements with val."));
}

void Grammar::closeList(std::string_view closer) {
    if (!m_tokens.accept(closer))
        m_tokens.failExpecting(translate("Syntax", "a comma or '%1'").with(closer));
}

void Grammar::script(std::vector<Expr*>& statements) {
    this->statements(Place::Block, statements);
    if (m_tokens.isAt("case"))
        failAt(m_tokens.peek().range,
               translate("Syntax", "A case belongs inside the braces of a match or a function."));
}

void Grammar::statements(Place place, std::vector<Expr*>& into) {
    const auto isAtEnd = [&] {
        return m_tokens.isAt(Token::Kind::End) || m_tokens.isAt("}") ||
               (m_tokens.isAt("case") && !m_tokens.isAtAny({"class", "object"}, 1));
    };
    while (!isAtEnd()) {
        if (m_tokens.acceptSeparator())
            continue;
        if (m_nesting == 0)
            m_statementColumn = m_tokens.here().column;
        statement(place, into);
        if (!isAtEnd() && !m_tokens.acceptSeparator())
            m_tokens.failExpecting(translate("Syntax", "the end of the statement"),
                                   translate("Syntax", "Look for a missing dot, comma or operator just before this."));
    }
}

void Grammar::statement(Place place, std::vector<Expr*>& into) {
    if (m_tokens.accept("import")) {
        do
            into.push_back(m_build.statement(importClause()));
        while (m_tokens.accept(","));
    } else if (m_tokens.isAt("package")) {
        packageClause(into);
    } else if (isAtDefinition() && !isAtFunction(place)) {
        definition(into);
    } else {
        into.push_back(expression(place));
    }
    if (m_nesting == 0 && !m_placeholders.empty()) {
        into.pop_back();
        failAt(m_placeholders.front().range, translate("Syntax", "This _ is not part of any function."),
               translate("Syntax", "An _ stands for a function's argument, as in map(_ + 1)."));
    }
}

void Grammar::packageClause(std::vector<Expr*>& into) {
    const SourcePosition begin = m_tokens.next().range.begin;
    if (m_tokens.isAt("object")) {
        definition(into);
        return;
    }
    Definition* package = m_arena.make(Definition::Kind::Package, {});
    do
        package->path.push_back(m_tokens.expectName().text);
    while (m_tokens.accept("."));
    package->range = m_tokens.rangeFrom(begin);
    into.push_back(m_build.statement(package));
    if (m_tokens.reaches("{")) {
        const Nested nested(*this);
        m_tokens.next();
        statements(Place::Block, into);
        m_tokens.expect("}");
    }
}

Definition* Grammar::importClause() {
    const SourcePosition begin = m_tokens.here();
    Definition* result = m_arena.make(Definition::Kind::Import, {});
    do {
        result->path.push_back(m_tokens.isAt("this") ? m_tokens.next().text : m_tokens.expectName().text);
        m_tokens.expect(".", translate("Syntax", "An import names a package and something in it, as in scala.math._"));
    } while (m_tokens.isAt(".", 1));
    if (m_tokens.accept("{"))
        result->selectors = listUntil("}", [&] { return importSelector(); });
    else
        result->selectors = {importSelector()};
    result->range = m_tokens.rangeFrom(begin);
    return result;
}

ImportSelector Grammar::importSelector() {
    const SourcePosition begin = m_tokens.here();
    const auto nameOrWildcard = [&] { return m_tokens.accept("_") ? "_" : m_tokens.expectName().text; };
    const std::string name = nameOrWildcard();
    const std::string alias = m_tokens.accept("=>") ? nameOrWildcard() : name;
    return {name, alias, m_tokens.rangeFrom(begin)};
}

} // namespace rddlab::scala::syntax
