// test: skip stress
import java.io.ByteArrayInputStream;
import java.text.ChoiceFormat;
import java.text.MessageFormat;
import java.text.StringCharacterIterator;
import java.util.Arrays;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.TreeSet;

/** Message formats, bundles and iterators of text. */
public class Messages {
    public static class Words extends ListResourceBundle {
        public Words() {}

        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"on", "on"}, {"off", "off"}};
        }
    }

    public static class Words_de extends ListResourceBundle {
        public Words_de() {}

        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"on", "an"}};
        }
    }

    public static void main(String[] args) throws Exception {
        String[] patterns = {"{0} and {1}, {2}{5}", "it''s '{0}' {0,number,integer} {0,number,percent} {0,number,#.#}",
            "{3,choice,0#none|1#one|1<{3} of {1}}", "}", "{0", "{x}", "{0,colour}", "'unclosed {0}", ""};
        for (String pattern : patterns) {
            try {
                System.out.println(MessageFormat.format(pattern, 12345.678, "text", null, 2));
            } catch (IllegalArgumentException e) {
                System.out.println(e);
            }
        }
        System.out.println(Arrays.toString(new MessageFormat("{1} is {0,number} m").parse("the mast is 1,200.5 m")));
        System.out.println(
                new ChoiceFormat("0#low|10#high").format(9.9) + new ChoiceFormat("0#low|10#high").parse("high"));
        ResourceBundle words = ResourceBundle.getBundle("Messages$Words", Locale.GERMANY);
        System.out.println(
                words.getString("on") + words.getString("off") + words.getLocale() + new TreeSet<>(words.keySet()));
        for (String name : new String[] {"Messages$Words", "Absent"}) {
            try {
                ResourceBundle.getBundle(name, Locale.ROOT).getString("dim");
            } catch (MissingResourceException e) {
                System.out.println(e);
            }
        }
        for (String charset : new String[] {"UTF-8", "ISO-8859-1"}) {
            System.out.println(new PropertyResourceBundle(new ByteArrayInputStream("a=\u00e9 b".getBytes(charset)))
                                       .getString("a"));
        }
        StringCharacterIterator letters = new StringCharacterIterator("abcd", 1, 3, 2);
        System.out.println("" + letters.current() + (int) letters.next() + letters.previous() + letters.first()
                + letters.getIndex());
    }
}
