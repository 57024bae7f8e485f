package java.lang;

import barebean.vm.Brief;
import barebean.vm.Leaf;

/** Splits at a single literal character, which needs none of the memory of a compiled pattern. */
final class StringSplitter {
    private static final String METACHARACTERS = "\\.[]{}()*+?^$|";

    private StringSplitter() {}

    /** The one character that the expression matches, or -1 if it is not that simple. */
    static int literal(String regex) {
        if (regex.length() == 1) {
            char c = regex.charAt(0);
            return METACHARACTERS.indexOf(c) < 0 && c < Character.MIN_SURROGATE ? c : -1;
        }
        boolean escaped = regex.length() == 2 && regex.charAt(0) == '\\';
        return escaped && METACHARACTERS.indexOf(regex.charAt(1)) >= 0 ? regex.charAt(1) : -1;
    }

    static String[] split(String text, int separator, int limit) {
        int end = text.length();
        if (limit == 0 && end > 0) {
            while (end > 0 && text.charAt(end - 1) == separator) {
                end--;
            }
            if (end == 0) {
                return new String[0];
            }
        }
        String[] parts = new String[count(text, separator, end, limit)];
        cut(text, separator, end, parts);
        return parts;
    }

    /** The parts before {@code end}, or the limit if that is positive and smaller. */
    @Leaf
    private static native int count(String text, int separator, int end, int limit);

    /** Fills the array. The last part takes all that is left. */
    @Brief(writes = true)
    private static native void cut(String text, int separator, int end, String[] parts);
}
