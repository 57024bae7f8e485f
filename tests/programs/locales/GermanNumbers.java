import java.text.NumberFormat;
import java.text.ParseException;
import java.util.Locale;

// test: boards pico stm32f4discovery microbit:sealed
public class GermanNumbers {
    public static void main(String[] args) throws ParseException {
        System.out.println(NumberFormat.getInstance(Locale.GERMANY).parse("21,5"));
        System.out.println(NumberFormat.getIntegerInstance(Locale.GERMANY).format(1234.5));
        System.out.println(NumberFormat.getPercentInstance(Locale.GERMANY).format(0.25));
        System.out.println(NumberFormat.getCurrencyInstance(Locale.GERMANY).format(-1234.5));
        System.out.println(NumberFormat.getCurrencyInstance(Locale.JAPAN).format(1234.5));
        System.out.println(NumberFormat.getCurrencyInstance(Locale.US).format(1234.5));
    }
}
