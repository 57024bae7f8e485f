import java.util.Locale;

/** The source of german.bba, which is for any firmware with the whole library, and holds no locale's data. */
public class German {
    public static void main(String[] args) {
        System.out.println(String.format(Locale.GERMANY, "%,.1f", 1021.5));
    }
}
