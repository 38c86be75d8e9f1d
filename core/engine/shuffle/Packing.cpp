#include "core/engine/shuffle/Packing.h"

#include "core/value/Errors.h"
#include "core/value/Isolation.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

/// Whether an equal instance can stand in for it, because it has no identity that a script could see change.
bool isPlainData(const ClassInfo& info) {
    return (info.shape == ClassInfo::Shape::Tuple || info.shape == ClassInfo::Shape::CaseClass) && !info.isMutable &&
           info.isSerializable && !info.isStatic;
}

} // namespace

void PackedValues::seal() {
    if (!m_chunks.empty())
        m_chunks.back().size = m_next - m_chunks.back().bytes.get();
}

void PackedValues::addChunk(std::size_t atLeast) {
    // Most blocks of a shuffle with many partitions hold a few records, so chunks start small.
    constexpr std::size_t firstChunk = 64;
    constexpr std::size_t mostDoublings = 10;
    seal();
    const std::size_t size = std::max(atLeast, firstChunk << std::min(m_chunks.size(), mostDoublings));
    m_chunks.push_back({std::make_unique_for_overwrite<char[]>(size), 0});
    m_next = m_chunks.back().bytes.get();
    m_end = m_next + size;
}

void PackedValues::appendAnyKind(const Value& value) {
    switch (value.kind()) {
    case Kind::Long:
        if (value.asLong() == value.asInt())
            appendTagged(Tag::SmallLong, value.asInt());
        else
            appendTagged(Tag::Long, value.asLong());
        return;
    case Kind::Double: appendTagged(Tag::Double, value.asDouble()); return;
    case Kind::Null:
    case Kind::Unit:
    case Kind::Boolean:
    case Kind::Char: appendTagged(Tag::Plain, static_cast<std::uint32_t>(value.kind()) << 16U | value.asChar()); return;
    case Kind::ShortString: {
        const std::string_view text = value.text();
        text.copy(appendTagged(Tag::ShortText, static_cast<std::uint8_t>(text.size()), text.size()), text.size());
        return;
    }
    case Kind::LongString: {
        const std::string_view text = value.text();
        text.copy(appendTagged(Tag::Text, static_cast<std::uint32_t>(text.size()), text.size()), text.size());
        return;
    }
    default: appendObject(value);
    }
}

void PackedValues::appendObject(const Value& value) {
    const Instance* const instance = value.tryAs<Instance>();
    if (instance == nullptr || !isPlainData(instance->info())) {
        m_objects.push_back(Copier().copy(value));
        *claim(1) = static_cast<char>(m_objects.back().isIdenticalTo(value) ? Tag::Shared : Tag::Mutable);
        return;
    }
    checkStack();
    if (&instance->info() == &pairClass)
        *claim(1) = static_cast<char>(Tag::Pair);
    else
        appendTagged(Tag::Product, &instance->info());
    for (std::size_t index = 0; index < instance->fieldCount(); ++index)
        append(instance->field(index));
}

void PackedReader::openNextChunk() {
    const PackedValues::Chunk& chunk = m_values->m_chunks[m_nextChunk++];
    m_next = chunk.bytes.get();
    m_end = m_next + chunk.size;
}

Value PackedReader::readAnyKind(Tag tag) {
    switch (tag) {
    case Tag::Int: return take<std::int32_t>();
    case Tag::SmallLong: return std::int64_t{take<std::int32_t>()};
    case Tag::Long: return take<std::int64_t>();
    case Tag::Double: return take<double>();
    case Tag::ShortText: return readText(take<std::uint8_t>());
    case Tag::Text: return readText(take<std::uint32_t>());
    case Tag::Shared: return m_values->m_objects[m_nextObject++];
    case Tag::Mutable: return Copier().copy(m_values->m_objects[m_nextObject++]);
    case Tag::Pair: {
        Value first = read();
        return makePair(std::move(first), read());
    }
    case Tag::Product: {
        Ref<Instance> instance = Instance::blank(*take<const ClassInfo*>());
        for (Value& slot : std::span(instance->slots(), instance->fieldCount()))
            slot = read();
        return instance;
    }
    case Tag::Plain: break;
    }
    const auto bits = take<std::uint32_t>();
    switch (static_cast<Kind>(bits >> 16U)) {
    case Kind::Null: return nullptr;
    case Kind::Boolean: return (bits & 1U) != 0;
    case Kind::Char: return static_cast<char16_t>(bits);
    default: return {};
    }
}

} // namespace rddlab::engine
