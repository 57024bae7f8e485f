// test: jars joda-time.jar
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDate;
import org.joda.time.Period;
import org.joda.time.format.DateTimeFormat;

/** Dates and periods with Joda-Time. */
public class JodaTime {
    public static void main(String[] args) throws Exception {
        DateTime time = DateTime.parse("2024-02-29T12:30:00+02:00");
        System.out.println(time.plusYears(1).withZone(DateTimeZone.UTC) + " " + new Period(time, time.plusHours(1000)));
        System.out.println(DateTimeFormat.forPattern("EEE d MMMM yyyy").print(new LocalDate(2024, 12, 25)));
    }
}
