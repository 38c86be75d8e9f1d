#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/Strings.h"
#include "core/scala/library/time/Temporal.h"

namespace rddlab::scala {

namespace {

using TemporalForm = Temporal::Form;

constexpr std::array<std::string_view, 11> unitConstants{"NANOS",     "MICROS", "MILLIS", "SECONDS", "MINUTES", "HOURS",
                                                         "HALF_DAYS", "DAYS",   "WEEKS",  "MONTHS",  "YEARS"};

class DateTimeFormatter final : public Object {
public:
    DateTimeFormatter(std::optional<DatePattern> own, Ref<TimeZone> shownIn)
        : pattern(std::move(own)), zone(std::move(shownIn)) {}
    std::string_view className() const override { return "java.time.format.DateTimeFormatter"; }
    Value copied(Copier&) const override { Copier::refuse(*this); }

    /// Nothing for ISO 8601.
    std::optional<DatePattern> pattern;
    Ref<TimeZone> zone;
};

const Temporal& receivingTemporal(const Call& call) {
    return call.self().as<Temporal>();
}

const Moment& receivingMoment(const Call& call) {
    return receivingTemporal(call).moment();
}

TimeUnit timeUnitOf(const Value& constant) {
    return static_cast<TimeUnit>(constant.as<NamedConstant>().ordinal());
}

Ref<TimeZone> zoneOf(const Value& zone) {
    return Ref(&zone.as<TimeZone>());
}

Value narrowedField(std::int64_t field) {
    return static_cast<std::int32_t>(field);
}

template <TemporalForm Wanted>
Value temporalAs(Call& call) {
    return make<Temporal>(Wanted, receivingMoment(call));
}

Value checkedTemporal(TemporalForm form, const DateFields& fields) {
    if (const std::string mistake = fields.firstMistake(); !mistake.empty())
        throwJava("java.time.DateTimeException", mistake);
    return make<Temporal>(form, fields.reading());
}

template <TemporalForm Form>
BuiltinType& defineTemporalClass(Library& library, const std::string& name, const char* help, TimeUnit least,
                                 TimeUnit most) {
    BuiltinType& type = library.type("java.time",
                                     "final class " + name + " extends Comparable[" + name + "] with " +
                                         (Form == TemporalForm::Instant     ? "Temporal"
                                          : Form == TemporalForm::LocalDate ? "DateFields"
                                          : Form == TemporalForm::LocalTime ? "TimeFields"
                                                                            : "DateFields with TimeFields"),
                                     help);
    type.def("compareTo(that: " + name + "): Int", "Negative if this is earlier, 0 if equal, else positive.",
             compareToArgument);
    for (auto unit = static_cast<std::size_t>(least); unit <= static_cast<std::size_t>(most); ++unit) {
        const std::string rest = std::string(timeUnitNames[unit]) + "(n: Long): " + name + " = plus(";
        const std::string constant = "n, ChronoUnit." + std::string(unitConstants[unit]) + ")";
        if (timeUnitNames[unit] != "HalfDays" && timeUnitNames[unit] != "Micros")
            type.def("plus" + rest + constant, "That much later.")
                .def("minus" + rest + "-" + constant, "That much earlier.");
    }
    return library.type("java.time", "object " + name, "Makes one.")
        .def("now(zone: ZoneId = ZoneId.systemDefault): " + name, "The present.",
             [](Call& call) -> Value {
                 return make<Temporal>(
                     Form, Moment::ofEpochSecond(0, call.environment().now() / 1000 * 1000, zoneOf(call[0])));
             })
        .def("parse(text: CharSequence, formatter: DateTimeFormatter = null): " + name,
             "From a text, by default in ISO 8601.", [](Call& call) {
                 const DateTimeFormatter* const formatter = call[1].tryAs<DateTimeFormatter>();
                 return Temporal::parse(Form, toString(stringOf(call[0])),
                                        formatter && formatter->pattern ? &*formatter->pattern : nullptr);
             });
}

void defineTemporalTraits(Library& library) {
    library.type("java.time.temporal", "trait Temporal extends Serializable", "A date, a time, or both.")
        .def("plus(n: Long, unit: ChronoUnit): this.type", "That much later.",
             [](Call& call) { return receivingTemporal(call).plus(call[0].asLong(), timeUnitOf(call[1])); })
        .def("minus(n: Long, unit: ChronoUnit): this.type = plus(-n, unit)", "That much earlier.")
        .def("plus(amount: Duration): this.type = plus(amount.toNanos, ChronoUnit.NANOS)", "That much later.")
        .def("minus(amount: Duration): this.type = plus(-amount.toNanos, ChronoUnit.NANOS)", "That much earlier.")
        .def("until(end: Temporal, unit: ChronoUnit): Long", "The whole units from this to the end.",
             [](Call& call) -> Value {
                 return receivingTemporal(call).until(call[0].as<Temporal>(), timeUnitOf(call[1]));
             })
        .def("truncatedTo(unit: ChronoUnit): this.type", "Without the smaller units.",
             [](Call& call) { return receivingTemporal(call).truncatedTo(timeUnitOf(call[0])); })
        .def("isBefore(that: Temporal): Boolean", "Whether this is earlier.",
             [](Call& call) -> Value { return compareValues(call.self(), call[0]) < 0; })
        .def("isAfter(that: Temporal): Boolean = that.isBefore(this)", "Whether this is later.")
        .def("isEqual(that: Temporal): Boolean = !isBefore(that) && !isAfter(that)",
             "Whether both are at the same time.")
        .def("format(formatter: DateTimeFormatter): String = formatter.format(this)", "As a text.");
    library.type("java.time.temporal", "trait DateFields extends Temporal", "Has a date.")
        .def("getYear: Int", "The year.", [](Call& call) { return narrowedField(receivingMoment(call).date().year); })
        .def("getMonthValue: Int", "The month, from 1.",
             [](Call& call) { return narrowedField(receivingMoment(call).date().month); })
        .def("getMonth: Month = Month.of(getMonthValue)", "The month.")
        .def("getDayOfMonth: Int", "The day of the month.",
             [](Call& call) { return narrowedField(receivingMoment(call).date().day); })
        .def("getDayOfYear: Int", "The day of the year, from 1.",
             [](Call& call) { return narrowedField(receivingMoment(call).date().dayOfYear()); })
        .def("getDayOfWeek: DayOfWeek = DayOfWeek.of(math.floorMod(toLocalDate.toEpochDay + 3, 7L).toInt + 1)",
             "The day of the week.")
        .def("withYear(year: Int): this.type = plus(year - getYear, ChronoUnit.YEARS)", "In another year.")
        .def("withMonth(month: Int): this.type = plus(Month.of(month).getValue - getMonthValue, ChronoUnit.MONTHS)",
             "In another month.")
        .def(
            "withDayOfMonth(day: Int): this.type = plus(LocalDate.of(getYear, getMonthValue, day).getDayOfMonth - getDayOfMonth, ChronoUnit.DAYS)",
            "On another day.")
        .def("toLocalDate: LocalDate", "The date alone.", temporalAs<TemporalForm::LocalDate>);
    library.type("java.time.temporal", "trait TimeFields extends Temporal", "Has a time of day.")
        .def("getHour: Int", "The hour.", [](Call& call) { return narrowedField(receivingMoment(call).hour()); })
        .def("getMinute: Int", "The minute.", [](Call& call) { return narrowedField(receivingMoment(call).minute()); })
        .def("getSecond: Int", "The second.", [](Call& call) { return narrowedField(receivingMoment(call).second()); })
        .def("getNano: Int", "The nanosecond.", [](Call& call) { return narrowedField(receivingMoment(call).nano); })
        .def("withHour(hour: Int): this.type = plus(hour - getHour, ChronoUnit.HOURS)", "At another hour.")
        .def("withMinute(minute: Int): this.type = plus(minute - getMinute, ChronoUnit.MINUTES)", "At another minute.")
        .def("withSecond(second: Int): this.type = plus(second - getSecond, ChronoUnit.SECONDS)", "At another second.")
        .def("withNano(nano: Int): this.type = plus(nano - getNano, ChronoUnit.NANOS)", "At another nanosecond.")
        .def("toLocalTime: LocalTime", "The time alone.", temporalAs<TemporalForm::LocalTime>);
}

void defineLocalClasses(Library& library) {
    defineTemporalClass<TemporalForm::LocalDate>(library, "LocalDate", "A date.", TimeUnit::Days, TimeUnit::Years)
        .def("of(year: Int, month: Int, day: Int): LocalDate", "From its fields.",
             [](Call& call) {
                 return checkedTemporal(TemporalForm::LocalDate, {{call[0].asInt(), call[1].asInt(), call[2].asInt()}});
             })
        .def("of(year: Int, month: Month, day: Int): LocalDate = LocalDate.of(year, month.getValue, day)",
             "From its fields.")
        .def("ofEpochDay(day: Long): LocalDate = LocalDate.of(1970, 1, 1).plusDays(day)", "From days since 1970.");
    library.reopen("java.time.LocalDate")
        .def("toEpochDay: Long", "Days since 1970.",
             [](Call& call) -> Value { return receivingMoment(call).epochDay(); })
        .def("lengthOfMonth: Int", "The days in its month.",
             [](Call& call) { return narrowedField(receivingMoment(call).date().monthLength()); })
        .def("isLeapYear: Boolean = LocalDate.of(getYear, 2, 1).lengthOfMonth == 29", "Whether its year has 366 days.")
        .def("atStartOfDay(): LocalDateTime", "At midnight.", temporalAs<TemporalForm::LocalDateTime>)
        .def("atStartOfDay(zone: ZoneId): ZonedDateTime = atStartOfDay().atZone(zone)", "At midnight in a zone.")
        .def("atTime(time: LocalTime): LocalDateTime = atStartOfDay().plusNanos(time.toNanoOfDay)", "At a time.")
        .def(
            "atTime(hour: Int, minute: Int, second: Int = 0): LocalDateTime = atTime(LocalTime.of(hour, minute, second))",
            "At a time.");
    defineTemporalClass<TemporalForm::LocalTime>(library, "LocalTime", "A time of day.", TimeUnit::Nanos,
                                                 TimeUnit::Hours)
        .def("of(hour: Int, minute: Int, second: Int = 0, nano: Int = 0): LocalTime", "From its fields.",
             [](Call& call) {
                 return checkedTemporal(TemporalForm::LocalTime,
                                        {{}, call[0].asInt(), call[1].asInt(), call[2].asInt(), call[3].asInt()});
             });
    library.reopen("java.time.LocalTime")
        .def("toSecondOfDay: Int = getHour * 3600 + getMinute * 60 + getSecond", "Seconds since midnight.")
        .def("toNanoOfDay: Long = toSecondOfDay * 1000000000L + getNano", "Nanoseconds since midnight.");
    defineTemporalClass<TemporalForm::LocalDateTime>(library, "LocalDateTime", "A date and a time, in no zone.",
                                                     TimeUnit::Nanos, TimeUnit::Years)
        .def(
            "of(year: Int, month: Int, day: Int, hour: Int, minute: Int, second: Int = 0, nano: Int = 0): LocalDateTime = "
            "LocalDate.of(year, month, day).atTime(LocalTime.of(hour, minute, second, nano))",
            "From its fields.")
        .def("of(date: LocalDate, time: LocalTime): LocalDateTime = date.atTime(time)", "From a date and a time.")
        .def("ofInstant(instant: Instant, zone: ZoneId): LocalDateTime = instant.atZone(zone).toLocalDateTime",
             "What the clocks of a zone show then.")
        .def(
            "ofEpochSecond(second: Long, nano: Int, offset: ZoneId): LocalDateTime = LocalDateTime.ofInstant(Instant.ofEpochSecond(second).plusNanos(nano), offset)",
            "From seconds since 1970.");
    library.reopen("java.time.LocalDateTime")
        .def("atZone(zone: ZoneId): ZonedDateTime", "This reading in a zone.",
             [](Call& call) -> Value {
                 return make<Temporal>(TemporalForm::ZonedDateTime, receivingMoment(call).readIn(zoneOf(call[0])));
             })
        .def("toInstant(offset: ZoneId): Instant = atZone(offset).toInstant", "When the clocks of a zone show this.")
        .def("toEpochSecond(offset: ZoneId): Long = atZone(offset).toEpochSecond", "Seconds since 1970.");
}

void defineZonedClasses(Library& library) {
    defineTemporalClass<TemporalForm::Instant>(library, "Instant", "A point in time.", TimeUnit::Nanos,
                                               TimeUnit::Seconds)
        .def("ofEpochMilli(millis: Long): Instant", "From milliseconds since 1970.",
             [](Call& call) -> Value {
                 return make<Temporal>(TemporalForm::Instant, Moment::ofEpochMilli(call[0].asLong(), nullptr));
             })
        .def("ofEpochSecond(seconds: Long): Instant = Instant.ofEpochMilli(0).plusSeconds(seconds)",
             "From seconds since 1970.");
    library.reopen("java.time.Instant")
        .def("toEpochMilli: Long", "Milliseconds since 1970.",
             [](Call& call) -> Value { return receivingMoment(call).epochMilli(); })
        .def("getEpochSecond: Long", "Seconds since 1970.",
             [](Call& call) -> Value { return receivingMoment(call).epochSecond(); })
        .def("atZone(zone: ZoneId): ZonedDateTime", "As seen in a zone.",
             [](Call& call) -> Value {
                 const Moment& moment = receivingMoment(call);
                 return make<Temporal>(TemporalForm::ZonedDateTime,
                                       Moment::ofEpochSecond(moment.epochSecond(), moment.nano, zoneOf(call[0])));
             })
        .def("atOffset(offset: ZoneId): ZonedDateTime = atZone(offset)", "As seen in a zone.");
    defineTemporalClass<TemporalForm::ZonedDateTime>(library, "ZonedDateTime", "A date and a time in a zone.",
                                                     TimeUnit::Nanos, TimeUnit::Years)
        .def("of(reading: LocalDateTime, zone: ZoneId): ZonedDateTime = reading.atZone(zone)", "A reading in a zone.")
        .def("ofInstant(instant: Instant, zone: ZoneId): ZonedDateTime = instant.atZone(zone)",
             "A point in time as seen in a zone.");
    library.reopen("java.time.ZonedDateTime")
        .def("toInstant: Instant", "The point in time.", temporalAs<TemporalForm::Instant>)
        .def("toLocalDateTime: LocalDateTime", "Without the zone.", temporalAs<TemporalForm::LocalDateTime>)
        .def("toEpochSecond: Long = toInstant.getEpochSecond", "Seconds since 1970.")
        .def("getZone: ZoneId", "The zone.", [](Call& call) -> Value { return receivingMoment(call).zone; })
        .def("withZoneSameInstant(zone: ZoneId): ZonedDateTime = toInstant.atZone(zone)", "As seen in another zone.");
    library.alias("java.time.OffsetDateTime", "java.time.ZonedDateTime");
    library.alias("java.time.ZoneOffset", "java.time.ZoneId");
    library.type("java.time", "final class ZoneId extends Serializable", "A time zone.")
        .def("getId: String = this.toString", "Its name.");
    library.type("java.time", "object ZoneId", "Finds time zones.")
        .def("systemDefault: ZoneId", "This computer's.", [](Call&) -> Value { return TimeZone::system(); })
        .def(R"(UTC: ZoneId = ZoneId.of("Z"))", "No offset.")
        .def(R"(ofHours(hours: Int): ZoneId = ZoneId.of("%+d".format(hours)))", "A fixed offset.")
        .def("of(id: String): ZoneId", "By a name such as Asia/Shanghai or +08:00.", [](Call& call) -> Value {
            Ref<TimeZone> zone = TimeZone::named(call[0].text());
            if (!zone)
                throwJava("java.time.zone.ZoneRulesException", "Unknown time-zone ID: " + toString(call[0]));
            return zone;
        });
}

void defineFormatter(Library& library) {
    library
        .type("java.time.format", "final class DateTimeFormatter",
              "Reads and writes dates and times. It is not serializable, so make it inside the task.")
        .def("withZone(zone: ZoneId): DateTimeFormatter", "One that shows an Instant in a zone.",
             [](Call& call) -> Value {
                 return make<DateTimeFormatter>(call.self().as<DateTimeFormatter>().pattern, zoneOf(call[0]));
             })
        .def("withLocale(locale: Locale): DateTimeFormatter", "The same one.", returnSelf)
        .def("format(temporal: Temporal): String", "As a text.", [](Call& call) -> Value {
            const auto& formatter = call.self().as<DateTimeFormatter>();
            const auto& temporal = call[0].as<Temporal>();
            if (!formatter.pattern)
                return temporal.form() != TemporalForm::LocalDateTime || temporal.moment().nano != 0
                           ? toString(call[0])
                           : temporal.format({"yyyy-MM-dd'T'HH:mm:ss", DatePattern::Dialect::Modern});
            if (formatter.zone && temporal.form() >= TemporalForm::Instant)
                return formatter.pattern->format(
                    Moment::ofEpochSecond(temporal.moment().epochSecond(), temporal.moment().nano, formatter.zone));
            return temporal.format(*formatter.pattern);
        });
    BuiltinType& object =
        library.type("java.time.format", "object DateTimeFormatter", "Makes formatters.")
            .def("ofPattern(pattern: String, locale: Locale = null): DateTimeFormatter",
                 "By a pattern such as yyyy-MM-dd HH:mm:ss.",
                 [](Call& call) -> Value {
                     return make<DateTimeFormatter>(DatePattern(call[0].text(), DatePattern::Dialect::Modern), nullptr);
                 })
            .def(R"(BASIC_ISO_DATE: DateTimeFormatter = DateTimeFormatter.ofPattern("yyyyMMdd"))", "20240131.")
            .def(R"(ISO_LOCAL_DATE: DateTimeFormatter = DateTimeFormatter.ofPattern("yyyy-MM-dd"))", "2024-01-31.")
            .def("ISO_DATE: DateTimeFormatter = DateTimeFormatter.ISO_LOCAL_DATE", "2024-01-31.");
    for (const std::string& name :
         std::vector<std::string>{"ISO_LOCAL_DATE_TIME", "ISO_DATE_TIME", "ISO_OFFSET_DATE_TIME", "ISO_INSTANT"})
        object.def(name + ": DateTimeFormatter", "ISO 8601.",
                   [](Call&) -> Value { return make<DateTimeFormatter>(std::nullopt, nullptr); });
}

template <bool IsMonth>
void defineCalendarNames(Library& library, const std::string& name) {
    const Native of = [](Call& call) -> Value {
        const std::span<const std::string_view> names = IsMonth ? monthNames() : weekdayNames();
        const std::int32_t number = call[0].asInt();
        if (number < 1 || number > std::ssize(names))
            throwJava("java.time.DateTimeException",
                      (IsMonth ? "Invalid value for MonthOfYear: " : "Invalid value for DayOfWeek: ") +
                          toString(number));
        return make<NamedConstant>(IsMonth ? "java.time.Month" : "java.time.DayOfWeek",
                                   toString(upperCased(names[static_cast<std::size_t>(number - 1)])), number - 1);
    };
    library
        .type("java.time", "final class " + name + " extends Comparable[" + name + "] with Serializable",
              IsMonth ? "A month." : "A day of the week.")
        .def("name: String", "Its name in capitals.", nameOfConstant)
        .def("ordinal: Int", "Its number, from 0.",
             [](Call& call) -> Value { return call.self().as<NamedConstant>().ordinal(); })
        .def("getValue: Int = ordinal + 1", "Its number, from 1.")
        .def("compareTo(that: " + name + "): Int", "Negative if this is earlier, 0 if equal, else positive.",
             compareToArgument);
    BuiltinType& object = library.type("java.time", "object " + name, "Its constants.")
                              .def("of(number: Int): " + name, "By its number, from 1.", of);
    int number = 0;
    for (const std::string_view constant : IsMonth ? monthNames() : weekdayNames())
        object.def(toString(upperCased(constant)) + ": " + name + " = " + name + ".of(" + std::to_string(++number) +
                       ")",
                   "A constant.");
}

void defineAmounts(Library& library) {
    library.type("java.time.temporal", "final class ChronoUnit extends Serializable", "A unit of time.")
        .def("between(start: Temporal, end: Temporal): Long = start.until(end, this)",
             "The whole units from the start to the end.");
    BuiltinType& units = library.type("java.time.temporal", "object ChronoUnit", "The units of time.");
    for (const std::string_view constant : unitConstants)
        units.def(std::string(constant) + ": ChronoUnit", "A unit of time.", [](Call& call) -> Value {
            const std::int32_t position = positionOfMember(call, unitConstants);
            return make<NamedConstant>("java.time.temporal.ChronoUnit",
                                       std::string(timeUnitNames[static_cast<std::size_t>(position)]), position);
        });
    library.type("java.time",
                 R"(final class Duration(val toNanos: Long) extends Comparable[Duration] with Serializable {
  def toMillis: Long = toNanos / 1000000
  def getSeconds: Long = math.floorDiv(toNanos, 1000000000L)
  def toSeconds: Long = getSeconds
  def toMinutes: Long = getSeconds / 60
  def toHours: Long = getSeconds / 3600
  def toDays: Long = getSeconds / 86400
  def isNegative: Boolean = toNanos < 0
  def abs: Duration = new Duration(toNanos.abs)
  def plus(that: Duration): Duration = new Duration(toNanos + that.toNanos)
  def minus(that: Duration): Duration = new Duration(toNanos - that.toNanos)
  def compareTo(that: Duration): Int = toNanos.compare(that.toNanos)
  override def equals(that: Any): Boolean = that match { case d: Duration => d.toNanos == toNanos; case _ => false }
  override def hashCode: Int = getSeconds.hashCode + 51 * math.floorMod(toNanos, 1000000000L).toInt
  override def toString: String = {
    val seconds = BigDecimal(toNanos % 60000000000L, 9).bigDecimal.stripTrailingZeros.toPlainString
    val parts = List((toNanos / 3600000000000L) + "H", (toNanos / 60000000000L % 60) + "M", seconds + "S")
    if (toNanos == 0) "PT0S" else parts.filter(part => part.dropRight(1) != "0").mkString("PT", "", "")
  }
})",
                 "A length of time, with toMillis, getSeconds, toMinutes, toHours and toDays.");
    BuiltinType& durations =
        library.type("java.time", "object Duration", "Makes Durations.")
            .def("between(start: Temporal, end: Temporal): Duration = new Duration(start.until(end, ChronoUnit.NANOS))",
                 "From the start to the end.");
    for (const std::string& unit : std::vector<std::string>{"Days", "Hours", "Minutes", "Seconds"})
        durations.def("of" + unit + "(n: Long): Duration = new Duration(TimeUnit." + toString(upperCased(unit)) +
                          ".toNanos(n))",
                      "That long.");
    durations.def("ofMillis(n: Long): Duration = new Duration(n * 1000000)", "That long.");
    library.type("java.time", R"(final case class Period(getYears: Int, getMonths: Int, getDays: Int) {
  def toTotalMonths: Long = getYears * 12L + getMonths
  override def toString: String =
    if (getYears == 0 && getMonths == 0 && getDays == 0) "P0D"
    else List(getYears + "Y", getMonths + "M", getDays + "D").filter(part => !part.startsWith("0")).mkString("P", "", "")
})",
                 "Years, months and days.");
    library.type("java.time", "object Period", "Makes Periods.")
        .def(
            "between(start: LocalDate, end: LocalDate): Period = { val months = start.until(end, ChronoUnit.MONTHS).toInt; "
            "new Period(months / 12, months % 12, start.plusMonths(months).until(end, ChronoUnit.DAYS).toInt) }",
            "From the start to the end.");
}

} // namespace

void defineJavaTime(Library& library) {
    defineTemporalTraits(library);
    defineLocalClasses(library);
    defineZonedClasses(library);
    defineFormatter(library);
    defineCalendarNames<true>(library, "Month");
    defineCalendarNames<false>(library, "DayOfWeek");
    defineAmounts(library);
}

} // namespace rddlab::scala
