#include "core/value/collections/Lazy.h"

#include "core/value/Errors.h"
#include "core/value/Isolation.h"

#include <unordered_set>

namespace rddlab {

Ref<Iterator> mapStage(const Value& source, const Value* arguments) {
    return mapped(iterate(source), Ref<Function>(&arguments[0].as<Function>()));
}

View::View(CollectionKind kind, Stage stage, const Value& source, std::span<const Value> arguments)
    : Collection(kind), m_stage(stage), m_inputs{source} {
    // Far past what the JVM can walk, and still short enough to free by recursion.
    constexpr std::uint32_t deepestView = 100000;
    if (const View* const inner = source.tryAs<View>())
        m_depth = inner->m_depth + 1;
    if (m_depth > deepestView)
        throwStackOverflow();
    m_inputs.insert(m_inputs.end(), arguments.begin(), arguments.end());
}

Value View::over(const Value& source) const {
    return make<View>(m_collectionKind, m_stage, source, std::span(m_inputs).subspan(1));
}

std::size_t View::size() const {
    checkStack();
    return mapsPositions() ? source().as<Collection>().size() : Collection::size();
}

Value View::at(std::int64_t index) const {
    checkStack();
    return mapsPositions() ? m_inputs[1].as<Function>()(source().as<Collection>().at(index)) : Collection::at(index);
}

void View::appendTo(std::string& out) const {
    out.append(traits().prefix).append("(<not computed>)");
}

Ref<Iterator> View::iterator() const {
    checkStack();
    return m_stage(m_inputs.front(), m_inputs.data() + 1);
}

Value View::copied(Copier& copier) const {
    std::vector<Value> copies;
    if (!copier.copyIfAnyDiffers(m_inputs, copies))
        return Value::of(*this);
    return make<View>(m_collectionKind, m_stage, copies.front(), std::span(copies).subspan(1));
}

LazyCell::LazyCell(CollectionKind kind, Value source) : Collection(kind), m_head(std::move(source)) {}

LazyCell::LazyCell(CollectionKind kind, Value head, Value tailSource)
    : Collection(kind), m_state(State::Filled), m_head(std::move(head)),
      m_tail(make<LazyCell>(kind, std::move(tailSource))) {}

LazyCell::~LazyCell() {
    // In a loop, since freeing a long list by recursion could overflow the stack.
    while (m_tail && m_tail->isUnique())
        m_tail = std::exchange(m_tail->m_tail, nullptr);
}

void LazyCell::compute() {
    beforeMutation();
    checkStack();
    if (m_state == State::Computing)
        throwJava("java.lang.RuntimeException",
                  "LazyList evaluation depends on its own result (self-reference); see docs for more info");
    m_state = State::Computing;
    try {
        Value head;
        if (Iterator* const elements = m_head.tryAs<Iterator>()) {
            if (elements->pull(head))
                m_tail = make<LazyCell>(m_collectionKind, m_head);
        } else {
            const Value list = m_head.as<Function>()();
            if (const LazyCell& cell = list.as<LazyCell>(); !cell.isEmpty()) {
                head = cell.m_head;
                m_tail = cell.m_tail;
            }
        }
        m_head = std::move(head);
    } catch (...) {
        m_state = State::Waiting;
        throw;
    }
    m_state = m_tail ? State::Filled : State::Empty;
}

bool LazyCell::isEmpty() const {
    if (m_state < State::Empty)
        const_cast<LazyCell*>(this)->compute();
    return m_state == State::Empty;
}

Value LazyCell::tail() const {
    if (m_collectionKind == CollectionKind::Stream)
        m_tail->isEmpty();
    return m_tail;
}

void LazyCell::appendTo(std::string& out) const {
    out.append(traits().prefix).push_back('(');
    std::unordered_set<const LazyCell*> printed;
    const char* separator = "";
    const LazyCell* cell = this;
    for (; cell->m_state == State::Filled && printed.insert(cell).second; cell = cell->m_tail.get())
        rddlab::appendTo(out.append(std::exchange(separator, ", ")), cell->m_head);
    if (cell->m_state != State::Empty)
        out.append(separator).append(cell->m_state == State::Filled ? "<cycle>" : "<not computed>");
    out += ')';
}

Ref<Iterator> LazyCell::iterator() const {
    return makeIterator([cell = Ref<LazyCell>(this)](Value& element) mutable {
        if (cell->isEmpty())
            return false;
        element = cell->m_head;
        cell = cell->m_tail;
        return true;
    });
}

Value makeLazyList(CollectionKind kind, Value source) {
    Ref<LazyCell> list = make<LazyCell>(kind, std::move(source));
    if (kind == CollectionKind::Stream)
        list->isEmpty();
    return list;
}

} // namespace rddlab
