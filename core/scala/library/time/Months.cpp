#include "core/scala/library/Library.h"
#include "core/scala/library/StandardLibrary.h"

// YearMonth, and moving a date within its month, year or week.

namespace rddlab::scala {

namespace {

constexpr const char* yearMonthDeclaration =
    R"(final class YearMonth(private val first: LocalDate) extends Comparable[YearMonth] with Serializable {
  def getYear: Int = first.getYear
  def getMonthValue: Int = first.getMonthValue
  def getMonth: Month = first.getMonth
  def lengthOfMonth: Int = first.lengthOfMonth
  def isLeapYear: Boolean = first.isLeapYear
  def atDay(day: Int): LocalDate = first.withDayOfMonth(day)
  def atEndOfMonth: LocalDate = atDay(lengthOfMonth)
  def plusMonths(n: Long): YearMonth = new YearMonth(first.plusMonths(n))
  def minusMonths(n: Long): YearMonth = plusMonths(-n)
  def plusYears(n: Long): YearMonth = plusMonths(12 * n)
  def minusYears(n: Long): YearMonth = plusYears(-n)
  def until(end: YearMonth, unit: ChronoUnit): Long = first.until(end.first, unit)
  def isBefore(that: YearMonth): Boolean = compareTo(that) < 0
  def isAfter(that: YearMonth): Boolean = compareTo(that) > 0
  def format(formatter: DateTimeFormatter): String = first.format(formatter)
  def compareTo(that: YearMonth): Int = first.compareTo(that.first)
  override def equals(that: Any): Boolean = that match { case other: YearMonth => other.first == first; case _ => false }
  override def hashCode: Int = getYear ^ (getMonthValue << 27)
  override def toString: String = first.toString.dropRight(3)
})";

void defineAdjusters(Library& library) {
    library.type("java.time.temporal", "final class TemporalAdjuster(val move: LocalDate => LocalDate)",
                 "Moves a date.");
    library.type("java.time.temporal", "object TemporalAdjusters", "Ways to move a date.")
        .def("firstDayOfMonth(): TemporalAdjuster = new TemporalAdjuster(_.withDayOfMonth(1))", "Moves a date.")
        .def("lastDayOfMonth(): TemporalAdjuster = new TemporalAdjuster(d => d.withDayOfMonth(d.lengthOfMonth))",
             "Moves a date.")
        .def("firstDayOfNextMonth(): TemporalAdjuster = new TemporalAdjuster(_.withDayOfMonth(1).plusMonths(1))",
             "Moves a date.")
        .def("firstDayOfYear(): TemporalAdjuster = new TemporalAdjuster(d => LocalDate.of(d.getYear, 1, 1))",
             "Moves a date.")
        .def("lastDayOfYear(): TemporalAdjuster = new TemporalAdjuster(d => LocalDate.of(d.getYear, 12, 31))",
             "Moves a date.")
        .def(
            "nextOrSame(day: DayOfWeek): TemporalAdjuster = new TemporalAdjuster(d => d.plusDays((day.getValue - d.getDayOfWeek.getValue + 7) % 7))",
            "Moves a date.")
        .def(
            "previousOrSame(day: DayOfWeek): TemporalAdjuster = new TemporalAdjuster(d => nextOrSame(day).move(d.minusDays(6)))",
            "Moves a date.")
        .def("next(day: DayOfWeek): TemporalAdjuster = new TemporalAdjuster(d => nextOrSame(day).move(d.plusDays(1)))",
             "Moves a date.")
        .def(
            "previous(day: DayOfWeek): TemporalAdjuster = new TemporalAdjuster(d => nextOrSame(day).move(d.minusDays(7)))",
            "Moves a date.");
    library.reopen("java.time.temporal.DateFields")
        .def(
            "`with`(adjuster: TemporalAdjuster): this.type = plus(adjuster.move(toLocalDate).toEpochDay - toLocalDate.toEpochDay, ChronoUnit.DAYS)",
            "On another day.")
        .def("`with`(day: DayOfWeek): this.type = plus(day.getValue - getDayOfWeek.getValue, ChronoUnit.DAYS)",
             "On another day.");
}

} // namespace

void defineMonths(Library& library) {
    library.type("java.time", yearMonthDeclaration, "A month of one year.");
    library.type("java.time", "object YearMonth", "Makes one.")
        .def("of(year: Int, month: Int): YearMonth = new YearMonth(LocalDate.of(year, month, 1))", "From its fields.")
        .def("of(year: Int, month: Month): YearMonth = YearMonth.of(year, month.getValue)", "From its fields.")
        .def("from(date: DateFields): YearMonth = YearMonth.of(date.getYear, date.getMonthValue)",
             "The month of a date.")
        .def("now(): YearMonth = YearMonth.from(LocalDate.now())", "The present.")
        .def(R"(parse(text: CharSequence): YearMonth = new YearMonth(LocalDate.parse(text.toString + "-01")))",
             "From its text.");
    library.reopen("java.time.temporal.ChronoUnit")
        .def("between(start: YearMonth, end: YearMonth): Long = start.until(end, this)",
             "The whole units from the start to the end.");
    defineAdjusters(library);
}

} // namespace rddlab::scala
