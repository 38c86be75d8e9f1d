#include "core/base/Phrase.h"
#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/time/DatePattern.h"
#include "core/value/Hashing.h"

#include <array>
#include <initializer_list>

namespace rddlab::scala {

namespace {

class LegacyDate final : public CopiedIntoTasks<LegacyDate, ComparableObject> {
public:
    LegacyDate(std::string_view className, std::int64_t start) : millis(start), m_className(className) {}

    std::string_view className() const override { return m_className; }
    void appendTo(std::string& out) const override {
        const bool isTimestamp = m_className == "java.sql.Timestamp";
        const char* const pattern = isTimestamp                      ? "yyyy-MM-dd HH:mm:ss.SSS"
                                    : m_className == "java.sql.Date" ? "yyyy-MM-dd"
                                                                     : "EEE MMM dd HH:mm:ss zzz yyyy";
        out +=
            DatePattern(pattern, DatePattern::Dialect::Legacy).format(Moment::ofEpochMilli(millis, TimeZone::system()));
        while (isTimestamp && out.back() == '0' && !out.ends_with(".0"))
            out.pop_back();
    }
    std::int32_t hashCode() const override { return rddlab::hashCode(millis); }
    bool equals(const Value& other) const override {
        return other.tryAs<LegacyDate>() != nullptr && compareTo(other) == 0;
    }
    int compareTo(const Value& other) const override { return compareValues(millis, other.as<LegacyDate>().millis); }

    std::int64_t millis;

private:
    std::string_view m_className;
};

class SimpleDateFormat final : public CopiedIntoTasks<SimpleDateFormat> {
public:
    explicit SimpleDateFormat(std::string_view text) : pattern(text, DatePattern::Dialect::Legacy) {}
    std::string_view className() const override { return "java.text.SimpleDateFormat"; }

    DatePattern pattern;
    Ref<TimeZone> zone = TimeZone::system();
    bool isLenient = true;
};

/// In the order of Calendar's numbers.
enum class CalendarField {
    Era,
    Year,
    Month,
    WeekOfYear,
    WeekOfMonth,
    DayOfMonth,
    DayOfYear,
    DayOfWeek,
    DayOfWeekInMonth,
    AmPm,
    Hour,
    HourOfDay,
    Minute,
    Second,
    Millisecond
};

class Calendar final : public CopiedIntoTasks<Calendar> {
public:
    explicit Calendar(const Moment& start) { reset(start); }
    std::string_view className() const override { return "java.util.GregorianCalendar"; }

    Moment moment() const {
        return m_pending ? Moment{m_pending->epochDay() * secondsPerDay + m_moment.secondOfDay(), m_moment.nano}.readIn(
                               m_moment.zone)
                         : m_moment;
    }
    void reset(const Moment& moment) {
        m_moment = moment;
        m_pending.reset();
    }

    std::int64_t get(CalendarField field) const {
        const Moment now = moment();
        switch (field) {
        case CalendarField::Era: return 1;
        case CalendarField::Year: return now.date().year;
        case CalendarField::Month: return now.date().month - 1;
        case CalendarField::WeekOfYear: return now.weekOfYear();
        case CalendarField::WeekOfMonth: return (now.date().day + 12 - now.dayOfWeek() % 7) / 7;
        case CalendarField::DayOfMonth: return now.date().day;
        case CalendarField::DayOfYear: return now.date().dayOfYear();
        case CalendarField::DayOfWeek: return now.dayOfWeek() % 7 + 1;
        case CalendarField::DayOfWeekInMonth: return (now.date().day + 6) / 7;
        case CalendarField::AmPm: return now.hour() / 12;
        case CalendarField::Hour: return now.hour() % 12;
        case CalendarField::HourOfDay: return now.hour();
        case CalendarField::Minute: return now.minute();
        case CalendarField::Second: return now.second();
        default: return now.nano / nanosPerMilli;
        }
    }

