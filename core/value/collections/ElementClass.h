#pragma once

#include "core/value/Value.h"

#include <span>

namespace rddlab {

/// What an Array was made to hold, which shows when it prints: `[I@1b2c`. By default any object.
class ElementClass {
public:
    ElementClass() = default;
    /// By the name in the built-in table: "scala.Int", "java.lang.String", "scala.Tuple2".
    static ElementClass named(std::string_view className);
    /// For when no static type is known: the class that all of `elements` have.
    static ElementClass commonTo(std::span<const Value> elements);
    static ElementClass string() { return ElementClass(1); }

    /// The class of an Array of these.
    ElementClass arrayOf() const { return ElementClass(static_cast<std::uint16_t>(m_code + dimensionStep)); }
    /// `getClass.getName` of an Array of these: "[I", "[Ljava.lang.String;".
    std::string arrayName() const;
    /// What a new Array is filled with.
    Value zero() const;

    friend bool operator==(ElementClass, ElementClass) = default;

private:
    /// The low bits number the class's name and the high bits count dimensions.
    static constexpr std::uint16_t dimensionStep = 1U << 12U;

    explicit ElementClass(std::uint16_t code) : m_code(code) {}

    std::uint16_t m_code = 0;
};

} // namespace rddlab
