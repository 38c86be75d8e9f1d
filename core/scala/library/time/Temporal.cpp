#include "core/scala/library/time/Temporal.h"

#include "core/scala/library/CompiledOnce.h"
#include "core/value/Errors.h"
#include "core/value/Hashing.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

__extension__ using WideNanos = __int128;

constexpr std::array<std::string_view, 5> temporalClassNames{"java.time.LocalDate", "java.time.LocalTime",
                                                             "java.time.LocalDateTime", "java.time.Instant",
                                                             "java.time.ZonedDateTime"};

/// Up to weeks.
std::int64_t nanosOf(TimeUnit unit) {
    constexpr std::array<std::int64_t, 6> seconds{1, 60, 3600, secondsPerDay / 2, secondsPerDay, 7 * secondsPerDay};
    if (unit < TimeUnit::Seconds)
        return unit == TimeUnit::Nanos ? 1 : unit == TimeUnit::Micros ? 1000 : nanosPerMilli;
    return seconds[static_cast<std::size_t>(unit) - static_cast<std::size_t>(TimeUnit::Seconds)] * nanosPerSecond;
}

void requireUnit(Temporal::Form form, TimeUnit unit) {
    using enum Temporal::Form;
    if ((form == LocalDate && unit < TimeUnit::Days) || (form == LocalTime && unit >= TimeUnit::Days) ||
        (form == Instant && unit > TimeUnit::Days)) {
        // A Duration is in nanoseconds here, but Java tries its seconds first.
        const TimeUnit named = unit == TimeUnit::Nanos ? TimeUnit::Seconds : unit;
        throwJava("java.time.temporal.UnsupportedTemporalTypeException",
                  "Unsupported unit: " + std::string(timeUnitNames[static_cast<std::size_t>(named)]));
    }
}

const DatePattern& modernPattern(std::string_view pattern) {
    return compiledOnce(pattern, [](std::string_view text) { return DatePattern(text, DatePattern::Dialect::Modern); });
}

/// ISO 8601 leaves out the seconds and the fraction at will, so the text itself shows which pattern it has.
const DatePattern& isoPatternOf(Temporal::Form form, std::string_view text) {
    std::string pattern = form == Temporal::Form::LocalTime ? "" : "yyyy-MM-dd";
    if (form != Temporal::Form::LocalDate) {
        const std::string_view time = text.substr(std::min(pattern.empty() ? 0 : pattern.size() + 1, text.size()));
        pattern += pattern.empty() ? "HH:mm" : "'T'HH:mm";
        pattern += time.size() > 5 && time[5] == ':' ? ":ss" : "";
        if (time.size() > 8 && time[8] == '.')
            pattern.append(".").append(
                std::min({time.find_first_not_of("0123456789", 9), time.size(), std::size_t{18}}) - 9, 'S');
    }
    if (form >= Temporal::Form::Instant)
        pattern += text.ends_with(']') ? "XXX'['VV']'" : "XXX";
    return modernPattern(pattern);
}

std::int32_t localDateHash(const CivilDate& date) {
    return static_cast<std::int32_t>((date.year & ~0x7FF) ^ (date.year * 2048 + date.month * 64 + date.day));
}

} // namespace

Temporal::Temporal(Form form, const Moment& moment) : m_form(form), m_moment(moment) {
    if (form == Form::LocalDate)
        m_moment = {moment.epochDay() * secondsPerDay};
    else if (form != Form::ZonedDateTime)
        m_moment = {form == Form::LocalTime ? moment.secondOfDay()
                    : form == Form::Instant ? moment.epochSecond()
                                            : moment.localSecond,
                    moment.nano};
}

Value Temporal::parse(Form form, std::string_view text, const DatePattern* pattern) {
    const auto fail = [&](const std::string& reason) {
        throwJava("java.time.format.DateTimeParseException",
                  "Text '" + std::string(text) + "' could not be parsed" + reason);
    };
    std::size_t offset = 0;
    std::optional<DateFields> fields =
        pattern ? pattern->parse(text, offset) : isoPatternOf(form, text).parse(text, offset);
    if (!fields || offset < text.size())
        fail((fields ? ", unparsed text found at index " : " at index ") + std::to_string(offset));
    // A formatter of one's own moves 31 April back to the 30th.
    if (pattern && fields->date.day <= 31)
        fields->date.day = std::min(fields->date.day, fields->date.monthLength());
    if (const std::string mistake = fields->firstMistake(); !mistake.empty())
        fail(": " + mistake);
    if ((form != Form::LocalTime && !fields->hasDate) || (form != Form::LocalDate && !fields->hasTime) ||
        (form >= Form::Instant && !fields->zone)) {
        const std::string_view name = temporalClassNames[static_cast<std::size_t>(form)];
        fail(": Unable to obtain " + std::string(name.substr(name.rfind('.') + 1)) + " from TemporalAccessor");
    }
    return make<Temporal>(form, fields->reading().readIn(fields->zone));
}

std::string Temporal::format(const DatePattern& pattern) const {
    return pattern.format(m_moment, m_form != Form::LocalTime && m_form != Form::Instant,
                          m_form != Form::LocalDate && m_form != Form::Instant);
}