    void add(CalendarField field, std::int64_t amount) {
        constexpr std::array<std::int64_t, 15> days{0, 0, 0, 7, 7, 1, 1, 1, 7};
        constexpr std::array<std::int64_t, 15> millis{0, 0,          0,         0,         0,      0,    0, 0,
                                                      0, 43'200'000, 3'600'000, 3'600'000, 60'000, 1000, 1};
        const auto index = static_cast<std::size_t>(field);
        const Moment now = moment();
        if (field == CalendarField::Year || field == CalendarField::Month)
            reset(now.plusMonths(field == CalendarField::Year ? 12 * amount : amount));
        else
            reset(days[index] != 0 ? now.onDay(now.epochDay() + days[index] * amount)
                                   : Moment::ofEpochMilli(now.epochMilli() + millis[index] * amount, now.zone));
    }

    void set(CalendarField field, std::int64_t value) {
        if (field != CalendarField::Year && field != CalendarField::Month && field != CalendarField::DayOfMonth)
            return add(field, value - get(field));
        CivilDate& date = m_pending.emplace(m_pending.value_or(m_moment.date()));
        (field == CalendarField::Year    ? date.year
         : field == CalendarField::Month ? date.month
                                         : date.day) = value + (field == CalendarField::Month ? 1 : 0);
    }

private:
    Moment m_moment;
    /// Kept as it was set, so that the 31st survives until the month has been set too.
    std::optional<CivilDate> m_pending;
};

std::int64_t millisOrNow(const Call& call) {
    return call.size() > 0 && call[0].isWhole() ? call[0].asLong() : call.environment().now() / nanosPerMilli;
}

CalendarField calendarFieldArgument(const Call& call) {
    if (call[0].asInt() < 0 || call[0].asInt() > static_cast<int>(CalendarField::Millisecond))
        throwIllegalArgument(nullptr);
    return static_cast<CalendarField>(call[0].asInt());
}

void defineDate(Library& library) {
    const Native makeDate = [](Call& call) -> Value { return make<LegacyDate>("java.util.Date", millisOrNow(call)); };
    library
        .type("java.util", "class Date extends Comparable[Date] with Serializable",
              "A point in time, to the millisecond.")
        .constructor("()", "Now.", makeDate)
        .constructor("(millis: Long)", "From milliseconds since 1970.", makeDate)
        .def("getTime: Long", "Milliseconds since 1970.",
             [](Call& call) -> Value { return call.self().as<LegacyDate>().millis; })
        .def("setTime(millis: Long): Unit", "Moves it.",
             [](Call& call) -> Value {
                 call.self().mutate<LegacyDate>().millis = call[0].asLong();
                 return {};
             })
        .def("compareTo(that: Date): Int", "Negative if this is earlier, 0 if equal, else positive.", compareToArgument)
        .def("before(that: Date): Boolean = getTime < that.getTime", "Whether this is earlier.")
        .def("after(that: Date): Boolean = getTime > that.getTime", "Whether this is later.")
        .def("toInstant: Instant = Instant.ofEpochMilli(getTime)", "As an Instant.")
        .def("getYear: Int = toInstant.atZone(ZoneId.systemDefault).getYear - 1900", "The year minus 1900.")
        .def("getMonth: Int = toInstant.atZone(ZoneId.systemDefault).getMonthValue - 1", "The month, from 0.")
        .def("getDate: Int = toInstant.atZone(ZoneId.systemDefault).getDayOfMonth", "The day of the month.")
        .def("getDay: Int = toInstant.atZone(ZoneId.systemDefault).getDayOfWeek.getValue % 7",
             "The day of the week; Sunday is 0.")
        .def("getHours: Int = toInstant.atZone(ZoneId.systemDefault).getHour", "The hour.")
        .def("getMinutes: Int = toInstant.atZone(ZoneId.systemDefault).getMinute", "The minute.");
    library.type("java.util", "object Date", "Makes Dates.")
        .def("from(instant: Instant): Date = new Date(instant.toEpochMilli)", "From an Instant.");
    library.type("java.sql", "class Date extends java.util.Date", "A day.")
        .constructor("(millis: Long)", "From milliseconds since 1970.",
                     [](Call& call) -> Value { return make<LegacyDate>("java.sql.Date", call[0].asLong()); })
        .def("toLocalDate: LocalDate = toInstant.atZone(ZoneId.systemDefault).toLocalDate", "As a LocalDate.");
    library.type("java.sql", "object Date", "Makes days.")
        .def(R"(valueOf(text: String): Date = new Date(new SimpleDateFormat("yyyy-MM-dd").parse(text).getTime))",
             "From 2024-01-31.");
    library.type("java.sql", "class Timestamp extends java.util.Date", "A point in time.")
        .constructor("(millis: Long)", "From milliseconds since 1970.",
                     [](Call& call) -> Value { return make<LegacyDate>("java.sql.Timestamp", call[0].asLong()); })
        .def("toLocalDateTime: LocalDateTime = toInstant.atZone(ZoneId.systemDefault).toLocalDateTime",
             "As a LocalDateTime.");
    library.type("java.sql", "object Timestamp", "Makes Timestamps.")
        .def(
            "valueOf(text: String): Timestamp = new Timestamp(LocalDateTime.parse(text.replace(' ', 'T')).atZone(ZoneId.systemDefault).toInstant.toEpochMilli)",
            "From 2024-01-31 23:59:00.");
}

Value parseLegacyDate(Call& call) {
    const auto& format = call.self().as<SimpleDateFormat>();
    std::size_t offset = 0;
    const std::optional<DateFields> fields = format.pattern.parse(call[0].text(), offset);
    if (!fields || (!format.isLenient && !fields->firstMistake().empty()))
        throwJava("java.text.ParseException", "Unparseable date: \"" + toString(call[0]) + "\"");
    return make<LegacyDate>("java.util.Date",
                            fields->reading().readIn(fields->zone ? fields->zone : format.zone).epochMilli());
}

void defineDateFormat(Library& library) {
    library.alias("java.text.DateFormat", "java.text.SimpleDateFormat");
    library
        .type("java.text", "class SimpleDateFormat extends Serializable",
              "Reads and writes Dates by a pattern such as yyyy-MM-dd HH:mm:ss.")
        .constructor("(pattern: String, locale: Locale = null)", "Makes one.",
                     [](Call& call) -> Value { return make<SimpleDateFormat>(call[0].text()); })
        .def("format(date: Any): String", "The text of a Date, or of milliseconds since 1970.",
             [](Call& call) -> Value {
                 const LegacyDate* const date = call[0].tryAs<LegacyDate>();
                 if (date == nullptr && !call[0].isWhole())
                     throwIllegalArgument("Cannot format given Object as a Date");
                 const auto& format = call.self().as<SimpleDateFormat>();
                 return format.pattern.format(
                     Moment::ofEpochMilli(date ? date->millis : call[0].asLong(), format.zone));
             })
        .def("parse(text: String): java.util.Date", "The Date at the start of a text; else a ParseException.",
             parseLegacyDate)
        .def("setTimeZone(zone: TimeZone): Unit", "Sets the zone; at first it is this computer's.",
             [](Call& call) -> Value {
                 call.self().mutate<SimpleDateFormat>().zone = Ref(&call[0].as<TimeZone>());
                 return {};
             })
        .def("setLenient(lenient: Boolean): Unit", "Sets whether a 32nd day carries over, as at first it does.",
             [](Call& call) -> Value {
                 call.self().mutate<SimpleDateFormat>().isLenient = call[0].asBoolean();
                 return {};
             });
    library.type("java.util", "abstract class TimeZone extends Serializable", "A time zone.")
        .def("getID: String = this.toString", "Its name.")
        .def("toZoneId: ZoneId", "As a ZoneId.", returnSelf);
    library.type("java.util", "object TimeZone", "Finds time zones.")
        .def("getDefault: TimeZone", "This computer's.", [](Call&) -> Value { return TimeZone::system(); })
        .def("getTimeZone(id: String): TimeZone", "By a name such as Asia/Shanghai or GMT+8; GMT if unknown.",
             [](Call& call) -> Value {
                 const Ref<TimeZone> zone = TimeZone::named(call[0].text());
                 return zone ? zone : TimeZone::named("GMT");
             });
}

void defineCalendar(Library& library) {
    library
        .type("java.util", "abstract class Calendar extends Serializable",
              "A point in time whose fields can be read and changed.")
        .def("get(field: Int): Int", "A field, such as Calendar.YEAR. Months count from 0.",
             [](Call& call) -> Value {
                 return static_cast<std::int32_t>(call.self().as<Calendar>().get(calendarFieldArgument(call)));
             })
        .def("set(field: Int, value: Int): Unit", "Sets a field.",
             [](Call& call) -> Value {
                 call.self().mutate<Calendar>().set(calendarFieldArgument(call), call[1].asInt());
                 return {};
             })
        .def("set(year: Int, month: Int, day: Int): Unit = { set(1, year); set(2, month); set(5, day) }",
             "Sets the date.")
        .def(
            "set(year: Int, month: Int, day: Int, hour: Int, minute: Int, second: Int = get(13)): Unit = { set(year, month, day); set(11, hour); set(12, minute); set(13, second) }",
            "Sets the date and time.")
        .def("add(field: Int, amount: Int): Unit", "Moves by some of a field's unit.",
             [](Call& call) -> Value {
                 call.self().mutate<Calendar>().add(calendarFieldArgument(call), call[1].asInt());
                 return {};
             })
        .def("getActualMaximum(field: Int): Int", "The days in its month or year, for DAY_OF_MONTH or DAY_OF_YEAR.",
             [](Call& call) -> Value {
                 const CivilDate date = call.self().as<Calendar>().moment().date();
                 const CalendarField field = calendarFieldArgument(call);
                 if (field != CalendarField::DayOfMonth && field != CalendarField::DayOfYear)
                     throwUnsupported(
                         translate("Library", "getActualMaximum takes only DAY_OF_MONTH or DAY_OF_YEAR here."));
                 return static_cast<std::int32_t>(field == CalendarField::DayOfMonth
                                                      ? date.monthLength()
                                                      : CivilDate{date.year, 12, 31}.dayOfYear());
             })
        .def("getTimeInMillis: Long", "Milliseconds since 1970.",
             [](Call& call) -> Value { return call.self().as<Calendar>().moment().epochMilli(); })
        .def("setTimeInMillis(millis: Long): Unit", "Moves it.",
             [](Call& call) -> Value {
                 auto& calendar = call.self().mutate<Calendar>();
                 calendar.reset(Moment::ofEpochMilli(call[0].asLong(), calendar.moment().zone));
                 return {};
             })
        .def("setTimeZone(zone: TimeZone): Unit", "Sets the zone.",
             [](Call& call) -> Value {
                 auto& calendar = call.self().mutate<Calendar>();
                 calendar.reset(Moment::ofEpochMilli(calendar.moment().epochMilli(), Ref(&call[0].as<TimeZone>())));
                 return {};
             })
        .def("getTime: java.util.Date = new java.util.Date(getTimeInMillis)", "As a Date.")
        .def("setTime(date: java.util.Date): Unit = setTimeInMillis(date.getTime)", "Moves it.")
        .def("before(that: Calendar): Boolean = getTimeInMillis < that.getTimeInMillis", "Whether this is earlier.")
        .def("after(that: Calendar): Boolean = getTimeInMillis > that.getTimeInMillis", "Whether this is later.");
    library.type("java.util", "class GregorianCalendar extends Calendar", "The usual Calendar.")
        .constructor("()", "Now.",
                     [](Call& call) -> Value {
                         return make<Calendar>(Moment::ofEpochMilli(millisOrNow(call), TimeZone::system()));
                     })
        .constructor("(year: Int, month: Int, day: Int, hour: Int = 0, minute: Int = 0, second: Int = 0)",
                     "From its fields. Months count from 0.", [](Call& call) -> Value {
                         const DateFields fields{{call[0].asInt(), call[1].asLong() + 1, call[2].asInt()},
                                                 call[3].asInt(),
                                                 call[4].asInt(),
                                                 call[5].asInt()};
                         return make<Calendar>(fields.reading().readIn(TimeZone::system()));
                     });
    BuiltinType& object = library.type("java.util", "object Calendar", "Makes Calendars, and numbers their fields.");
    object.def("getInstance(zone: TimeZone = TimeZone.getDefault): Calendar", "One set to now.",
               [](Call& call) -> Value {
                   return make<Calendar>(Moment::ofEpochMilli(millisOrNow(call), Ref(&call[0].as<TimeZone>())));
               });
    const auto number = [&](int first, const char* help, std::initializer_list<const char*> names) {
        for (const char* name : names)
            object.def(name + (": Int = " + std::to_string(first++)), help);
    };
    number(1, "A field.",
           {"YEAR", "MONTH", "WEEK_OF_YEAR", "WEEK_OF_MONTH", "DAY_OF_MONTH", "DAY_OF_YEAR", "DAY_OF_WEEK",
            "DAY_OF_WEEK_IN_MONTH", "AM_PM", "HOUR", "HOUR_OF_DAY", "MINUTE", "SECOND", "MILLISECOND"});
    number(5, "A field.", {"DATE"});
    number(1, "A day of the week.", {"SUNDAY", "MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY"});
    number(0, "A month.",
           {"JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE", "JULY", "AUGUST", "SEPTEMBER", "OCTOBER",
            "NOVEMBER", "DECEMBER"});
}

} // namespace

void defineLegacyDates(Library& library) {
    defineDate(library);
    defineDateFormat(library);
    defineCalendar(library);
}

} // namespace rddlab::scala
