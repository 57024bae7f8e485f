import java.util.Locale;
import java.util.Random;
import java.util.Scanner;
import java.util.function.Function;

/** Scanner's grammar of numbers, and the conditional case mappings, on random texts in several locales. */
// test: skip stress
public class RandomTokens {
    static final Random RANDOM = new Random(3);
    static final Locale[] LOCALES = {Locale.US, Locale.GERMANY, Locale.FRANCE, Locale.forLanguageTag("ar-EG"),
            Locale.forLanguageTag("sv")};
    static final String[] PIECES = {"1", "0", "12", "345", "345", ",", ",", ".", ".", "-", "+", "\u2212", "e", "E-",
            "\u202f", "\u0663", "\u066b", "NaN", "Infinity", "\u221e", "0x", "p1", "f", "99999999999"};
    static final Locale[] CASED = {new Locale("tr"), new Locale("az", "AZ"), new Locale("lt"), Locale.ROOT};
    static final String[] LETTERS = {"I", "i", "J", "j", "\u0130", "\u0131", "\u012e", "\u012f", "\u00cc", "\u00cd",
            "\u0128", "\u0307", "\u0307", "\u0301", "\u0323", "\u0328", "a", "\u00df", " ", "\ud834\udd65", "\u0456"};
    static final String[] GREEK = {"\u0391", "\u0391", "\u03a3", "1", "-", ".", ",", "'", " ", "\u2013"};

    public static void main(String[] args) {
        for (int i = args.length > 0 ? Integer.parseInt(args[0]) : 60; i > 0; i--) {
            String token = join(PIECES, 5);
            Locale locale = LOCALES[RANDOM.nextInt(LOCALES.length)];
            System.out.print(token + " " + locale + ":");
            scan(token, locale, Scanner::hasNextInt, Scanner::nextInt);
            scan(token, locale, Scanner::hasNextByte, Scanner::nextByte);
            scan(token, locale, in -> in.hasNextLong(16), in -> in.nextLong(16));
            scan(token, locale, Scanner::hasNextBigInteger, Scanner::nextBigInteger);
            scan(token, locale, Scanner::hasNextDouble, Scanner::nextDouble);
            scan(token, locale, Scanner::hasNextBigDecimal, Scanner::nextBigDecimal);
            System.out.println();

            String word = join(LETTERS, 5);
            System.out.println((join(GREEK, 3) + "\u03a3" + join(GREEK, 3)).toLowerCase());
            for (Locale each : CASED) {
                System.out.println(word + " " + each + " " + word.toLowerCase(each) + " " + word.toUpperCase(each));
            }
        }
    }

    static void scan(String token, Locale locale, Function<Scanner, Boolean> has, Function<Scanner, Object> next) {
        System.out.print(" | " + has.apply(new Scanner(token).useLocale(locale)) + " ");
        Scanner scanner = new Scanner(" " + token + " x").useLocale(locale);
        try {
            System.out.print(next.apply(scanner) + " " + scanner.match().group());
        } catch (RuntimeException e) {
            System.out.print(e.getClass().getSimpleName() + " " + scanner.next());
        }
    }

    static String join(String[] pieces, int most) {
        StringBuilder text = new StringBuilder();
        for (int i = RANDOM.nextInt(most); i >= 0; i--) {
            text.append(pieces[RANDOM.nextInt(pieces.length)]);
        }
        return text.toString();
    }
}
