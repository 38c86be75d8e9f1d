#pragma once

#include "core/value/Value.h"

#include <QTimeZone>

#include <cstdint>
#include <string>
#include <string_view>

// One representation for java.util's dates and java.time's: a reading of a calendar and a clock, perhaps in a zone.

namespace rddlab::scala {

constexpr std::int64_t nanosPerMilli = 1'000'000;
constexpr std::int64_t nanosPerSecond = 1'000'000'000;
constexpr std::int64_t secondsPerDay = 86'400;

constexpr std::int64_t flooredDivision(std::int64_t a, std::int64_t b) {
    return a / b - (a % b < 0 ? 1 : 0);
}
constexpr std::int64_t flooredModulo(std::int64_t a, std::int64_t b) {
    return a - flooredDivision(a, b) * b;
}

class TimeZone final : public Object {
public:
    /// By a region ("Asia/Shanghai") or an offset ("UTC", "GMT+8", "+08:00", "Z"); null if there is no such zone.
    static Ref<TimeZone> named(std::string_view id);
    static Ref<TimeZone> system();
    TimeZone(std::string id, std::int32_t offset, const QTimeZone& region = {})
        : m_id(std::move(id)), m_offset(offset), m_region(region) {}

    std::int32_t offsetAt(std::int64_t epochSecond) const;
    /// Of a reading that occurs twice, the earlier; for one that is skipped, the offset before the gap.
    std::int32_t offsetOfReading(std::int64_t localSecond) const;
    std::string abbreviationAt(std::int64_t epochSecond) const;

    std::string_view className() const override { return "java.time.ZoneId"; }
    void appendTo(std::string& out) const override { out += m_id; }
    std::int32_t hashCode() const override;
    bool equals(const Value& other) const override;

private:
    std::string m_id;
    std::int32_t m_offset;
    QTimeZone m_region;
};

/// "+08:00", or "Z".
std::string offsetText(std::int32_t seconds);

struct CivilDate {
    std::int64_t year = 1970;
    std::int64_t month = 1;
    std::int64_t day = 1;

    static CivilDate ofEpochDay(std::int64_t epochDay);
    /// A month or day out of range carries over.
    std::int64_t epochDay() const;
    std::int64_t monthLength() const {
        return CivilDate{year, month + 1}.epochDay() - CivilDate{year, month}.epochDay();
    }
    std::int64_t dayOfYear() const { return epochDay() - CivilDate{year}.epochDay() + 1; }
};

struct Moment {
    /// Since 1970-01-01 00:00 on the local clock.
    std::int64_t localSecond = 0;
    std::int64_t nano = 0;
    std::int32_t offset = 0;
    Ref<TimeZone> zone{};

    static Moment ofEpochSecond(std::int64_t second, std::int64_t nano, Ref<TimeZone> zone);
    static Moment ofEpochMilli(std::int64_t milli, Ref<TimeZone> zone);
    /// The same reading in `other`.
    Moment readIn(Ref<TimeZone> other) const;

    std::int64_t epochSecond() const { return localSecond - offset; }
    std::int64_t epochMilli() const { return epochSecond() * 1000 + nano / nanosPerMilli; }
    std::int64_t epochDay() const { return flooredDivision(localSecond, secondsPerDay); }
    std::int64_t secondOfDay() const { return flooredModulo(localSecond, secondsPerDay); }
    std::int64_t hour() const { return secondOfDay() / 3600; }
    std::int64_t minute() const { return secondOfDay() / 60 % 60; }
    std::int64_t second() const { return secondOfDay() % 60; }
    CivilDate date() const { return CivilDate::ofEpochDay(epochDay()); }
    /// Monday is 1.
    std::int64_t dayOfWeek() const { return flooredModulo(epochDay() + 3, 7) + 1; }
    /// The American way: weeks start on Sunday, and the first holds 1 January.
    std::int64_t weekOfYear() const { return (saturday().dayOfYear() + 6) / 7; }
    CivilDate saturday() const { return CivilDate::ofEpochDay(epochDay() + 6 - dayOfWeek() % 7); }

    Moment onDay(std::int64_t day) const;
    /// The day is cut to the new month's length.
    Moment plusMonths(std::int64_t months) const;
    Moment plusTime(std::int64_t seconds, std::int64_t nanos) const;
};

} // namespace rddlab::scala
