#include "core/scala/eval/Node.h"

namespace rddlab::scala {

void Operand::evalEach(const Lanes& lanes, Value* results) const {
    checkStack();
    if (m_node)
        return m_node->evalEach(lanes, results);
    std::optional<Column<Value>> unused;
    peekEach(lanes, unused, [&](std::size_t lane, const Value& value) { results[lane] = value; });
}

void Operand::bitsEach(const Lanes& lanes, std::int64_t* results) const {
    checkStack();
    if (m_node)
        return m_node->bitsEach(lanes, results);
    std::optional<Column<Value>> unused;
    peekEach(lanes, unused, [&](std::size_t lane, const Value& value) { results[lane] = value.asLong(); });
}

void Operand::listEach(const Lanes& lanes, Listing& results) const {
    if (m_node)
        return m_node->listEach(lanes, results);
    evalEach(lanes, results.columns[0].data());
    lanes.forEach([&](std::size_t lane) { results.sizes[lane] = Listing::unopened; });
}

void boxEach(const Lanes& lanes, Kind kind, const std::int64_t* bits, Value* results) {
    lanes.forEach([&](std::size_t lane) { results[lane] = Value::ofBits(kind, bits[lane]); });
}

void runEach(const Node& statement, const Lanes& lanes, Value* results) {
    Column<std::int64_t> unused;
    statement.bitsEach(lanes, unused.data());
    lanes.forEach([&](std::size_t lane) { results[lane] = {}; });
}

void listEachOf(std::span<const Operand> elements, const Lanes& lanes, Listing& results) {
    for (std::size_t column = 0; column < elements.size(); ++column)
        elements[column].evalEach(lanes, results.columns[column].data());
    lanes.forEach([&](std::size_t lane) { results.sizes[lane] = static_cast<std::uint8_t>(elements.size()); });
}

} // namespace rddlab::scala
