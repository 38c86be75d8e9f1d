#pragma once

#include "core/value/Object.h"

#include <bit>
#include <cstring>
#include <type_traits>
#include <typeinfo>

// A Scala value in 16 bytes. Numbers and strings of up to 14 bytes sit in it; all else is a counted Object.
// Every whole number is kept sign-extended and a Float as the equal Double, so widening within either family is free.
// Strings are CESU-8 (see Text.h), and one that fits is always inline, so equal short strings have equal bits.

namespace rddlab {

class Function;
class Instance;

/// NullPointerException for null, else ClassCastException.
[[noreturn]] void throwBadCast(const Value& value, const char* wanted);

/// A string too long to sit in a Value; its bytes follow it.
class LongString final : public Object {
public:
    static Ref<LongString> of(std::string_view first, std::string_view second = {});

    std::string_view text() const { return {reinterpret_cast<const char*>(this + 1), m_size}; }
    bool isAscii() const { return m_isAscii; }
    /// The `size` bytes from `offset`. Quicker than making a Value of the view, since its size takes no branch.
    Value part(std::size_t offset, std::size_t size) const;
    std::string_view className() const override;
    std::int32_t hashCode() const override;

private:
    explicit LongString(std::uint32_t size) : Object(Kind::LongString), m_size(size) {}
    void destroy() noexcept override;

    std::uint32_t m_size;
    bool m_isAscii = false;
};

class Value {
public:
    static constexpr std::size_t shortStringCapacity = 14;

    /// Unit.
    Value() = default;
    Value(std::nullptr_t) : Value(Kind::Null, 0) {}
    Value(std::same_as<bool> auto truth) : Value(Kind::Boolean, truth) {}
    Value(char16_t unit) : Value(Kind::Char, unit) {}
    Value(std::int8_t number) : Value(Kind::Byte, number) {}
    Value(std::int16_t number) : Value(Kind::Short, number) {}
    Value(std::int32_t number) : Value(Kind::Int, number) {}
    Value(std::int64_t number) : Value(Kind::Long, number) {}
    Value(float number) : Value(Kind::Float, std::bit_cast<std::int64_t>(static_cast<double>(number))) {}
    Value(double number) : Value(Kind::Double, std::bit_cast<std::int64_t>(number)) {}
    Value(char) = delete;
    /// A String, from CESU-8.
    Value(std::string_view text);
    Value(const std::string& text) : Value(std::string_view(text)) {}
    Value(const char* text) : Value(std::string_view(text)) {}
    /// An empty Ref gives null.
    template <typename T>
    Value(Ref<T> ref) : Value(nullptr) {
        if (const Object* object = ref.leak()) {
            m_bits = reinterpret_cast<std::intptr_t>(object);
            m_tail = tailOf(object->kind()) | countedBit;
        }
    }
    /// A Boolean or number, from what `asLong` gives for it.
    static Value ofBits(Kind kind, std::int64_t bits) { return {kind, bits}; }
    static Value of(const Object& object) { return Ref<Object>(&object); }
    /// Neither counts nor keeps alive: for an object that outlives the value and all its copies.
    static Value uncounted(const Object& object) {
        object.publish();
        return {object.kind(), reinterpret_cast<std::intptr_t>(&object)};
    }
    /// The two strings, joined.
    static Value joined(std::string_view first, std::string_view second);

    Value(const Value& other) : m_bits(other.m_bits), m_tail(other.m_tail) {
        if (isCounted())
            pointer()->retain();
    }
    Value(Value&& other) noexcept : m_bits(other.m_bits), m_tail(std::exchange(other.m_tail, 0)) {}
    Value& operator=(const Value& other) { return *this = Value(other); }
    Value& operator=(Value&& other) noexcept {
        const std::int64_t bits = other.m_bits;
        const std::uint64_t tail = std::exchange(other.m_tail, 0);
        const Object* const old = isCounted() ? pointer() : nullptr;
        m_bits = bits;
        m_tail = tail;
        if (old)
            old->release();
        return *this;
    }
    ~Value() {
        if (isCounted())
            pointer()->release();
    }

    Kind kind() const { return static_cast<Kind>(m_tail >> kindShift & 0x7FU); }
    bool isUnit() const { return kind() == Kind::Unit; }
    bool isNull() const { return kind() == Kind::Null; }
    /// Char, Byte, Short, Int or Long.
    bool isWhole() const { return kind() >= Kind::Char && kind() <= Kind::Long; }
    bool isReal() const { return kind() == Kind::Float || kind() == Kind::Double; }
    bool isNumber() const { return kind() >= Kind::Char && kind() <= Kind::Double; }
    bool isString() const { return kind() == Kind::ShortString || kind() == Kind::LongString; }
    /// Points at an Object, as a long string does too.
    bool isObject() const { return kind() >= Kind::LongString; }

    // Unchecked, for when the static type is known. Null reads as zero, as it does on the JVM.
    bool asBoolean() const { return m_bits != 0; }
    char16_t asChar() const { return static_cast<char16_t>(m_bits); }
    std::int32_t asInt() const { return static_cast<std::int32_t>(m_bits); }
    /// Any whole number; of a Float or Double, the bits.
    std::int64_t asLong() const { return m_bits; }
    /// A Float or Double.
    double asDouble() const { return std::bit_cast<double>(m_bits); }
    /// Any number, widened.
    double toDouble() const { return isReal() ? asDouble() : static_cast<double>(m_bits); }

