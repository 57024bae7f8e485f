// test: skip stress

/** OpenJDK recurses for each turn of a group, so the matches run in a thread with room for that. */
public class LongInputs {
    static void match() {
        String text = "ab".repeat(25_000);
        System.out.println(text.matches("[ab]*") + " " + text.matches(".*?c") + " " + text.matches("\\w++"));
        System.out.println(text.substring(0, 6000).matches("(a|b)*") + " " + text.substring(0, 6000).matches("(ab)+?"));
        System.out.println(text.substring(0, 6000).replaceAll("b(?=a)", "").length());
        System.out.println("w999".matches("x" + "|w998".repeat(400) + "|w999") + " " + "z".matches("[" + "a".repeat(900) + "z]"));
    }

    public static void main(String[] args) {
        new Thread(null, LongInputs::match, "matcher", 1 << 26).start();
    }
}
