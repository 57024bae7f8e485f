import java.util.Locale;

/** The least that a program with a locale's data does. */
public class German {
    public static void main(String[] args) {
        System.out.println(String.format(Locale.GERMANY, "%.1f", 1.5));
    }
}
