// java.time's dates, times, zones and amounts.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
import java.time._
import java.time.format.DateTimeFormatter
import java.time.temporal.ChronoUnit
val d = LocalDate.parse("2024-01-31"); val t = LocalDateTime.of(2023, 12, 31, 23, 5)
show(d.plusMonths(1), d.minusDays(31), d.plusWeeks(1), d.plusYears(1), d.getDayOfWeek, d.getDayOfWeek.getValue, d.getMonth, d.getDayOfYear, d.lengthOfMonth, d.isLeapYear, d.toEpochDay, d.withDayOfMonth(1), d.atStartOfDay, d.atTime(1, 2, 3), d.hashCode, d.compareTo(LocalDate.of(2024, 4, 1)), d.isAfter(LocalDate.ofEpochDay(0)), d.getDayOfWeek == DayOfWeek.WEDNESDAY)
show(t, t.plusMinutes(60), t.plusNanos(5000000), t.toLocalDate, t.toLocalTime, t.getHour, t.withHour(1), t.truncatedTo(ChronoUnit.HOURS), t.hashCode, t.toEpochSecond(ZoneOffset.ofHours(8)), t.toInstant(ZoneOffset.UTC), LocalTime.parse("23:30").plusHours(1), LocalDateTime.parse("2024-01-01T10:00:05.25"))
show(ChronoUnit.DAYS.between(t.toLocalDate, d), ChronoUnit.MONTHS.between(d, LocalDate.of(2024, 2, 29)), ChronoUnit.HOURS.between(t, d.atStartOfDay), ChronoUnit.YEARS.between(d, LocalDate.of(2000, 2, 1)), ChronoUnit.DAYS, Period.between(LocalDate.of(2000, 5, 20), d), Duration.between(t, d.atStartOfDay), Duration.ofMillis(61500), Duration.ofHours(50).toDays, t.plus(Duration.ofMinutes(5)))
val i = Instant.ofEpochMilli(1720000000123L); val z = i.atZone(ZoneId.of("Europe/Paris"))
show(i, i.getEpochSecond, i.plusSeconds(1), i.hashCode, z, z.plusMonths(6), z.withZoneSameInstant(ZoneId.of("UTC")), z.toLocalDate, Instant.parse("2024-01-01T00:00:00Z").toEpochMilli, ZonedDateTime.parse("2024-01-01T08:00+08:00").toEpochSecond, LocalDateTime.ofInstant(i, ZoneId.of("+08:00")))
def f(pattern: String) = DateTimeFormatter.ofPattern(pattern)
show(d.format(f("dd MMM yyyy, EEEE")), f("yyyy/M/d HH:mm:ss.SS").format(t), LocalDate.parse("20230431", f("yyyyMMdd")), LocalDate.parse("1/2/2023 10:00", f("d/M/yyyy HH:mm")), d.format(DateTimeFormatter.BASIC_ISO_DATE), t.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME), f("HH:mm").withZone(ZoneId.of("Asia/Tokyo")).format(i))
attempt(LocalDate.parse("2024-1-31")); attempt(LocalDate.parse("2023-02-29")); attempt(LocalDate.parse("2024-01-31 10")); attempt(LocalDate.of(2024, 13, 1)); attempt(LocalDate.of(2024, 4, 31)); attempt(d.format(f("HH"))); attempt(ZoneId.of("Mars/Base"))
println(sc.parallelize(Seq("2024-03-01", "2024-01-05", "2024-03-01"), 2).map(s => (LocalDate.parse(s), 1)).reduceByKey(_ + _).collect().toList.sortBy(_._1.toEpochDay))
