// test: boards pico stm32f4discovery lm3s6965evb microbit:sealed
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** A time in a zone and a language, printed and read back on the small boards. */
public class LocalStamp {
    public static void main(String[] args) throws ParseException {
        SimpleDateFormat format = new SimpleDateFormat("EEEE, d. MMMM yyyy HH:mm z", Locale.GERMANY);
        format.setTimeZone(TimeZone.getTimeZone("Europe/Berlin"));
        String text = format.format(new Date(1_720_000_000_000L));
        System.out.println(text + " " + format.parse(text).getTime());
    }
}
