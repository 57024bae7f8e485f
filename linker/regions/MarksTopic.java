import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The sets of characters that java.lang.LocalCase needs. Only what case mapping does with one reveals it. */
final class MarksTopic implements Topic {
    private static final Locale LITHUANIAN = new Locale("lt");
    private static final String DOT_ABOVE = "\u0307";
    private static final String ACUTE = "\u0301";

    /** The planes after these two have no marks and no letters with a case. */
    private static final int END = 0x20000;

    @Override
    public List<String> users() {
        return List.of("language:tr", "language:az", "language:lt");
    }

    @Override
    public void describe(Table table) {
        table.put("above", bounds(MarksTopic::keepsDot));
        table.put("low", bounds(each -> !keepsDot(each) && keepsDot(each + ACUTE)));
        table.put("dotted", bounds(each -> !(each + DOT_ABOVE).toUpperCase(LITHUANIAN).endsWith(DOT_ABOVE)));
    }

    private static boolean keepsDot(String marks) {
        return ("I" + marks).toLowerCase(LITHUANIAN).equals("i" + DOT_ABOVE + marks.toLowerCase(LITHUANIAN));
    }

    private static byte[] bounds(Predicate<String> isInside) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        boolean wasInside = false;
        for (int codePoint = 0; codePoint < END; codePoint++) {
            if (isInside.test(Character.toString(codePoint)) != wasInside) {
                out.writeBytes(new byte[] {(byte) (codePoint >> 16), (byte) (codePoint >> 8), (byte) codePoint});
                wasInside = !wasInside;
            }
        }
        return out.toByteArray();
    }
}
