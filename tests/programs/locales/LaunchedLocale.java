import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.util.Formatter;
import java.util.Locale;
import java.util.Scanner;

// test: options -Duser.language=tr -Duser.country=TR -Duser.language.format=de -Duser.country.format=CH
// test: boards pico stm32f4discovery
public class LaunchedLocale {
    public static void main(String[] args) {
        System.out.printf("%,.2f %S%n", 1234.5, "i");
        System.out.println("title".toUpperCase() + " " + "TITLE".toLowerCase());
        System.out.println(new DecimalFormat("#,##0.0 \u00a4").format(1234.5));
        System.out.println(MessageFormat.format("{0}", 1234.5));
        System.out.println(new Scanner("1\u2019234.5").nextDouble());
        System.out.println(Locale.getDefault() + " " + Locale.getDefault(Locale.Category.DISPLAY) + " "
                + Locale.getDefault(Locale.Category.FORMAT) + " " + new Formatter().locale());
    }
}
