#include "core/scala/library/time/DatePattern.h"

#include "core/base/Phrase.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/scala/library/text/Strings.h"

#include <QDate>

#include <algorithm>
#include <array>

namespace rddlab::scala {

namespace {

constexpr std::array<std::string_view, 2> halfDayNames{"AM", "PM"};

std::string zeroPadded(std::int64_t number, std::size_t width) {
    std::string digits = std::to_string(number);
    if (digits.size() < width)
        digits.insert(0, width - digits.size(), '0');
    return digits;
}

/// The position among `names` of the one, whole or cut to three letters, that starts at `offset`.
std::optional<std::int64_t> readDateName(std::span<const std::string_view> names, std::string_view text,
                                         std::size_t& offset) {
    for (const std::size_t length : {std::string_view::npos, std::size_t{3}}) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const std::string_view name = names[i].substr(0, length);
            if (qstrnicmp(name.data(), std::ssize(name), text.data() + offset,
                          std::ssize(text.substr(offset, name.size()))) == 0) {
                offset += name.size();
                return i;
            }
        }
    }
    return std::nullopt;
}

Ref<TimeZone> readZone(std::string_view text, std::size_t& offset) {
    std::size_t end = offset;
    while (end < text.size() && (isAsciiLetter(text[end]) || isAsciiDigit(text[end]) ||
                                 std::string_view("+-:/_").find(text[end]) != std::string_view::npos))
        ++end;
    Ref<TimeZone> zone = TimeZone::named(text.substr(offset, end - offset));
    offset = zone ? end : offset;
    return zone;
}

bool isNumberPart(char letter, std::size_t count) {
    return letter != 0 && std::string_view("EazZXxVG").find(letter) == std::string_view::npos &&
           (count < 3 || (letter != 'M' && letter != 'L'));
}

} // namespace

std::span<const std::string_view> monthNames() {
    static constexpr std::array<std::string_view, 12> names{"January",   "February", "March",    "April",
                                                            "May",       "June",     "July",     "August",
                                                            "September", "October",  "November", "December"};
    return names;
}

std::span<const std::string_view> weekdayNames() {
    static constexpr std::array<std::string_view, 7> names{"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                           "Friday", "Saturday", "Sunday"};
    return names;
}

Moment DateFields::reading() const {
    return Moment::ofEpochSecond(date.epochDay() * secondsPerDay + hour * 3600 + minute * 60 + second, nano, nullptr);
}

std::string DateFields::firstMistake() const {
    struct Limit {
        const char* name;
        std::int64_t value, least, most;
    };
    for (const auto& [name, value, least, most] :
         {Limit{"MonthOfYear (valid values 1 - 12)", date.month, 1, 12},
          Limit{"DayOfMonth (valid values 1 - 28/31)", date.day, 1, 31},
          Limit{"HourOfDay (valid values 0 - 23)", hour, 0, 23},
          Limit{"MinuteOfHour (valid values 0 - 59)", minute, 0, 59},
          Limit{"SecondOfMinute (valid values 0 - 59)", second, 0, 59},
          Limit{"NanoOfSecond (valid values 0 - 999999999)", nano, 0, nanosPerSecond - 1}}) {
        if (value < least || value > most)
            return std::string("Invalid value for ") + name + ": " + std::to_string(value);
    }
    if (date.day <= date.monthLength())
        return {};
    if (date.day == 29)
        return "Invalid date 'February 29' as '" + std::to_string(date.year) + "' is not a leap year";
    return "Invalid date '" + toString(upperCased(monthNames()[static_cast<std::size_t>(date.month - 1)])) + " " +
           std::to_string(date.day) + "'";
}

DatePattern::DatePattern(std::string_view pattern, Dialect dialect) : m_dialect(dialect) {
    bool isQuoted = false;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char c = pattern[i];
        if (c == '\'' && !pattern.substr(i).starts_with("''")) {
            isQuoted = !isQuoted;
        } else if (isQuoted || !isAsciiLetter(c)) {
            if (m_parts.empty() || m_parts.back().letter != 0)
                m_parts.push_back({0, 0});
            m_parts.back().text += c;
            i += c == '\'' ? 1 : 0;
        } else if (std::string_view(dialect == Dialect::Legacy ? "yYuMLdDEwaHhkKmsSzZXG" : "yYuMLdDEwaHhkKmsSzZXGxVQ")
                       .find(c) != std::string_view::npos) {
            m_parts.push_back({c, std::min(pattern.find_first_not_of(c, i), pattern.size()) - i});
            i += m_parts.back().count - 1;
        } else if (std::string_view(dialect == Dialect::Legacy ? "WF" : "WFqecAnNOvpBg").find(c) !=
                   std::string_view::npos) {
            throwUnsupported(
                translate("Library", "The letter %1 in a date pattern is not supported.").with(std::string(1, c)));
        } else {
            throwIllegalArgument(dialect == Dialect::Legacy ? std::string("Illegal pattern character '") + c + "'"
                                                            : std::string("Unknown pattern letter: ") + c);
        }
    }
}

