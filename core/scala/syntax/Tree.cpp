#include "core/scala/syntax/Tree.h"

#include <algorithm>
#include <deque>

namespace rddlab::scala::syntax {

namespace {

template <typename Node>
Node* appendNode(std::deque<Node>& nodes, typename Node::Kind kind, SourceRange range) {
    Node& node = nodes.emplace_back();
    node.kind = kind;
    node.range = range;
    return &node;
}

} // namespace

bool Modifiers::hasAnnotation(std::string_view name) const {
    return std::ranges::find(annotations, name) != annotations.end();
}

std::string joinedPath(std::span<const std::string> parts) {
    std::string path;
    for (const std::string& part : parts)
        path.append(path.empty() ? "" : ".").append(part);
    return path;
}

struct SyntaxArena::Nodes {
    std::deque<Expr> expressions;
    std::deque<Pattern> patterns;
    std::deque<TypeTree> types;
    std::deque<Definition> definitions;
};

SyntaxArena::SyntaxArena() : m_nodes(std::make_unique<Nodes>()) {}
SyntaxArena::SyntaxArena(SyntaxArena&&) noexcept = default;
SyntaxArena& SyntaxArena::operator=(SyntaxArena&&) noexcept = default;
SyntaxArena::~SyntaxArena() = default;

Expr* SyntaxArena::make(Expr::Kind kind, SourceRange range) {
    return appendNode(m_nodes->expressions, kind, range);
}

Pattern* SyntaxArena::make(Pattern::Kind kind, SourceRange range) {
    return appendNode(m_nodes->patterns, kind, range);
}

TypeTree* SyntaxArena::make(TypeTree::Kind kind, SourceRange range) {
    return appendNode(m_nodes->types, kind, range);
}

Definition* SyntaxArena::make(Definition::Kind kind, SourceRange range) {
    return appendNode(m_nodes->definitions, kind, range);
}

} // namespace rddlab::scala::syntax
