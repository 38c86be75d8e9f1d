#include "core/value/Value.h"

#include "core/base/Phrase.h"
#include "core/value/Errors.h"
#include "core/value/Hashing.h"

#include "core/value/Text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

namespace rddlab {

namespace {

template <typename Word>
std::uint64_t loadWord(const char* bytes) {
    Word word;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// Up to 8 bytes as a zero-padded word, by overlapping loads: a byte-wise copy would stall the read that follows.
std::uint64_t paddedWord(const char* bytes, std::size_t size) {
    if (size >= 4)
        return loadWord<std::uint32_t>(bytes) | loadWord<std::uint32_t>(bytes + size - 4) << 8 * (size - 4);
    if (size >= 2)
        return loadWord<std::uint16_t>(bytes) | loadWord<std::uint16_t>(bytes + size - 2) << 8 * (size - 2);
    return size == 0 ? 0 : loadWord<std::uint8_t>(bytes);
}

struct KindNames {
    std::string_view scala;
    std::string_view boxed;
};
constexpr std::array<KindNames, 11> kindNames{{
    {"scala.Unit", "scala.runtime.BoxedUnit"},
    {"scala.Null", "null"},
    {"scala.Boolean", "java.lang.Boolean"},
    {"scala.Char", "java.lang.Character"},
    {"scala.Byte", "java.lang.Byte"},
    {"scala.Short", "java.lang.Short"},
    {"scala.Int", "java.lang.Integer"},
    {"scala.Long", "java.lang.Long"},
    {"scala.Float", "java.lang.Float"},
    {"scala.Double", "java.lang.Double"},
    {"java.lang.String", "java.lang.String"},
}};

bool objectsAreEqual(const Value& a, const Value& b) {
    if (a.kind() == Kind::LongString)
        return b.kind() == Kind::LongString && a.text() == b.text();
    return a.tryAs<Object>()->equals(b);
}

} // namespace

Ref<LongString> LongString::of(std::string_view first, std::string_view second) {
    const std::size_t size = first.size() + second.size();
    if (size > static_cast<std::size_t>(std::numeric_limits<std::int32_t>::max()))
        throwJava("java.lang.OutOfMemoryError", "Required length exceeds implementation limit");
    auto* const string = ::new (allocateBlock(sizeof(LongString) + size)) LongString(static_cast<std::uint32_t>(size));
    char* const bytes = reinterpret_cast<char*>(string + 1);
    first.copy(bytes, first.size());
    second.copy(bytes + first.size(), second.size());
    string->m_isAscii = rddlab::isAscii(first) && (second.empty() || rddlab::isAscii(second));
    return Ref<LongString>::adopt(string);
}

std::string_view LongString::className() const {
    return "java.lang.String";
}

std::int32_t LongString::hashCode() const {
    return stringHash(text());
}

void LongString::destroy() noexcept {
    freeBlock(this, sizeof(LongString) + m_size);
}

Value::Value(std::string_view text) {
    const std::size_t size = text.size();
    if (size > shortStringCapacity) {
        *this = LongString::of(text);
        return;
    }
    m_tail = tailOf(Kind::ShortString) | static_cast<std::uint64_t>(size) << lengthShift;
    if (size <= 8) {
        m_bits = static_cast<std::int64_t>(paddedWord(text.data(), size));
    } else {
        m_bits = static_cast<std::int64_t>(loadWord<std::uint64_t>(text.data()));
        m_tail |= loadWord<std::uint64_t>(text.data() + size - 8) >> 8 * (16 - size);
    }
}

Value Value::joined(std::string_view first, std::string_view second) {
    const std::size_t size = first.size() + second.size();
    if (size > shortStringCapacity)
        return LongString::of(first, second);
    std::array<char, shortStringCapacity> bytes{};
    first.copy(bytes.data(), first.size());
    second.copy(bytes.data() + first.size(), second.size());
    return std::string_view(bytes.data(), size);
}

void throwBadCast(const Value& value, const char* wanted) {
    if (value.isNull())
        throwJava("java.lang.NullPointerException", nullptr,
                  translate("Runtime", "A value here is null. Test for null first, or wrap it in Option(...)."));
    throwJava("java.lang.ClassCastException", "class " + std::string(boxedClassNameOf(value)) + " cannot be cast to " +
                                                  (wanted ? std::string("class ") + wanted : "the class needed here"));
}

void appendTo(std::string& out, const Value& value) {
    switch (value.kind()) {
    case Kind::Unit: out += "()"; return;
    case Kind::Null: out += "null"; return;
    case Kind::Boolean: out += value.asBoolean() ? "true" : "false"; return;
    case Kind::Char: appendUnit(out, value.asChar()); return;
    case Kind::Byte:
    case Kind::Short:
    case Kind::Int:
    case Kind::Long: {
        std::array<char, 20> digits;
        out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value.asLong()).ptr);
        return;
    }
    case Kind::Float: appendFloat(out, static_cast<float>(value.asDouble())); return;
    case Kind::Double: appendDouble(out, value.asDouble()); return;
    case Kind::ShortString:
    case Kind::LongString: out += value.text(); return;
    default: checkStack(); value.tryAs<Object>()->appendTo(out);
    }
}

std::string toString(const Value& value) {
    std::string text;
    appendTo(text, value);
    return text;
}

std::string_view classNameOf(const Value& value) {
    return value.isObject() ? value.tryAs<Object>()->className()
                            : kindNames[static_cast<std::size_t>(value.kind())].scala;
}

std::string_view boxedClassNameOf(const Value& value) {
    return value.isObject() ? value.tryAs<Object>()->className()
                            : kindNames[static_cast<std::size_t>(value.kind())].boxed;
}

bool javaEquals(const Value& a, const Value& b) {
    if (a.isObject())
        return objectsAreEqual(a, b);
    return a.isIdenticalTo(b) ||
           (a.isReal() && a.kind() == b.kind() && std::isnan(a.asDouble()) && std::isnan(b.asDouble()));
}

bool scalaEquals(const Value& a, const Value& b) {
    if (a.isObject())
        return a.isIdenticalTo(b) || objectsAreEqual(a, b);
    if (!a.isNumber())
        return a.isIdenticalTo(b);
    if (a.isWhole() && b.isWhole())
        return a.asLong() == b.asLong();
    if (b.isNumber())
        return a.toDouble() == b.toDouble();
    // BigInt and BigDecimal equal the plain numbers.
    return b.kind() == Kind::Object && objectsAreEqual(b, a);
}

} // namespace rddlab
