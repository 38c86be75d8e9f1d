#include "core/value/Instance.h"
#include "core/value/Ordering.h"
#include "core/value/collections/TableKinds.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rddlab {

namespace {

/// A node of an AVL tree. Its children are the lower side and the higher.
struct SearchNode final : Object {
    SearchNode(Value nodeKey, Value nodeValue) : key(std::move(nodeKey)), value(std::move(nodeValue)) {}
    std::string_view className() const override { return "scala.collection.immutable.Tree"; }

    Value key;
    Value value;
    std::array<Ref<SearchNode>, 2> children;
    int height = 1;
};

int heightOf(const Ref<SearchNode>& node) {
    return node ? node->height : 0;
}

SearchNode& writableSearchNode(Ref<SearchNode>& node) {
    if (!node->isUnique())
        node = make<SearchNode>(*node);
    return *node;
}

void measureHeight(SearchNode& node) {
    node.height = 1 + std::max(heightOf(node.children[0]), heightOf(node.children[1]));
}

/// The child on `side` takes its parent's place.
void raiseChild(Ref<SearchNode>& link, bool side) {
    SearchNode& parent = writableSearchNode(link);
    Ref<SearchNode> child = std::move(parent.children[side]);
    parent.children[side] = std::move(writableSearchNode(child).children[!side]);
    measureHeight(parent);
    child->children[!side] = std::move(link);
    measureHeight(*child);
    link = std::move(child);
}

void rebalance(Ref<SearchNode>& link) {
    measureHeight(*link);
    const int lean = heightOf(link->children[1]) - heightOf(link->children[0]);
    if (std::abs(lean) < 2)
        return;
    const bool side = lean > 0;
    Ref<SearchNode>& child = link->children[side];
    if (heightOf(child->children[!side]) > heightOf(child->children[side]))
        raiseChild(child, !side);
    raiseChild(link, side);
}

void moveLowestInto(SearchNode& target, Ref<SearchNode>& link) {
    SearchNode& node = writableSearchNode(link);
    if (node.children[0]) {
        moveLowestInto(target, node.children[0]);
        return rebalance(link);
    }
    target.key = std::move(node.key);
    target.value = std::move(node.value);
    link = node.children[1];
}

/// Takes a tree out of its table while it changes, since a script's ordering could reach the table meanwhile.
struct DetachedRoot {
    explicit DetachedRoot(Ref<SearchNode>& place) : home(place), taken(std::move(place)) {}
    DetachedRoot(const DetachedRoot&) = delete;
    DetachedRoot& operator=(const DetachedRoot&) = delete;
    ~DetachedRoot() { home = std::move(taken); }

    Ref<SearchNode>& root() { return taken; }

    Ref<SearchNode>& home;
    Ref<SearchNode> taken;
};

class TreeTable final : public Table {
public:
    TreeTable(CollectionKind kind, Value ordering) : Table(kind), m_order(std::move(ordering)) {}

    std::size_t size() const override { return m_size; }
    Value ordering() const override { return m_order.ordering(); }
    Ref<Table> clone() const override { return make<TreeTable>(*this); }

    bool find(const Value& key, Value& value) const override {
        const Ref<SearchNode> root = m_root;
        for (const SearchNode* node = root.get(); node != nullptr;) {
            const int order = m_order.compare(key, node->key);
            if (order == 0) {
                value = node->value;
                return true;
            }
            node = node->children[order > 0].get();
        }
        return false;
    }

    Ref<EntryIterator> entries() const override {
        // Holding the root makes a later change copy its path, so the walk sees the tree as it is now.
        return makeEntryIterator(*this, [root = m_root, next = m_root.get(),
                                         pending = std::vector<SearchNode*>()](Value& key, Value& value) mutable {
            for (; next != nullptr; next = next->children[0].get())
                pending.push_back(next);
            if (pending.empty())
                return false;
            key = pending.back()->key;
            value = pending.back()->value;
            next = pending.back()->children[1].get();
            pending.pop_back();
            return true;
        });
    }

    Value at(std::int64_t index) const override {
        if (!m_root || static_cast<std::size_t>(index) != m_size - 1)
            return Table::at(index);
        const SearchNode* last = m_root.get();
        while (last->children[1])
            last = last->children[1].get();
        return isMap() ? makePair(last->key, last->value) : last->key;
    }

    bool put(const Value& key, Value value) override {
        const std::size_t before = m_size;
        putBelow(DetachedRoot(m_root).root(), key, value);
        return m_size != before;
    }

    bool remove(const Value& key) override {
        const std::size_t before = m_size;
        removeBelow(DetachedRoot(m_root).root(), key);
        return m_size != before;
    }

    void clear() override {
        m_root = nullptr;
        m_size = 0;
    }

private:
    void putBelow(Ref<SearchNode>& link, const Value& key, Value& value) {
        if (!link) {
            link = make<SearchNode>(key, std::move(value));
            ++m_size;
            return;
        }
        const int order = m_order.compare(key, link->key);
        SearchNode& node = writableSearchNode(link);
        if (order == 0)
            node.value = std::move(value);
        else
            putBelow(node.children[order > 0], key, value);
        rebalance(link);
    }

    void removeBelow(Ref<SearchNode>& link, const Value& key) {
        if (!link)
            return;
        const int order = m_order.compare(key, link->key);
        SearchNode& node = writableSearchNode(link);
        if (order != 0) {
            removeBelow(node.children[order > 0], key);
            return rebalance(link);
        }
        --m_size;
        if (!node.children[1]) {
            link = node.children[0];
            return;
        }
        moveLowestInto(node, node.children[1]);
        rebalance(link);
    }

    Comparator m_order;
    Ref<SearchNode> m_root;
    std::size_t m_size = 0;
};

} // namespace

Ref<Table> makeTreeTable(CollectionKind kind, Value ordering) {
    return make<TreeTable>(kind, std::move(ordering));
}

} // namespace rddlab
