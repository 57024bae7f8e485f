import java.io.PrintWriter;
import java.io.StringWriter;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Formattable;
import java.util.Formatter;
import java.util.Locale;
import java.util.Scanner;

/** Which locale applies where none is given, and when it is read. */
public class DefaultLocale extends NumberedChecks {
    public static void main(String[] args) {
        Formatter early = new Formatter();
        Scanner scanner = new Scanner("1,500 1,500");
        show(() -> Locale.getDefault() + " " + early.locale() + " " + scanner.locale());
        show(() -> NumberFormat.getCurrencyInstance().format(1.5));
        show(() -> new DecimalFormatSymbols().equals(new DecimalFormatSymbols(Locale.ENGLISH)));

        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        show(() -> Locale.getDefault() + " " + Locale.getDefault(Locale.Category.DISPLAY));
        show(() -> early.format("%.1f", 1.5) + " " + "%.1f".formatted(1.5));
        show(() -> scanner.nextDouble() + " " + scanner.reset().nextDouble());
        show(() -> String.format((Locale) null, "%,.1f", 1234.5) + new Formatter((Locale) null).locale());
        Formattable own = (out, flags, width, precision) -> out.format("%s %.1f", out.locale(), 0.5);
        show(() -> new Formatter(Locale.US).format(Locale.FRANCE, "%s", own).format(" %s", own));
        show(() -> {
            StringWriter text = new StringWriter();
            new PrintWriter(text).printf(Locale.US, "%.1f ", 0.5).format("%.1f", 0.5);
            return text;
        });
        System.out.printf(Locale.US, "%.1f%n", 0.5).printf("%.1f%n", 0.5);

        Locale.setDefault(new Locale("tr"));
        show(() -> "I".toLowerCase() + String.format(" %S %X", "i", 255) + Locale.getDefault(Locale.Category.FORMAT));
        show(() -> new Locale("IT", "it") + " " + Locale.forLanguageTag("FI-fi"));
        act(() -> Locale.setDefault(null));
        act(() -> Locale.setDefault(null, Locale.US));
        kind(() -> Locale.getDefault(null));
        kind(() -> "".toUpperCase(null));
        kind(() -> new Scanner("").useLocale(null));
        kind(() -> NumberFormat.getInstance(null));
    }
}
