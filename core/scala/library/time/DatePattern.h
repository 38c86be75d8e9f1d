#pragma once

#include "core/scala/library/time/Moment.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala {

std::span<const std::string_view> monthNames();
/// From Monday.
std::span<const std::string_view> weekdayNames();

/// What a text said. Its fields are not yet checked or carried over.
struct DateFields {
    CivilDate date;
    std::int64_t hour = 0;
    std::int64_t minute = 0;
    std::int64_t second = 0;
    std::int64_t nano = 0;
    Ref<TimeZone> zone{};
    bool hasDate = false;
    bool hasTime = false;

    Moment reading() const;
    /// The JVM's words for the first field out of range; empty if there is none.
    std::string firstMistake() const;
};

/// A pattern such as "yyyy-MM-dd HH:mm", with English names.
class DatePattern {
public:
    /// SimpleDateFormat is Legacy, and DateTimeFormatter is Modern.
    enum class Dialect { Legacy, Modern };

    /// Throws IllegalArgumentException.
    DatePattern(std::string_view pattern, Dialect dialect);

    /// For a value that lacks a date or a time, throws UnsupportedTemporalTypeException if the pattern needs it.
    std::string format(const Moment& moment, bool hasDate = true, bool hasTime = true) const;
    /// Reads from the start. `offset` ends up after what was read, or where it went wrong.
    std::optional<DateFields> parse(std::string_view text, std::size_t& offset) const;

private:
    /// A run of one letter, or plain text if `letter` is 0.
    struct Part {
        char letter;
        std::size_t count;
        std::string text{};
    };

    std::string formatPart(const Part& part, const Moment& moment) const;
    std::optional<std::int64_t> readNumber(std::size_t partIndex, std::string_view text, std::size_t& offset) const;

    std::vector<Part> m_parts;
    Dialect m_dialect;
};

} // namespace rddlab::scala