Value Temporal::plus(std::int64_t amount, TimeUnit unit) const {
    requireUnit(m_form, unit);
    constexpr double mostSeconds = 3e16;
    const double unitSeconds =
        unit >= TimeUnit::Months ? 366.0 * secondsPerDay : static_cast<double>(nanosOf(unit)) / nanosPerSecond;
    if (std::abs(static_cast<double>(amount) * unitSeconds + static_cast<double>(m_moment.localSecond)) > mostSeconds)
        throwJava("java.time.DateTimeException", "Invalid value for Year (valid values -999999999 - 999999999)");
    if (unit >= TimeUnit::Months)
        return make<Temporal>(m_form, m_moment.plusMonths(unit == TimeUnit::Years ? 12 * amount : amount));
    if (unit >= TimeUnit::Days)
        return make<Temporal>(m_form,
                              m_moment.onDay(m_moment.epochDay() + (unit == TimeUnit::Weeks ? 7 * amount : amount)));
    const WideNanos nanos = WideNanos{amount} * nanosOf(unit);
    return make<Temporal>(m_form, m_moment.plusTime(static_cast<std::int64_t>(nanos / nanosPerSecond),
                                                    static_cast<std::int64_t>(nanos % nanosPerSecond)));
}

std::int64_t Temporal::until(const Temporal& end, TimeUnit unit) const {
    requireUnit(m_form, unit);
    const Moment to = m_moment.zone
                          ? Moment::ofEpochSecond(end.m_moment.epochSecond(), end.m_moment.nano, m_moment.zone)
                          : Temporal(m_form, end.m_moment).m_moment;
    if (unit < TimeUnit::Months) {
        const std::int64_t seconds =
            unit < TimeUnit::Days ? to.epochSecond() - m_moment.epochSecond() : to.localSecond - m_moment.localSecond;
        return static_cast<std::int64_t>((WideNanos{seconds} * nanosPerSecond + to.nano - m_moment.nano) /
                                         nanosOf(unit));
    }
    // As if every month had 32 days.
    const auto position = [](const Moment& moment) {
        const CivilDate date = moment.date();
        return ((date.year * 12 + date.month) * 32 + date.day) * secondsPerDay + moment.secondOfDay();
    };
    return (position(to) - position(m_moment)) / (32 * secondsPerDay) / (unit == TimeUnit::Years ? 12 : 1);
}

Value Temporal::truncatedTo(TimeUnit unit) const {
    if (unit > TimeUnit::Days)
        throwJava("java.time.temporal.UnsupportedTemporalTypeException", "Unit is too large to be used for truncation");
    return plus(-((m_moment.secondOfDay() * nanosPerSecond + m_moment.nano) % nanosOf(unit)), TimeUnit::Nanos);
}

std::string_view Temporal::className() const {
    return temporalClassNames[static_cast<std::size_t>(m_form)];
}

void Temporal::appendTo(std::string& out) const {
    std::string pattern = m_form == Form::LocalTime ? "" : "yyyy-MM-dd";
    if (m_form != Form::LocalDate) {
        const std::int64_t nano = m_moment.nano;
        pattern += pattern.empty() ? "HH:mm" : "'T'HH:mm";
        pattern += m_form == Form::Instant || m_moment.second() != 0 || nano != 0 ? ":ss" : "";
        pattern += nano == 0 ? "" : nano % nanosPerMilli == 0 ? ".SSS" : nano % 1000 == 0 ? ".SSSSSS" : ".SSSSSSSSS";
    }
    out += modernPattern(pattern).format(m_moment);
    if (m_form >= Form::Instant)
        out += offsetText(m_moment.offset);
    if (m_moment.zone && toString(m_moment.zone) != offsetText(m_moment.offset))
        out += "[" + toString(m_moment.zone) + "]";
}

std::int32_t Temporal::hashCode() const {
    if (m_form == Form::Instant)
        return static_cast<std::int32_t>(rddlab::hashCode(m_moment.localSecond) + 51 * m_moment.nano);
    const std::int32_t ofTime = rddlab::hashCode(m_moment.secondOfDay() * nanosPerSecond + m_moment.nano);
    return m_form == Form::LocalTime ? ofTime : localDateHash(m_moment.date()) ^ ofTime;
}

bool Temporal::equals(const Value& other) const {
    const Temporal* const that = other.tryAs<Temporal>();
    return that != nullptr && that->m_form == m_form && compareTo(other) == 0 &&
           javaEquals(m_moment.zone, that->m_moment.zone);
}

int Temporal::compareTo(const Value& other) const {
    const Moment& that = other.as<Temporal>().m_moment;
    if (m_form != Form::LocalTime && m_form < Form::Instant && m_moment.epochDay() != that.epochDay()) {
        const CivilDate a = m_moment.date();
        const CivilDate b = that.date();
        return static_cast<int>(a.year != b.year     ? a.year - b.year
                                : a.month != b.month ? a.month - b.month
                                                     : a.day - b.day);
    }
    const int order = compareValues(m_moment.epochSecond(), that.epochSecond());
    return order != 0 ? order : compareValues(m_moment.nano, that.nano);
}

} // namespace rddlab::scala
