// Date, SimpleDateFormat and Calendar, in named zones.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
import java.text.SimpleDateFormat
import java.util.{Calendar, Date, Locale, TimeZone}
def format(pattern: String, zone: String = "UTC") = { val f = new SimpleDateFormat(pattern, Locale.US); f.setTimeZone(TimeZone.getTimeZone(zone)); f }
for (zone <- List("UTC", "Asia/Shanghai", "America/New_York", "GMT+8")) println(format("yyyy-MM-dd'T'HH:mm:ss.SSS Z XXX z, EEE EEEE MMM MMMM yy M/d h a D w u YYYY ''", zone).format(new Date(1703980800123L)))
show(format("dd/MMM/yyyy:HH:mm:ss Z").parse("10/Oct/2000:13:55:36 -0700").getTime, format("yyyyMMddHHmm").parse("202402291230").getTime, format("yyyy-MM-dd").parse("2023-14-32 rest").getTime, format("M/d/yy h:mm a").parse("1/2/99 12:05 PM").getTime, format("yyyy-MM-dd HH:mm", "America/New_York").parse("2024-07-01 08:00").getTime, format("HH").format(7200000L))
attempt(format("yyyy-MM-dd").parse("2023/01/01")); attempt(format("yyyy-bb")); attempt { val f = format("yyyy-MM-dd"); f.setLenient(false); f.parse("2023-02-30") }
show(new Date(1).before(new Date(2)), new Date(5) == new Date(5), List(new Date(9), new Date(3)).sorted.map(_.getTime), new Date(1L << 40).hashCode, new Date(0).toInstant, java.sql.Timestamp.valueOf("2024-01-31 10:00:00"), java.sql.Date.valueOf("2024-01-31"))
val c = Calendar.getInstance(TimeZone.getTimeZone("UTC")); c.setTime(new Date(1706704496789L))
println((1 to 14).map(c.get))
c.add(Calendar.MONTH, 1); c.add(Calendar.DATE, -7); c.add(Calendar.HOUR, 13); println(c.getTimeInMillis)
c.set(Calendar.DAY_OF_MONTH, 31); c.set(Calendar.MONTH, Calendar.MARCH); c.set(Calendar.HOUR_OF_DAY, 0); println(format("yyyy-MM-dd HH:mm").format(c.getTime))
c.set(2020, 1, 29); show(c.get(Calendar.DAY_OF_WEEK) == Calendar.SATURDAY, c.get(Calendar.DAY_OF_YEAR))
