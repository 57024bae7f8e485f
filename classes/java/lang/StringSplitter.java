package java.lang;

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
        int count = 1;
        for (int at = text.indexOf(separator); at >= 0 && at < end && count != limit; count++) {
            at = text.indexOf(separator, at + 1);
        }
        String[] parts = new String[count];
        int start = 0;
        for (int i = 0; i < count - 1; i++) {
            int at = text.indexOf(separator, start);
            parts[i] = text.substring(start, at);
            start = at + 1;
        }
        parts[count - 1] = text.substring(start, end);
        return parts;
    }
}
