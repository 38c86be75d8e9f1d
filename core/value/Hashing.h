#pragma once

#include "core/value/Value.h"

namespace rddlab {

/// MurmurHash3's steps, from which Scala builds the hashes of products and collections.
namespace murmur {

constexpr std::uint32_t mixLast(std::uint32_t hash, std::uint32_t data) {
    return hash ^ (std::rotl(data * 0xcc9e2d51U, 15) * 0x1b873593U);
}
constexpr std::uint32_t mix(std::uint32_t hash, std::uint32_t data) {
    return std::rotl(mixLast(hash, data), 13) * 5U + 0xe6546b64U;
}
constexpr std::uint32_t avalanche(std::uint32_t hash) {
    hash = (hash ^ hash >> 16U) * 0x85ebca6bU;
    hash = (hash ^ hash >> 13U) * 0xc2b2ae35U;
    return hash ^ hash >> 16U;
}
constexpr std::uint32_t finish(std::uint32_t hash, std::uint32_t length) {
    return avalanche(hash ^ length);
}

} // namespace murmur

/// String.hashCode, of CESU-8.
std::int32_t stringHash(std::string_view text);

std::int32_t hashCodeOfAnyKind(const Value& value);
std::int32_t scalaHashOfAnyKind(const Value& value);

/// Java's `hashCode`, with 0 for null.
inline std::int32_t hashCode(const Value& value) {
    return value.kind() == Kind::Int ? value.asInt() : hashCodeOfAnyKind(value);
}
/// Scala's `##`, under which equal numbers of different types agree.
inline std::int32_t scalaHash(const Value& value) {
    return value.kind() == Kind::Int ? value.asInt() : scalaHashOfAnyKind(value);
}

} // namespace rddlab
