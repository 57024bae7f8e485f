package java.lang;

import barebean.internal.RegionTable;
import barebean.internal.Regions;
import java.util.Locale;

/** What Turkish, Azerbaijani and Lithuanian do with the dot on an i, by Unicode's conditional case mappings. */
final class LocalCase {
    private static final char DOT_ABOVE = '\u0307';
    private static final char DOTTED_CAPITAL_I = '\u0130';
    private static final char DOTLESS_SMALL_I = '\u0131';
    private static final char CAPITAL_I_WITH_OGONEK = '\u012e';
    private static final char FIRST_MARK = '\u0300';

    /** Lithuanian keeps the dot under the accent of these capitals. */
    private static final String ACCENTED_CAPITALS = "\u00cc\u00cd\u0128";
    private static final String THEIR_ACCENTS = "\u0300\u0301\u0303";

    private LocalCase() {}

    /** Changes the text so that the common rules then give the locale's result. */
    static String prepare(String text, boolean upper, Locale locale) {
        String language = locale.getLanguage();
        boolean isLithuanian = language.equals("lt");
        if (!isLithuanian && !language.equals("tr") && !language.equals("az")) {
            return text;
        }
        if (Regions.HAS_MARKS) {
            RegionTable marks = RegionTable.find("marks");
            String changed = isLithuanian ? upper ? lithuanianUpper(text, marks) : lithuanianLower(text, marks)
                    : upper               ? text.replace('i', DOTTED_CAPITAL_I)
                                          : turkishLower(text, marks);
            return changed.equals(text) ? text : changed;
        }
        throw RegionTable.leftOut("locale", language);
    }

    private static String turkishLower(String text, RegionTable marks) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            int next = each == 'I' ? skipLowMarks(text, i + 1, marks) : text.length();
            if (next < text.length() && text.charAt(next) == DOT_ABOVE) {
                result.append('i').append(text, i + 1, next);
                i = next;
            } else {
                result.append(each == 'I' ? DOTLESS_SMALL_I : each == DOTTED_CAPITAL_I ? 'i' : each);
            }
        }
        return result.toString();
    }

    private static String lithuanianLower(String text, RegionTable marks) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            int accent = ACCENTED_CAPITALS.indexOf(each);
            if (accent >= 0) {
                result.append('i').append(DOT_ABOVE).append(THEIR_ACCENTS.charAt(accent));
                continue;
            }
            result.append(each);
            if (each == 'I' || each == 'J' || each == CAPITAL_I_WITH_OGONEK) {
                int next = skipLowMarks(text, i + 1, marks);
                if (next < text.length() && has(marks, "above", text.codePointAt(next))) {
                    result.append(DOT_ABOVE);
                }
            }
        }
        return result.toString();
    }

    private static String lithuanianUpper(String text, RegionTable marks) {
        StringBuilder result = new StringBuilder(text.length());
        int done = 0;
        for (int dot = text.indexOf(DOT_ABOVE); dot >= 0; dot = text.indexOf(DOT_ABOVE, dot + 1)) {
            int before = dot;
            while (before > 0 && has(marks, "low", text.codePointBefore(before))) {
                before -= Character.charCount(text.codePointBefore(before));
            }
            if (before > 0 && has(marks, "dotted", text.codePointBefore(before))) {
                result.append(text, done, dot);
                done = dot + 1;
            }
        }
        return result.append(text, done, text.length()).toString();
    }

    /** Passes the combining marks that do not lie above their letter. */
    private static int skipLowMarks(String text, int at, RegionTable marks) {
        while (at < text.length() && text.charAt(at) >= FIRST_MARK && has(marks, "low", text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
        return at;
    }

    /** A row has the code points, in three bytes each, at which its set starts and stops. */
    private static boolean has(RegionTable marks, String set, int codePoint) {
        long row = marks.locate(set);
        boolean isInside = false;
        for (int at = (int) (row >> 32); at < (int) row; at += 3) {
            if ((RegionTable.byteAt(at) << 16 | RegionTable.byteAt(at + 1) << 8 | RegionTable.byteAt(at + 2))
                    > codePoint) {
                break;
            }
            isInside = !isInside;
        }
        return isInside;
    }
}
