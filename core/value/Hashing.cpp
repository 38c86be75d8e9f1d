#include "core/value/Hashing.h"

#include "core/value/Errors.h"
#include "core/value/Text.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace rddlab {

namespace {

std::int32_t foldedWords(std::int64_t bits) {
    return static_cast<std::int32_t>(bits ^ bits >> 32);
}

std::int32_t wholeNumberHash(std::int64_t number) {
    return number == static_cast<std::int32_t>(number) ? static_cast<std::int32_t>(number) : foldedWords(number);
}

std::int32_t realNumberHash(const Value& value) {
    constexpr double longLimit = 0x1p63;
    const double number = value.asDouble();
    if (number == longLimit)
        return foldedWords(std::numeric_limits<std::int64_t>::max());
    if (number >= -longLimit && number < longLimit && number == std::trunc(number))
        return wholeNumberHash(static_cast<std::int64_t>(number));
    const auto narrowed = static_cast<float>(number);
    return narrowed == number ? std::bit_cast<std::int32_t>(narrowed) : hashCodeOfAnyKind(value);
}

} // namespace

std::int32_t stringHash(std::string_view text) {
    std::uint32_t hash = 0;
    std::size_t offset = 0;
    // Four ASCII characters a step, whose products do not wait for each other.
    for (std::uint32_t word = 0; offset + sizeof word <= text.size(); offset += sizeof word) {
        std::memcpy(&word, text.data() + offset, sizeof word);
        if ((word & 0x80808080U) != 0)
            break;
        const std::uint32_t halves = (word & 0x00FF00FFU) * 31 + (word >> 8U & 0x00FF00FFU);
        hash = hash * (31 * 31 * 31 * 31) + (halves & 0xFFFFU) * (31 * 31) + (halves >> 16U);
    }
    while (offset < text.size())
        hash = 31 * hash + readUnit(text, offset);
    return static_cast<std::int32_t>(hash);
}

std::int32_t hashCodeOfAnyKind(const Value& value) {
    switch (value.kind()) {
    case Kind::Unit:
    case Kind::Null: return 0;
    case Kind::Boolean: return value.asBoolean() ? 1231 : 1237;
    case Kind::Char:
    case Kind::Byte:
    case Kind::Short:
    case Kind::Int: return value.asInt();
    case Kind::Long: return foldedWords(value.asLong());
    case Kind::Float:
        return std::isnan(value.asDouble()) ? 0x7fc00000
                                            : std::bit_cast<std::int32_t>(static_cast<float>(value.asDouble()));
    case Kind::Double: return std::isnan(value.asDouble()) ? 0x7ff80000 : foldedWords(value.asLong());
    case Kind::ShortString: return stringHash(value.text());
    default: checkStack(); return value.tryAs<Object>()->hashCode();
    }
}

std::int32_t scalaHashOfAnyKind(const Value& value) {
    if (value.kind() == Kind::Long)
        return wholeNumberHash(value.asLong());
    return value.isReal() ? realNumberHash(value) : hashCodeOfAnyKind(value);
}

} // namespace rddlab
