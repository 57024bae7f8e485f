import java.util.Arrays;
import java.util.concurrent.Callable;

/** Prints the result or the exception of each check, after its name. */
class NamedChecks {
    static boolean showsMessages = true;

    static void show(String name, Callable<Object> action) {
        System.out.println(name + " " + attempt(action));
    }

    static String attempt(Callable<Object> action) {
        try {
            return Arrays.deepToString(new Object[] {action.call()});
        } catch (Exception e) {
            return showsMessages ? e.toString() : e.getClass().getName();
        }
    }
}
