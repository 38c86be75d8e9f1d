#include "tests/core/SyntaxText.h"

#include "core/scala/syntax/Parser.h"
#include "core/value/Text.h"

namespace rddlab::test {

namespace {

namespace syntax = scala::syntax;

class TreePrinter {
public:
    template <typename Item>
    static std::string joined(const std::vector<Item>& items, const std::string& separator = ", ") {
        std::string result;
        for (const Item& item : items)
            result += (&item == items.data() ? "" : separator) + text(item);
        return result;
    }

private:
    template <typename Item>
    static std::string ifAny(const std::string& before, const std::vector<Item>& items, const std::string& after) {
        return items.empty() ? "" : before + joined(items) + after;
    }

    template <typename Node>
    static std::string ifAny(const std::string& before, const Node* node) {
        return node ? before + text(node) : "";
    }

    static std::string text(const std::string& name) { return name; }
    static std::string text(const syntax::ImportSelector& selector) { return selector.name + " as " + selector.alias; }
    static std::string text(const syntax::ParameterClause& clause) {
        return (clause.isImplicit ? "(implicit " : "(") + joined(clause.parameters) + ")";
    }
    static std::string text(const std::vector<syntax::Expr*>& arguments) { return "(" + joined(arguments) + ")"; }
    static std::string text(const syntax::Parent& parent) {
        return text(parent.type) + joined(parent.argumentLists, "");
    }
    static std::string text(const syntax::TypeParameter& parameter) {
        return parameter.name + ifAny(" <: ", parameter.upperBound) + ifAny(": ", parameter.contextBounds, "");
    }
    static std::string text(const syntax::Parameter& parameter) {
        return parameter.name + ifAny(parameter.isByName ? ": => " : ": ", parameter.type) +
               (parameter.isRepeated ? "*" : "") + ifAny(" = ", parameter.defaultValue);
    }
    static std::string text(const syntax::CaseClause& clause) {
        return "case " + text(clause.pattern) + ifAny(" if ", clause.guard) + " => " + text(clause.body);
    }

    static std::string text(const syntax::Literal& literal) {
        switch (literal.kind) {
            using enum syntax::Literal::Kind;
        case Unit: return "()";
        case Null: return "null";
        case Boolean: return literal.boolean ? "true" : "false";
        case Char: return "char" + std::to_string(literal.character);
        case Int: return std::to_string(literal.integer);
        case Long: return std::to_string(literal.integer) + "L";
        case Float: return QString::number(literal.real).toStdString() + "f";
        case Double: return QString::number(literal.real).toStdString() + "d";
        case String: return "<" + toUtf8(literal.text) + ">";
        case Symbol: return "'" + literal.text;
        }
        return {};
    }

    static std::string text(const syntax::TypeTree* type) {
        const std::string path = joined(type->qualifier, ".") + (type->qualifier.empty() ? "" : ".") + type->name;
        switch (type->kind) {
            using enum syntax::TypeTree::Kind;
        case Name: return path + ifAny("[", type->arguments, "]");
        case Tuple: return "(" + joined(type->arguments) + ")";
        case Function: return "Function[" + joined(type->arguments) + "]";
        case ByName: return "=> " + joined(type->arguments);
        case Repeated: return joined(type->arguments) + "*";
        case Wildcard: return "_" + ifAny(" <: ", type->upperBound);
        case Compound: return joined(type->arguments, " with ");
        case Singleton: return path + ".type";
        }
        return {};
    }

    static std::string text(const syntax::Pattern* pattern) {
        switch (pattern->kind) {
            using enum syntax::Pattern::Kind;
        case Wildcard: return "_";
        case Bind: return pattern->name + ifAny(" @ ", pattern->children, "");
        case Typed: return "_: " + text(pattern->type);
        case Literal: return text(pattern->literal);
        case Constant: return "`" + text(pattern->path) + "`";
        case Extractor: return text(pattern->path) + "(" + joined(pattern->children) + ")";
        case Tuple: return "(" + joined(pattern->children) + ")";
        case Alternative: return joined(pattern->children, " | ");
        case Rest: return "_*";
        }
        return {};
    }

    static std::string text(const syntax::Definition* definition) {
        static const std::array keywords{"val",   "var",   "val",    "var",  "def",    "def",
                                         "class", "trait", "object", "type", "import", "package"};
        return ifAny("@", definition->modifiers.annotations, " ") + (definition->modifiers.isCase ? "case " : "") +
               keywords.at(static_cast<std::size_t>(definition->kind)) + " " + definition->name +
               ifAny("", definition->pattern) + joined(definition->path, ".") +
               ifAny(".{", definition->selectors, "}") + ifAny("[", definition->typeParameters, "]") +
               joined(definition->clauses, "") + ifAny(": ", definition->type) + ifAny(" = ", definition->value) +
               (definition->hasDefaultValue ? " = _" : "") + ifAny(" extends ", definition->parents, "") +
               ifAny(" {", definition->members, "}");
    }

    static std::string text(const syntax::Expr* expr) {
        const std::string target = ifAny("", expr->target);
        const std::string body = ifAny("", expr->body);
        const std::string cases = "{" + joined(expr->cases, " ") + "}";
        switch (expr->kind) {
            using enum syntax::Expr::Kind;
        case Literal: return text(expr->literal);
        case Interpolated: return expr->name + "<" + joined(expr->parts, "|") + ">" + text(expr->arguments);
        case Name: return expr->name;
        case This: return "this";
        case Super: return "super";
        case Select: return target + "." + expr->name;
        case Apply: return target + text(expr->arguments);
        case TypeApply: return target + "[" + joined(expr->types) + "]";
        case Tuple: return text(expr->arguments);
        case Function: return "[" + joined(expr->parameters) + " => " + body + "]";
        case Cases: return cases;
        case MethodValue: return target + " _";
        case Splat: return target + ": _*";
        case Typed: return target + ": " + joined(expr->types);
        case Assign: return target + " = " + body;
        case Block: return "{" + joined(expr->statements, "; ") + "}";
        case If: return "if (" + text(expr->condition) + ") " + body + ifAny(" else ", expr->otherwise);
        case While: return "while (" + text(expr->condition) + ") " + body;
        case DoWhile: return "do " + body + " while (" + text(expr->condition) + ")";
        case Match: return target + " match " + cases;
        case Try: return "try " + body + " catch " + cases + ifAny(" finally ", expr->otherwise);
        case Return: return "return " + target;
        case Throw: return "throw " + target;
        case New: return "new " + text(expr->parent);
        case NewAnonymous: return "new " + text(expr->definition);
        case Definition: return text(expr->definition);
        }
        return {};
    }
};

} // namespace

QString parsedText(const QByteArray& source) {
    syntax::SyntaxArena arena;
    const syntax::ParsedScript parsed = syntax::parseScript(source.toStdString(), arena);
    if (parsed.diagnostics.empty())
        return QString::fromStdString(TreePrinter::joined(parsed.statements, "; "));
    const Diagnostic& first = parsed.diagnostics.front();
    return QString("%1:%2 ").arg(first.range.begin.line).arg(first.range.begin.column) +
           (first.severity == Severity::Unsupported ? "unsupported " : "") + QString::fromStdString(first.message);
}

} // namespace rddlab::test
