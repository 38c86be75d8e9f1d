#pragma once

// Values packed into bytes, as a shuffle block holds them. Numbers, strings, tuples and immutable case classes take a
// few bytes and no object; all else waits in a side table. Reading gives fresh values, as deserializing would, and
// touches no reference count that another thread uses.

#include "core/value/Value.h"

#include <cstring>
#include <memory>
#include <vector>

namespace rddlab::engine {

class PackedValues {
public:
    /// Throws NotSerializable.
    void append(const Value& value) {
        if (value.kind() == Kind::Int)
            appendTagged(Tag::Int, value.asInt());
        else
            appendAnyKind(value);
    }
    /// Call once, before reading.
    void seal();

private:
    friend class PackedReader;

    enum class Tag : std::uint8_t {
        Int,
        SmallLong,
        Long,
        Double,
        Plain,
        ShortText,
        Text,
        Pair,
        Product,
        Shared,
        Mutable
    };
    struct Chunk {
        std::unique_ptr<char[]> bytes;
        std::size_t size;
    };

    /// No item spans two chunks.
    char* claim(std::size_t size) {
        if (static_cast<std::size_t>(m_end - m_next) < size)
            addChunk(size);
        return std::exchange(m_next, m_next + size);
    }
    template <typename Payload>
    char* appendTagged(Tag tag, Payload payload, std::size_t extra = 0) {
        char* const item = claim(1 + sizeof payload + extra);
        item[0] = static_cast<char>(tag);
        std::memcpy(item + 1, &payload, sizeof payload);
        return item + 1 + sizeof payload;
    }
    void addChunk(std::size_t atLeast);
    void appendAnyKind(const Value& value);
    void appendObject(const Value& value);

    char* m_next = nullptr;
    char* m_end = nullptr;
    std::vector<Chunk> m_chunks;
    std::vector<Value> m_objects;
};

class PackedReader {
public:
    PackedReader() = default;
    explicit PackedReader(const PackedValues& values) : m_values(&values) {}

    /// The caller knows how many there are.
    Value read() {
        if (m_next == m_end)
            openNextChunk();
        const auto tag = static_cast<Tag>(*m_next++);
        return tag == Tag::Int ? Value(take<std::int32_t>()) : readAnyKind(tag);
    }

private:
    using Tag = PackedValues::Tag;

    template <typename Payload>
    Payload take() {
        Payload payload;
        std::memcpy(&payload, std::exchange(m_next, m_next + sizeof payload), sizeof payload);
        return payload;
    }
    void openNextChunk();
    Value readAnyKind(Tag tag);
    Value readText(std::size_t size) { return std::string_view(std::exchange(m_next, m_next + size), size); }

    const PackedValues* m_values = nullptr;
    const char* m_next = nullptr;
    const char* m_end = nullptr;
    std::size_t m_nextChunk = 0;
    std::size_t m_nextObject = 0;
};

} // namespace rddlab::engine