std::string DatePattern::formatPart(const Part& part, const Moment& moment) const {
    const auto number = [&](std::int64_t value) { return zeroPadded(value, part.count); };
    const auto year = [&](std::int64_t value) { return number(part.count == 2 ? value % 100 : value); };
    const auto name = [&](std::span<const std::string_view> names, std::int64_t position) {
        return std::string(
            names[static_cast<std::size_t>(position - 1)].substr(0, part.count >= 4 ? std::string_view::npos : 3));
    };
    const std::int64_t hour = moment.hour();
    switch (part.letter) {
    case 0: return part.text;
    case 'G': return "AD";
    case 'u': return m_dialect == Dialect::Legacy ? number(moment.dayOfWeek()) : year(moment.date().year);
    case 'y': return year(moment.date().year);
    case 'Y': return year(moment.saturday().year);
    case 'Q': return (part.count > 2 ? "Q" : "") + zeroPadded((moment.date().month + 2) / 3, part.count == 2 ? 2 : 1);
    case 'L':
    case 'M': return part.count >= 3 ? name(monthNames(), moment.date().month) : number(moment.date().month);
    case 'w': return number(moment.weekOfYear());
    case 'd': return number(moment.date().day);
    case 'D': return number(moment.date().dayOfYear());
    case 'E': return name(weekdayNames(), moment.dayOfWeek());
    case 'a': return name(halfDayNames, hour / 12 + 1);
    case 'H': return number(hour);
    case 'k': return number((hour + 23) % 24 + 1);
    case 'K': return number(hour % 12);
    case 'h': return number((hour + 11) % 12 + 1);
    case 'm': return number(moment.minute());
    case 's': return number(moment.second());
    case 'S':
        return m_dialect == Dialect::Legacy ? number(moment.nano / nanosPerMilli)
                                            : zeroPadded(moment.nano, 9).substr(0, part.count);
    case 'z': return moment.zone->abbreviationAt(moment.epochSecond());
    case 'V': return toString(moment.zone);
    default: break;
    }
    const std::string offset = moment.offset == 0 && part.letter != 'X' ? "+00:00" : offsetText(moment.offset);
    if (part.letter != 'Z' && part.count != 2)
        return part.count == 1 ? offset.substr(0, 3) : offset;
    return withReplacement(offset, ":", "");
}

std::string DatePattern::format(const Moment& moment, bool hasDate, bool hasTime) const {
    struct Need {
        std::string_view letters;
        const char* field;
        bool isMet;
    };
    const std::array<Need, 10> needs{{{"yYG", "YearOfEra", hasDate},
                                      {"u", "Year", hasDate},
                                      {"MLQ", "MonthOfYear", hasDate},
                                      {"dDw", "DayOfMonth", hasDate},
                                      {"E", "DayOfWeek", hasDate},
                                      {"HkKa", "HourOfDay", hasTime},
                                      {"h", "ClockHourOfAmPm", hasTime},
                                      {"m", "MinuteOfHour", hasTime},
                                      {"sS", "SecondOfMinute", hasTime},
                                      {"zZXxV", "OffsetSeconds", static_cast<bool>(moment.zone)}}};
    std::string out;
    for (const Part& part : m_parts) {
        for (const Need& need : needs) {
            if (part.letter != 0 && !need.isMet && need.letters.find(part.letter) != std::string_view::npos)
                throwJava("java.time.temporal.UnsupportedTemporalTypeException",
                          std::string("Unsupported field: ") + need.field);
        }
        out += formatPart(part, moment);
    }
    return out;
}

