import java.text.ChoiceFormat;
import java.text.MessageFormat;
import java.text.ParsePosition;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/** Random patterns for MessageFormat and ChoiceFormat. */
// test: skip stress
public class RandomMessages {
    static final Random RANDOM = new Random(7);
    static final String[] PIECES = {"{0}", "{1}", "{2}", "{3}", "{0,number}", "{0, NUMBER , integer}",
            "{0,number,percent}", "{0,number,currency}", "{0,number,#.0'}'}", "{0,choice,0#no|1#one|1<{0} of them}",
            "{0,}", "{1,size}", "{-1}", "{x}", "'", "''", "'{'", "}", ",", " and ", "x"};
    static final String[] LIMITS = {"-\u221e<", "-1.5#", "0#", "0<", "1\u2264", "1.25<", "2#", "\u221e#"};
    static final String[] TEXTS = {"", "a", "ab", "'|'", "''", "b'#'", " "};

    public static void main(String[] args) {
        for (int i = args.length > 0 ? Integer.parseInt(args[0]) : 50; i > 0; i--) {
            String message = "";
            for (int j = RANDOM.nextInt(5); j > 0; j--) {
                message += pick(PIECES);
            }
            String choice = pick(LIMITS) + pick(TEXTS);
            for (int j = RANDOM.nextInt(3); j > 0; j--) {
                choice += "|" + pick(LIMITS) + pick(TEXTS);
            }
            System.out.println("== " + message + " " + choice);
            try {
                use(new MessageFormat(message, i % 2 == 0 ? Locale.GERMANY : Locale.US), message);
                use(new ChoiceFormat(choice));
            } catch (IllegalArgumentException e) {
                System.out.println(e);
            }
        }
    }

    static void use(MessageFormat format, String pattern) {
        String text = format.format(new Object[] {RANDOM.nextInt(4) * 617.25, "text", null});
        ParsePosition position = new ParsePosition(0);
        System.out.println(format.toPattern() + " -> " + text + " <- " + Arrays.toString(format.parse(text, position))
                + " " + position + " " + format.getFormats().length + " " + format.getFormatsByArgumentIndex().length
                + " " + format.hashCode() + " " + format.equals(format.clone()) + " "
                + format.equals(new MessageFormat(pattern, Locale.US)));
    }

    static void use(ChoiceFormat format) {
        String text = format.format(RANDOM.nextInt(17) / 4.0 - 2);
        ParsePosition position = new ParsePosition(0);
        System.out.println(format.toPattern() + " -> " + text + " <- " + format.parse(text, position) + " " + position
                + " " + format.hashCode() + " " + format.equals(new ChoiceFormat(format.toPattern())));
    }

    static String pick(String[] choices) {
        return choices[RANDOM.nextInt(choices.length)];
    }
}
