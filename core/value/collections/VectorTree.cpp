#include "core/value/Isolation.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab {

namespace {

constexpr unsigned vectorBranchBits = 4;
constexpr std::size_t vectorBranches = std::size_t{1} << vectorBranchBits;

/// A long Vector that has been `updated`: a tree of short sequences, so that the next update copies only one path.
class VectorTree final : public Collection {
public:
    explicit VectorTree(std::span<const Value> elements) : Collection(CollectionKind::Vector), m_size(elements.size()) {
        while (vectorBranches << m_rootShift < m_size)
            m_rootShift += vectorBranchBits;
        m_root = nodeOf(elements, m_rootShift);
    }

    Value updated(std::size_t index, const Value& element) const {
        Ref<VectorTree> twin = make<VectorTree>(*this);
        Value* link = &twin->m_root;
        for (unsigned level = m_rootShift / vectorBranchBits + 1; level > 0; --level) {
            *link = Sequence::copyOf(CollectionKind::Vector, link->as<Sequence>().elements());
            link = &link->as<Sequence>().slots()[branchOf(index, level)];
        }
        *link = element;
        return twin;
    }

    std::size_t size() const override { return m_size; }
    Value at(std::int64_t index) const override {
        if (static_cast<std::size_t>(index) >= m_size)
            throwOutOfBounds(index);
        const Value* node = &m_root;
        for (unsigned level = m_rootShift / vectorBranchBits + 1; level > 0; --level)
            node = &node->as<Sequence>().elements()[branchOf(static_cast<std::size_t>(index), level)];
        return *node;
    }
    Ref<Iterator> iterator() const override {
        return makeIterator([tree = Ref<VectorTree>(this), index = std::size_t{0}](Value& element) mutable {
            if (index == tree->m_size)
                return false;
            element = tree->at(static_cast<std::int64_t>(index++));
            return true;
        });
    }
    Value copied(Copier& copier) const override {
        Ref<VectorTree> twin = make<VectorTree>(*this);
        twin->m_root = copier.copy(m_root);
        return twin->m_root.isIdenticalTo(m_root) ? Value::of(*this) : Value(twin);
    }

private:
    /// The leaves are at level 1.
    static std::size_t branchOf(std::size_t index, unsigned level) {
        return index >> (level - 1) * vectorBranchBits & (vectorBranches - 1);
    }
    static Value nodeOf(std::span<const Value> elements, unsigned shift) {
        if (shift == 0)
            return Sequence::copyOf(CollectionKind::Vector, elements);
        Ref<Sequence> node = Sequence::withRoom(CollectionKind::Vector, vectorBranches);
        const std::size_t perChild = std::size_t{1} << shift;
        for (std::size_t from = 0; from < elements.size(); from += perChild)
            node->append(
                nodeOf(elements.subspan(from, std::min(perChild, elements.size() - from)), shift - vectorBranchBits));
        return node;
    }

    std::size_t m_size;
    unsigned m_rootShift = 0;
    Value m_root;
};

} // namespace

Value updatedVector(const Value& vector, std::size_t index, const Value& element) {
    if (const VectorTree* const tree = vector.tryAs<VectorTree>())
        return tree->updated(index, element);
    const std::span<const Value> elements = vector.as<Sequence>().elements();
    if (elements.size() > vectorBranches * vectorBranches)
        return make<VectorTree>(elements)->updated(index, element);
    Ref<Sequence> copy = Sequence::copyOf(CollectionKind::Vector, elements);
    copy->slots()[index] = element;
    return copy;
}

} // namespace rddlab
