import java.util.ArrayDeque;

/** The source of carrier.bba and signed-carrier.bba, which hold library classes that the micro:bit's firmware lacked. */
public class Carrier {
    public static void main(String[] args) {
        ArrayDeque<String> words = new ArrayDeque<>();
        words.add(args[0]);
        words.add(args[1]);
        while (!words.isEmpty()) {
            System.out.println(words.removeLast());
        }
    }
}
