#include "core/scala/library/time/Moment.h"

#include "core/scala/library/text/Formatter.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/value/Hashing.h"

#include <QDateTime>

#include <algorithm>
#include <array>
#include <chrono>

namespace rddlab::scala {

namespace {

constexpr std::int64_t daysPerEra = 146'097;
constexpr std::int64_t yearsPerEra = 400;

/// "+8", "+0800" or "-08:00".
std::optional<std::int32_t> parseOffset(std::string_view text) {
    if (!text.starts_with('+') && !text.starts_with('-'))
        return std::nullopt;
    std::string digits(text.substr(1));
    std::erase(digits, ':');
    const std::optional<Value> number = tryParseNumber(digits.size() <= 2 ? digits + "00" : digits, Kind::Int);
    if (!number || digits.empty() || number->asInt() < 0 || number->asInt() > 1800)
        return std::nullopt;
    return (text[0] == '-' ? -60 : 60) * (number->asInt() / 100 * 60 + number->asInt() % 100);
}

QDateTime qtInstant(std::int64_t epochSecond) {
    return QDateTime::fromSecsSinceEpoch(epochSecond, Qt::UTC);
}

} // namespace

Ref<TimeZone> TimeZone::named(std::string_view id) {
    if (id == "UTC" || id == "GMT" || id == "Z" || id == "Etc/UTC")
        return make<TimeZone>(std::string(id), 0);
    const std::string_view prefix = id.starts_with("UTC") || id.starts_with("GMT") ? id.substr(0, 3) : "";
    if (const std::optional<std::int32_t> offset = parseOffset(id.substr(prefix.size())))
        return make<TimeZone>(std::string(prefix) + offsetText(*offset), *offset);
    const QByteArray name(id.data(), std::ssize(id));
    if (!QTimeZone::isTimeZoneIdAvailable(name))
        return nullptr;
    return make<TimeZone>(std::string(id), 0, QTimeZone(name));
}

Ref<TimeZone> TimeZone::system() {
    static const Ref<TimeZone> zone = [] {
        const Ref<TimeZone> found = named(QTimeZone::systemTimeZoneId().toStdString());
        const Ref<TimeZone> chosen = found ? found : named("UTC");
        chosen->publish();
        return chosen;
    }();
    return zone;
}

std::int32_t TimeZone::offsetAt(std::int64_t epochSecond) const {
    return m_region.isValid() ? m_region.offsetFromUtc(qtInstant(epochSecond)) : m_offset;
}

std::int32_t TimeZone::offsetOfReading(std::int64_t localSecond) const {
    const std::int32_t before = offsetAt(localSecond - secondsPerDay);
    const std::int32_t after = offsetAt(localSecond - before);
    return after == before || offsetAt(localSecond - after) != after ? before : after;
}

std::string TimeZone::abbreviationAt(std::int64_t epochSecond) const {
    if (m_region.isValid())
        return m_region.abbreviation(qtInstant(epochSecond)).toStdString();
    return m_id == "Etc/UTC" ? "UTC" : m_id;
}

std::int32_t TimeZone::hashCode() const {
    return stringHash(m_id);
}

bool TimeZone::equals(const Value& other) const {
    return other.tryAs<TimeZone>() != nullptr && other.as<TimeZone>().m_id == m_id;
}

std::string offsetText(std::int32_t seconds) {
    const std::array<Value, 3> parts{seconds < 0 ? "-" : "+", std::abs(seconds) / 3600, std::abs(seconds) / 60 % 60};
    return seconds == 0 ? "Z" : formatText("%s%02d:%02d", parts);
}

// The calendar repeats every 400 years, which keeps any year within the range of the standard library's.
CivilDate CivilDate::ofEpochDay(std::int64_t epochDay) {
    const std::chrono::year_month_day date{
        std::chrono::sys_days(std::chrono::days(flooredModulo(epochDay, daysPerEra)))};
    return {static_cast<int>(date.year()) + flooredDivision(epochDay, daysPerEra) * yearsPerEra,
            static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day())};
}

std::int64_t CivilDate::epochDay() const {
    const std::int64_t fullYear = year + flooredDivision(month - 1, 12);
    const std::chrono::sys_days first = std::chrono::year(static_cast<int>(flooredModulo(fullYear, yearsPerEra))) /
                                        static_cast<int>(flooredModulo(month - 1, 12) + 1) / 1;
    return first.time_since_epoch().count() + flooredDivision(fullYear, yearsPerEra) * daysPerEra + day - 1;
}

Moment Moment::ofEpochSecond(std::int64_t second, std::int64_t nano, Ref<TimeZone> zone) {
    second += flooredDivision(nano, nanosPerSecond);
    const std::int32_t offset = zone ? zone->offsetAt(second) : 0;
    return {second + offset, flooredModulo(nano, nanosPerSecond), offset, std::move(zone)};
}

Moment Moment::ofEpochMilli(std::int64_t milli, Ref<TimeZone> zone) {
    return ofEpochSecond(milli / 1000, milli % 1000 * nanosPerMilli, std::move(zone));
}

Moment Moment::readIn(Ref<TimeZone> other) const {
    const std::int64_t second = localSecond - (other ? other->offsetOfReading(localSecond) : 0);
    return ofEpochSecond(second, nano, std::move(other));
}

Moment Moment::onDay(std::int64_t day) const {
    return Moment{day * secondsPerDay + secondOfDay(), nano}.readIn(zone);
}

Moment Moment::plusMonths(std::int64_t months) const {
    CivilDate later = date();
    later.month += months;
    later.day = std::min(later.day, later.monthLength());
    return onDay(later.epochDay());
}

Moment Moment::plusTime(std::int64_t seconds, std::int64_t nanos) const {
    return ofEpochSecond(epochSecond() + seconds, nano + nanos, zone);
}

} // namespace rddlab::scala
