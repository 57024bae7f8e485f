// test: skip stress
// test: boards netduinoplus2
import java.util.Locale;
import java.util.ResourceBundle;

/** A bundle's files are found from its base name alone. */
public class Main {
    public static void main(String[] arguments) {
        for (Locale locale : new Locale[] {Locale.ROOT, Locale.GERMANY, Locale.FRANCE}) {
            ResourceBundle labels = ResourceBundle.getBundle("text.labels", locale);
            System.out.println(labels.getString("start") + " " + labels.getString("stop"));
        }
    }
}
