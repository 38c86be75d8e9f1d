#include "core/base/Phrase.h"
#include "core/scala/syntax/Grammar.h"

#include <algorithm>
#include <array>
#include <utility>

namespace rddlab::scala::syntax {

namespace {

bool Modifiers::*modifierFlag(const Token& token) {
    using Entry = std::pair<std::string_view, bool Modifiers::*>;
    static constexpr auto flags = std::to_array<Entry>({{"abstract", &Modifiers::isAbstract},
                                                        {"case", &Modifiers::isCase},
                                                        {"final", &Modifiers::isFinal},
                                                        {"implicit", &Modifiers::isImplicit},
                                                        {"lazy", &Modifiers::isLazy},
                                                        {"override", &Modifiers::isOverride},
                                                        {"private", &Modifiers::isPrivate},
                                                        {"protected", &Modifiers::isProtected},
                                                        {"sealed", &Modifiers::isSealed}});
    if (token.kind != Token::Kind::Keyword)
        return nullptr;
    const auto* found =
        std::find_if(flags.begin(), flags.end(), [&](const Entry& entry) { return entry.first == token.text; });
    return found == flags.end() ? nullptr : found->second;
}

} // namespace

bool Grammar::isAtDefinition() const {
    return m_tokens.isAtAny({"val", "var", "def", "type", "class", "trait", "object", "@"}) ||
           modifierFlag(m_tokens.peek());
}

void Grammar::definition(std::vector<Expr*>& into) {
    const SourcePosition begin = m_tokens.here();
    const Modifiers written = modifiers();
    std::vector<Definition*> definitions;
    if (m_tokens.isAtAny({"val", "var"}))
        definitions = valueDefinitions();
    else if (m_tokens.accept("def"))
        definitions = {methodDefinition()};
    else if (m_tokens.accept("type"))
        definitions = {typeDefinition()};
    else if (m_tokens.isAtAny({"class", "trait", "object"}))
        definitions = {classDefinition(written)};
    else
        m_tokens.failExpecting(translate("Syntax", "val, var, def, class, trait or object"));
    for (Definition* each : definitions) {
        each->modifiers = written;
        each->range = m_tokens.rangeFrom(begin);
        into.push_back(m_build.statement(each));
    }
}

Modifiers Grammar::modifiers() {
    Modifiers result;
    while (true) {
        if (m_tokens.isAt("@")) {
            result.annotations.push_back(annotation());
        } else if (const auto flag = modifierFlag(m_tokens.peek())) {
            result.*flag = true;
            m_tokens.next();
            // `private[pkg]` is open to all of a one-file program.
            if (m_tokens.accept("[")) {
                if (!m_tokens.accept("this")) {
                    m_tokens.expectName();
                    result.*flag = false;
                }
                m_tokens.expect("]");
            }
        } else {
            return result;
        }
        m_tokens.skipLineBreaks();
    }
}

std::string Grammar::annotation() {
    m_tokens.expect("@");
    const TypeTree* name = simpleType();
    if (m_tokens.isAt("("))
        arguments();
    return name->name;
}

std::vector<Definition*> Grammar::valueDefinitions() {
    const bool isVariable = m_tokens.next().text == "var";
    std::vector<Pattern*> patterns;
    do
        patterns.push_back(declaredPattern());
    while (m_tokens.accept(","));
    TypeTree* declared = m_tokens.accept(":") ? type() : nullptr;
    Expr* value = nullptr;
    bool hasDefaultValue = false;
    if (!declared || patterns.front()->kind != Pattern::Kind::Bind || m_tokens.isAt("=")) {
        m_tokens.expect("=", translate("Syntax", "A value is defined as in: val total = 0"));
        hasDefaultValue = isVariable && declared && m_tokens.isAt("_") &&
                          (m_tokens.isAtAny({"\n", "\n\n", ";", "}"}, 1) || m_tokens.peek(1).kind == Token::Kind::End);
        if (hasDefaultValue)
            m_tokens.next();
        else
            value = expression();
    }
    std::vector<Definition*> definitions;
    for (Pattern* each : patterns) {
        Definition* definition = definitions.emplace_back(m_build.valueDefinition(each, value, {}, isVariable));
        if (definition->pattern && !value)
            failAt(each->range, translate("Syntax", "A pattern needs a value to take apart."));
        definition->type = declared;
        definition->hasDefaultValue = hasDefaultValue;
    }
    return definitions;
}

Definition* Grammar::namedDefinition(Definition::Kind kind) {
    const Token& name = kind == Definition::Kind::Constructor ? m_tokens.next() : m_tokens.expectName();
    Definition* result = m_arena.make(kind, {});
    result->name = name.text;
    result->nameRange = name.range;
    result->typeParameters = typeParameters();
    return result;
}

Definition* Grammar::methodDefinition() {
    Definition* result = namedDefinition(m_tokens.isAt("this") ? Definition::Kind::Constructor : Definition::Kind::Def);
    result->clauses = parameterClauses();
    if (m_tokens.accept(":"))
        result->type = type();
    if (m_tokens.accept("=")) {
        result->value = expression();
    } else if (!result->type) {
        result->type = m_arena.make(TypeTree::Kind::Name, result->nameRange);
        result->type->name = "Unit";
        if (m_tokens.reaches("{"))
            result->value = expression();
    }
    if (result->kind == Definition::Kind::Constructor && !result->value)
        m_tokens.failExpecting("'='");
    return result;
}

Definition* Grammar::typeDefinition() {
    Definition* result = namedDefinition(Definition::Kind::TypeAlias);
    TypeTree* unusedBound = nullptr;
    bounds(unusedBound, unusedBound);
    if (m_tokens.accept("="))
        result->type = type();
    return result;
}

Definition* Grammar::classDefinition(const Modifiers& modifiers) {
    const std::string& keyword = m_tokens.next().text;
    Definition* result = namedDefinition(keyword == "class"   ? Definition::Kind::Class
                                         : keyword == "trait" ? Definition::Kind::Trait
                                                              : Definition::Kind::Object);
    if (result->kind == Definition::Kind::Class) {
        if (m_tokens.isAtAny({"private", "protected"}))
            this->modifiers();
        result->clauses = parameterClauses();
        if (modifiers.isCase && result->clauses.empty())
            failAt(result->nameRange, translate("Syntax", "A case class needs a parameter list."),
                   translate("Syntax", "Add () after its name, or make it a case object."));
    }
    if (m_tokens.accept("extends") && !m_tokens.isAt("{"))
        result->parents = parents();
    if (m_tokens.reaches("{"))
        templateBody(*result);
    return result;
}

std::vector<ParameterClause> Grammar::parameterClauses() {
    std::vector<ParameterClause> clauses;
    while (m_tokens.reaches("(")) {
        m_tokens.next();
        const bool isImplicit = m_tokens.accept("implicit");
        clauses.push_back({listUntil(")", [&] { return parameter(); }), isImplicit});
    }
    return clauses;
}

Parameter Grammar::parameter() {
    const SourcePosition begin = m_tokens.here();
    Parameter result{.modifiers = modifiers()};
    if (m_tokens.isAtAny({"val", "var"}))
        result.field = m_tokens.next().text == "val" ? Parameter::Field::Val : Parameter::Field::Var;
    const Token& name = m_tokens.expectName();
    result.name = name.text;
    result.nameRange = name.range;
    if (!m_tokens.accept(":"))
        failAt(name.range, translate("Syntax", "The parameter %1 needs a type.").with(name.text),
               translate("Syntax", "Write the type after the name, as in %1: Int").with(name.text));
    TypeTree* declared = functionParameterType();
    result.isByName = declared->kind == TypeTree::Kind::ByName;
    result.isRepeated = declared->kind == TypeTree::Kind::Repeated;
    result.type = result.isByName || result.isRepeated ? declared->arguments.front() : declared;
    if (m_tokens.accept("="))
        result.defaultValue = expression();
    result.range = m_tokens.rangeFrom(begin);
    return result;
}

std::vector<Parent> Grammar::parents() {
    std::vector<Parent> result;
    do {
        Parent parent{simpleType()};
        while (m_tokens.isAt("("))
            parent.argumentLists.push_back(arguments());
        result.push_back(std::move(parent));
    } while (m_tokens.accept("with"));
    return result;
}

void Grammar::templateBody(Definition& owner) {
    const Nested nested(*this);
    m_tokens.expect("{");
    if ((m_tokens.isAtName() || m_tokens.isAtAny({"this", "_"})) && m_tokens.isAtAny({"=>", ":"}, 1)) {
        const Token& self = m_tokens.next();
        owner.selfName = isName(self) ? self.text : std::string();
        if (m_tokens.accept(":"))
            owner.type = infixType();
        m_tokens.expect("=>", translate("Syntax", "To define a field, start with val or var."));
    }
    statements(Place::Template, owner.members);
    m_tokens.expect("}");
}

} // namespace rddlab::scala::syntax