std::optional<std::int64_t> DatePattern::readNumber(std::size_t partIndex, std::string_view text,
                                                    std::size_t& offset) const {
    constexpr std::size_t mostDigits = 9;
    const Part& part = m_parts[partIndex];
    const bool isLegacy = m_dialect == Dialect::Legacy;
    const bool touchesNext =
        partIndex + 1 < m_parts.size() && isNumberPart(m_parts[partIndex + 1].letter, m_parts[partIndex + 1].count);
    const bool isFixed = touchesNext || (!isLegacy && (part.count > 1 || part.letter == 'S'));
    const std::size_t begin = isLegacy ? std::min(text.find_first_not_of(" \t", offset), text.size()) : offset;
    std::size_t end = begin;
    while (end < text.size() && isAsciiDigit(text[end]) &&
           end - begin < std::min(isFixed ? part.count : mostDigits, mostDigits))
        ++end;
    if (end - begin < (isLegacy ? 1 : part.count))
        return std::nullopt;
    offset = end;
    std::string digits(text.substr(begin, end - begin));
    if (part.letter == 'S')
        digits += isLegacy ? "000000" : std::string(mostDigits - digits.size(), '0');
    const std::int64_t number = tryParseNumber(digits, Kind::Long)->asLong();
    if (std::string_view("yYu").find(part.letter) == std::string_view::npos || part.count > 2 || digits.size() != 2)
        return number;
    // SimpleDateFormat takes the century that ends twenty years from now.
    return number + (isLegacy && 2000 + number > QDate::currentDate().year() + 20 ? 1900 : 2000);
}

std::optional<DateFields> DatePattern::parse(std::string_view text, std::size_t& offset) const {
    DateFields fields;
    std::int64_t halfDays = 0;
    bool hasHalfDayHour = false;
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        const Part& part = m_parts[i];
        std::optional<std::int64_t> value;
        if (part.letter == 0 || part.letter == 'G') {
            const std::string literal = formatPart(part, {});
            value = text.substr(offset).starts_with(literal) ? std::optional(offset += literal.size()) : std::nullopt;
        } else if (isNumberPart(part.letter, part.count)) {
            value = readNumber(i, text, offset);
        } else if (part.letter == 'E' || part.letter == 'a') {
            value = readDateName(part.letter == 'a' ? halfDayNames : weekdayNames(), text, offset);
        } else if (part.letter == 'M' || part.letter == 'L') {
            if ((value = readDateName(monthNames(), text, offset)))
                ++*value;
        } else if ((fields.zone = readZone(text, offset))) {
            value = 0;
        }
        if (!value)
            return std::nullopt;
        switch (part.letter) {
        case 'u': fields.date.year = m_dialect == Dialect::Modern ? *value : fields.date.year; break;
        case 'y':
        case 'Y': fields.date.year = *value; break;
        case 'M':
        case 'L': fields.date.month = *value; break;
        case 'D': fields.date = CivilDate::ofEpochDay(CivilDate{fields.date.year, 1, *value}.epochDay()); break;
        case 'd': fields.date.day = *value; break;
        case 'a': halfDays = *value; break;
        case 'H': fields.hour = *value; break;
        case 'k': fields.hour = *value % 24; break;
        case 'h':
        case 'K':
            fields.hour = *value == 12 ? 0 : *value;
            hasHalfDayHour = true;
            break;
        case 'm': fields.minute = *value; break;
        case 's': fields.second = *value; break;
        case 'S': fields.nano = *value; break;
        default: break;
        }
        fields.hasDate = fields.hasDate || part.letter == 'd' || part.letter == 'D';
        fields.hasTime = fields.hasTime || part.letter == 'H' || part.letter == 'k' || part.letter == 'a';
    }
    fields.hour += hasHalfDayHour ? 12 * halfDays : 0;
    return fields;
}

} // namespace rddlab::scala
