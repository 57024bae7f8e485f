package java.lang;

import barebean.internal.Regions;
import barebean.vm.Brief;
import java.util.Locale;

/** Case conversion of whole strings, where one character may become several or depend on its neighbours. */
final class StringCase {
    private static final int CAPITAL_SIGMA = 0x3a3;
    private static final int FINAL_SIGMA = 0x3c2;
    private static final int CAPITAL_I_WITH_DOT = 0x130;

    private StringCase() {}

    static String convert(String text, boolean upper) {
        return Regions.HAS_DEFAULT_LOCALE || Regions.isDefaultLocaleSet ? convert(text, upper, Locale.getDefault())
                                                                        : convertCommonly(text, upper);
    }

    static String convert(String text, boolean upper, Locale locale) {
        return convertCommonly(LocalCase.prepare(text, upper, locale), upper);
    }

    private static String convertCommonly(String text, boolean upper) {
        String ascii = convertAscii(text, upper);
        return ascii != null ? ascii : convertByCodePoint(text, upper);
    }

    private static String convertByCodePoint(String text, boolean upper) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            int c = Character.codePointAt(text, i);
            if (upper) {
                String expansion = Unicode.upperExpansion(c);
                if (expansion != null) {
                    result.append(expansion);
                } else {
                    result.appendCodePoint(Unicode.toUpper(c));
                }
            } else if (c == CAPITAL_I_WITH_DOT) {
                result.append("i\u0307");
            } else {
                boolean endsWord =
                        c == CAPITAL_SIGMA && hasLetterBeside(text, i, -1) && !hasLetterBeside(text, i, 1);
                result.appendCodePoint(endsWord ? FINAL_SIGMA : Unicode.toLower(c));
            }
            i += Character.charCount(c) - 1;
        }
        String converted = result.toString();
        return converted.equals(text) ? text : converted;
    }

    /** Whether the same word has a cased letter in the direction of the step. */
    private static boolean hasLetterBeside(String text, int index, int step) {
        // One sign of punctuation may join two letters, or two digits.
        boolean isAtDigit = false;
        boolean isJoining = false;
        for (int i = index + step; i >= 0 && i < text.length(); i += step) {
            int c = step > 0 ? Character.codePointAt(text, i) : Character.codePointBefore(text, i + 1);
            boolean isCased = Unicode.toLower(c) != Unicode.toUpper(c) || Unicode.upperExpansion(c) != null;
            boolean isDigit = c >= '0' && c <= '9';
            if (isCased || isDigit) {
                if (isJoining && isDigit != isAtDigit) {
                    return false;
                }
                if (isCased) {
                    return true;
                }
                isAtDigit = true;
                isJoining = false;
            } else if (!(c >= '\u0300' && c <= '\u036f' || c >= '\u200b' && c <= '\u200f')) {
                if (isJoining || (isAtDigit ? "\"'.," : "\"'.-_\u00ad\u2010\u2011\u2012\u2013\u2014").indexOf(c) < 0) {
                    return false;
                }
                isJoining = true;
            }
        }
        return false;
    }

    /** Null if the text is not all ASCII. */
    @Brief
    static native String convertAscii(String text, boolean upper);
}
