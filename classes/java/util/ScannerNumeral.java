package java.util;

import barebean.internal.NumberSymbols;

/**
 * Reads a token by {@link Scanner}'s grammar of numbers, and writes it as Java's own parsers take it. OpenJDK 17 takes
 * a locale's separators, but not its minus sign or its words for infinity and NaN, and so does this.
 */
final class ScannerNumeral {
    private final String token;
    private final NumberSymbols symbols;
    private final StringBuilder result = new StringBuilder();
    private int at;

    private ScannerNumeral(String token, NumberSymbols symbols) {
        this.token = token;
        this.symbols = symbols;
        if (take("-")) {
            result.append('-');
        } else if (take("+")) {
            result.append('+');
        }
    }

    /** Null if the token is null, or no whole number. */
    static String integer(String token, int radix, NumberSymbols symbols) {
        ScannerNumeral numeral = token == null ? null : new ScannerNumeral(token, symbols);
        return numeral != null && numeral.takeWhole(radix) ? numeral.finish() : null;
    }

    /** Null if the token is null, or no decimal number. With `isBinary` it may be a word, or hexadecimal. */
    static String real(String token, boolean isBinary, NumberSymbols symbols) {
        if (token == null) {
            return null;
        }
        ScannerNumeral numeral = new ScannerNumeral(token, symbols);
        boolean isSpecial = isBinary && (numeral.takeWord("NaN") || numeral.takeWord("Infinity"));
        if (isBinary && !isSpecial && (numeral.take("0x") || numeral.take("0X"))) {
            return numeral.takeHexadecimal() ? numeral.finish() : null;
        }
        return isSpecial || numeral.takeDecimal() ? numeral.finish() : null;
    }

    private String finish() {
        return at == token.length() ? result.toString() : null;
    }

    private boolean take(String text) {
        boolean found = token.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private boolean takeWord(String word) {
        boolean found = take(word);
        result.append(found ? word : "");
        return found;
    }

    /** Returns how many there were. */
    private int takeDigits(int radix) {
        int start = at;
        for (; at < token.length() && Character.digit(token.charAt(at), radix) >= 0; at++) {
            char digit = token.charAt(at);
            result.append(digit < 0x80 ? digit : Character.forDigit(Character.digit(digit, radix), radix));
        }
        return at - start;
    }

    /** Digits, or groups of three after a first one of up to three that starts with no zero. */
    private boolean takeWhole(int radix) {
        int start = at;
        int count = takeDigits(radix);
        if (count > 0 && count <= 3 && token.charAt(start) != '0' && Character.isDigit(token.charAt(start))) {
            while (take(String.valueOf(symbols.grouping))) {
                if (takeDigits(radix) != 3) {
                    return false;
                }
            }
        }
        return count > 0;
    }

    private boolean takeDecimal() {
        int start = at;
        boolean hasWhole = takeWhole(10);
        if (!hasWhole && at > start) {
            return false;
        }
        int fractions = 0;
        if (take(String.valueOf(symbols.decimal))) {
            result.append('.');
            fractions = takeDigits(10);
        }
        return (hasWhole || fractions > 0) && (!take("e") && !take("E") || takeExponent('e'));
    }

    private boolean takeHexadecimal() {
        result.append("0x");
        takeDigits(16);
        result.append('.');
        return take(".") && takeDigits(16) > 0 && (!take("p") && !take("P") || takeExponent('p'));
    }

    private boolean takeExponent(char mark) {
        result.append(mark).append(take("-") ? "-" : take("+") ? "+" : "");
        return takeDigits(10) > 0;
    }
}
