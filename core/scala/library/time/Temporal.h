#pragma once

#include "core/scala/library/time/DatePattern.h"
#include "core/value/Ordering.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace rddlab::scala {

/// In the order of their size.
enum class TimeUnit { Nanos, Micros, Millis, Seconds, Minutes, Hours, HalfDays, Days, Weeks, Months, Years };

inline constexpr std::array<std::string_view, 11> timeUnitNames{
    "Nanos", "Micros", "Millis", "Seconds", "Minutes", "Hours", "HalfDays", "Days", "Weeks", "Months", "Years"};

/// A LocalDate, LocalTime, LocalDateTime, Instant or ZonedDateTime.
class Temporal final : public ComparableObject {
public:
    enum class Form { LocalDate, LocalTime, LocalDateTime, Instant, ZonedDateTime };

    /// Keeps of `moment` what the form has.
    Temporal(Form form, const Moment& moment);
    /// Throws DateTimeParseException. Without a pattern the text is ISO 8601.
    static Value parse(Form form, std::string_view text, const DatePattern* pattern);

    Form form() const { return m_form; }
    const Moment& moment() const { return m_moment; }
    std::string format(const DatePattern& pattern) const;
    Value plus(std::int64_t amount, TimeUnit unit) const;
    /// In whole units.
    std::int64_t until(const Temporal& end, TimeUnit unit) const;
    Value truncatedTo(TimeUnit unit) const;

    std::string_view className() const override;
    void appendTo(std::string& out) const override;
    std::int32_t hashCode() const override;
    bool equals(const Value& other) const override;
    int compareTo(const Value& other) const override;

private:
    Form m_form;
    Moment m_moment;
};

} // namespace rddlab::scala