    /// Checked. A short string's bytes are inside this Value: the view lasts only while it stays where it is.
    std::string_view text() const& {
        if (kind() == Kind::ShortString)
            return {reinterpret_cast<const char*>(this), static_cast<std::size_t>(m_tail >> lengthShift & 0xFFU)};
        if (kind() != Kind::LongString)
            throwBadCast(*this, "java.lang.String");
        return static_cast<const LongString*>(pointer())->text();
    }
    std::string_view text() const&& = delete;
    /// Of a string: whether each byte is one UTF-16 unit, so that indexing is direct.
    bool isAscii() const {
        if (kind() == Kind::LongString)
            return static_cast<const LongString*>(pointer())->isAscii();
        return ((static_cast<std::uint64_t>(m_bits) | m_tail) & 0x8080808080808080U) == 0;
    }

    /// The object if it is a T, else null. Quick for Instance, Function, Iterator and final classes.
    template <typename T>
    T* tryAs() const {
        if constexpr (std::is_same_v<T, Instance>)
            return kind() == Kind::Instance ? static_cast<T*>(pointer()) : nullptr;
        else if constexpr (std::is_same_v<T, Function>)
            return kind() == Kind::Function ? static_cast<T*>(pointer()) : nullptr;
        else if constexpr (std::is_same_v<T, Iterator>)
            return kind() == Kind::Iterator ? static_cast<T*>(pointer()) : nullptr;
        else if constexpr (std::is_same_v<T, Object>)
            return isObject() ? pointer() : nullptr;
        else if constexpr (std::is_final_v<T>)
            return isObject() && &typeOf(*pointer()) == &typeid(T) ? static_cast<T*>(pointer()) : nullptr;
        else
            return isObject() ? dynamic_cast<T*>(pointer()) : nullptr;
    }
    /// Checked: throws NullPointerException or ClassCastException.
    template <typename T>
    T& as() const {
        T* const object = tryAs<T>();
        if (object == nullptr)
            throwBadCast(*this, nullptr);
        return *object;
    }
    /// As `as`, for an object that is about to change.
    template <typename T>
    T& mutate() const {
        T& object = as<T>();
        object.beforeMutation();
        return object;
    }

    /// The same number, the same short string or the same object.
    bool isIdenticalTo(const Value& other) const {
        return m_bits == other.m_bits && ((m_tail ^ other.m_tail) & ~countedBit) == 0;
    }
    bool isOnlyReference() const { return isCounted() && pointer()->isUnique(); }
    /// A quick hash for `isIdenticalTo`, whose high bits are the best.
    std::uint64_t scrambledBits() const {
        constexpr std::uint64_t golden = 0x9E3779B97F4A7C15U;
        const std::uint64_t both = static_cast<std::uint64_t>(m_bits) + m_tail * golden;
        return (both ^ both >> 32U) * golden;
    }
    /// Writes an uncounted alias over `slot`, which is then never destroyed. Copies made from it count as usual.
    void lendTo(Value* slot) const {
        slot->m_bits = m_bits;
        slot->m_tail = m_tail;
    }

private:
    friend class LongString;

    static_assert(std::endian::native == std::endian::little);
    static constexpr unsigned lengthShift = 48;
    static constexpr unsigned kindShift = 56;
    static constexpr std::uint64_t countedBit = std::uint64_t{1} << 63U;

    Value(Kind kind, std::int64_t bits) : m_bits(bits), m_tail(tailOf(kind)) {}
    static constexpr std::uint64_t tailOf(Kind kind) { return static_cast<std::uint64_t>(kind) << kindShift; }
    static const std::type_info& typeOf(const Object& object) { return typeid(object); }
    bool isCounted() const { return (m_tail & countedBit) != 0; }
    Object* pointer() const { return reinterpret_cast<Object*>(m_bits); }

    std::int64_t m_bits = 0;
    std::uint64_t m_tail = 0;
};

inline Value LongString::part(std::size_t offset, std::size_t size) const {
    if (size > Value::shortStringCapacity)
        return text().substr(offset, size);
    // The bytes that end where the part does lie inside this object, as its header comes before the text.
    __uint128_t bytes = 0;
    static_assert(sizeof(LongString) >= sizeof bytes);
    std::memcpy(&bytes, reinterpret_cast<const char*>(this) + sizeof(LongString) + offset + size - sizeof bytes,
                sizeof bytes);
    bytes = bytes >> 8U >> 8 * (sizeof bytes - 1 - size);
    Value string(Kind::ShortString, static_cast<std::int64_t>(bytes));
    string.m_tail |= static_cast<std::uint64_t>(bytes >> 64U) | size << Value::lengthShift;
    return string;
}

/// Room for values that are only lent (`Value::lendTo`), such as the arguments of a call.
template <std::size_t Count>
union LentValues {
    LentValues() {}
    ~LentValues() {}
    Value values[Count];
};

/// `toString`, in CESU-8; null gives "null".
void appendTo(std::string& out, const Value& value);
std::string toString(const Value& value);

/// The class in the built-in table, or the script's own: "scala.Int", "java.lang.String", "scala.Tuple2".
std::string_view classNameOf(const Value& value);
/// As `getClass.getName` on the boxed value: "java.lang.Integer".
std::string_view boxedClassNameOf(const Value& value);

/// Java's `equals`: 1 differs from 1L, and NaN equals NaN.
bool javaEquals(const Value& a, const Value& b);
/// Scala's `==`: 1 equals 1L and 1.0.
bool scalaEquals(const Value& a, const Value& b);

} // namespace rddlab
