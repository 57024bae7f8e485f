package java.util;

import static java.util.FormatSpecifier.ALTERNATE;
import static java.util.FormatSpecifier.GROUP;
import static java.util.FormatSpecifier.LEFT;
import static java.util.FormatSpecifier.PARENTHESES;
import static java.util.FormatSpecifier.PLUS;
import static java.util.FormatSpecifier.SPACE;
import static java.util.FormatSpecifier.UPPER;
import static java.util.FormatSpecifier.ZERO;

import barebean.internal.NumberSymbols;
import barebean.internal.TimeConversions;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Turns one argument into the text that a specifier asks for. */
final class FormatConversions {
    private FormatConversions() {}

    static String convert(FormatSpecifier specifier, Object argument) {
        String text = unpadded(specifier, argument);
        if (!FormatsLack.upperCase && specifier.has(UPPER)) {
            text = upperCase(specifier, text);
        }
        if (FormatsLack.widths || text.length() >= specifier.width) {
            return text;
        }
        String padding = run(' ', specifier.width - text.length());
        return !FormatsLack.leftFlag && specifier.has(LEFT) ? text.concat(padding) : padding.concat(text);
    }

    private static String upperCase(FormatSpecifier specifier, String text) {
        if (!FormatsLack.upperCaseTexts && "sct".indexOf(specifier.conversion) >= 0) {
            return specifier.locale instanceof Locale ? text.toUpperCase(specifier.locale) : text.toUpperCase();
        }
        // The letters of a number are ASCII, and follow no locale's rules.
        StringBuilder upper = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            upper.append(c >= 'a' && c <= 'z' ? (char) (c + 'A' - 'a') : c);
        }
        return upper.toString();
    }

    private static String run(char filler, int length) {
        StringBuilder text = new StringBuilder();
        while (length-- > 0) {
            text.append(filler);
        }
        return text.toString();
    }

    private static String unpadded(FormatSpecifier specifier, Object argument) {
        char conversion = specifier.conversion;
        String text;
        if (!FormatsLack.symbols && !specifier.takesArgument()) {
            text = conversion == 'n' ? "\n" : "%";
        } else if (!FormatsLack.booleans && conversion == 'b') {
            text = String.valueOf(argument instanceof Boolean truth ? truth.booleanValue() : argument != null);
        } else if (!FormatsLack.strings && conversion == 's') {
            if (!FormatsLack.faults) {
                specifier.forbid(ALTERNATE);
            }
            text = String.valueOf((Object) String.valueOf(argument));
        } else if (argument == null) {
            text = "null";
        } else if (!FormatsLack.times && conversion == 't') {
            text = time(specifier.peek(), argument, specifier.locale);
        } else if (!FormatsLack.hashes && conversion == 'h') {
            text = Integer.toHexString(argument.hashCode());
        } else if (!FormatsLack.characters && conversion == 'c') {
            text = character(specifier, argument);
        } else if (!FormatsLack.octalAndHex && (conversion == 'o' || conversion == 'x')) {
            return unsigned(specifier, argument);
        } else if (!FormatsLack.decimals && conversion == 'd') {
            return number(specifier, "", decimal(specifier, argument));
        } else {
            return FormatsLack.reals ? null : real(specifier, argument);
        }
        return !FormatsLack.precisions && specifier.precision >= 0 && specifier.precision < text.length()
                ? text.substring(0, specifier.precision)
                : text;
    }

    /** Tests the type here, so that a sealed program with no such object links no calendar. */
    private static String time(char letter, Object argument, Locale locale) {
        if (argument instanceof Calendar calendar) {
            return new FormatTimes(calendar).print(letter, locale);
        }
        if (argument instanceof Date date) {
            return new FormatTimes(date.getTime()).print(letter, locale);
        }
        if (argument instanceof Long millis) {
            return new FormatTimes(millis).print(letter, locale);
        }
        if (argument instanceof TimeConversions temporal) {
            return new FormatTimes(temporal).print(letter, locale);
        }
        throw new IllegalFormatConversionException(letter, argument.getClass());
    }

    private static String character(FormatSpecifier specifier, Object argument) {
        if (argument instanceof Character unit) {
            return String.valueOf(unit.charValue());
        }
        int codePoint = narrow(specifier, argument);
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalFormatCodePointException(codePoint);
        }
        return new StringBuilder().appendCodePoint(codePoint).toString();
    }

    private static String decimal(FormatSpecifier specifier, Object argument) {
        if (argument instanceof BigInteger big) {
            return big.toString();
        }
        if (argument instanceof Long wide) {
            return Long.toString(wide);
        }
        return Integer.toString(narrow(specifier, argument));
    }

    /** Only a BigInteger has a sign in octal and hexadecimal. */
    private static String unsigned(FormatSpecifier specifier, Object argument) {
        int radix = specifier.conversion == 'o' ? 8 : 16;
        String prefix = FormatsLack.alternateFlag || !specifier.has(ALTERNATE) ? "" : radix == 8 ? "0" : "0x";
        if (argument instanceof BigInteger big) {
            return number(specifier, prefix, big.toString(radix));
        }
        String digits = argument instanceof Long wide
                ? Long.toUnsignedString(wide, radix)
                : Integer.toUnsignedString(narrow(specifier, argument)
                                & (argument instanceof Byte ? 0xff : argument instanceof Short ? 0xffff : -1),
                        radix);
        if (!FormatsLack.faults) {
            specifier.forbid(PARENTHESES);
            specifier.forbid(SPACE);
            specifier.forbid(PLUS);
        }
        return number(specifier, prefix, digits);
    }

    /** Works from the argument's own text, so that a program that formats no double links no code for one. */
    private static String real(FormatSpecifier specifier, Object argument) {
        String text;
        if (argument instanceof Double || argument instanceof Float) {
            text = Double.toString(binary(argument));
        } else if (argument instanceof BigDecimal big && specifier.conversion != 'a') {
            text = big.toString();
        } else {
            throw mismatch(specifier, argument);
        }
        char last = text.charAt(text.length() - 1);
        if (last == 'N') {
            return text;
        }
        if (last == 'y') {
            // Infinity has a sign, and neither zeros nor groups.
            specifier.flags &= ~(ZERO | GROUP);
            return number(specifier, "", text);
        }
        String sign = text.charAt(0) == '-' ? "-" : "";
        if (!FormatsLack.hexReals && specifier.conversion == 'a') {
            return number(specifier, "0x",
                    sign.concat(hexadecimal(binary(argument), specifier.precision)));
        }
        int precision = specifier.precision < 0 ? 6 : specifier.precision;
        FormatDigits digits = new FormatDigits(text.substring(sign.length()));
        return number(
                specifier, "", sign.concat(digits.print(specifier.conversion, precision, specifier.has(ALTERNATE))));
    }

    private static double binary(Object argument) {
        return argument instanceof Float box ? box.doubleValue() : ((Double) argument).doubleValue();
    }

    /** The magnitude without its 0x. With a precision it is normalized, and rounded half to even. */
    private static String hexadecimal(double value, int precision) {
        long bits = Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
        long significand = bits & (1L << 52) - 1;
        int exponent = bits == 0 ? 0 : Math.max((int) (bits >> 52), 1) - Double.MAX_EXPONENT;
        significand |= bits >> 52 != 0 ? 1L << 52 : 0;
        if (precision >= 0 && precision < 13 && bits != 0) {
            for (; significand >> 52 == 0; exponent--) {
                significand <<= 1;
            }
            int dropped = 52 - 4 * Math.max(precision, 1);
            significand = significand + (1L << dropped - 1) - 1 + (significand >> dropped & 1) >> dropped
                            << dropped;
            if (significand >> 53 != 0) {
                significand >>= 1;
                exponent++;
            }
        }
        StringBuilder text = new StringBuilder(Long.toHexString(1L << 56 | significand).substring(1));
        while (text.length() > 2 && text.charAt(text.length() - 1) == '0') {
            text.setLength(text.length() - 1);
        }
        return text.repeat("0", Math.max(precision + 1 - text.length(), 0))
                .insert(1, ".")
                .append('p')
                .append(exponent)
                .toString();
    }

    /** Lays out digits, which may have a minus sign: the sign, the prefix, leading zeros and separators. */
    private static String number(FormatSpecifier specifier, String prefix, String signed) {
        NumberSymbols symbols = specifier.locale instanceof Locale && "defg".indexOf(specifier.conversion) >= 0
                ? NumberSymbols.unlessEnglish(specifier.locale)
                : null;
        if (specifier.locale instanceof Locale && symbols instanceof NumberSymbols && !symbols.hasGroups) {
            specifier.flags &= ~GROUP;
        }
        String text = FormatsLack.numberLayouts ? signed : flagged(specifier, prefix, signed);
        return symbols instanceof NumberSymbols ? symbols.localize(text) : text;
    }

    private static String flagged(FormatSpecifier specifier, String prefix, String signed) {
        String head = signed.charAt(0) == '-' ? "-" : "";
        String digits = signed.substring(head.length());
        if (!FormatsLack.groupFlag && specifier.has(GROUP) && digits.indexOf('e') < 0) {
            int point = digits.indexOf('.');
            int whole = point < 0 ? digits.length() : point;
            StringBuilder grouped = new StringBuilder();
            for (int i = 0; i < digits.length(); i++) {
                if (i > 0 && i < whole && (whole - i) % 3 == 0) {
                    grouped.append(',');
                }
                grouped.append(digits.charAt(i));
            }
            digits = grouped.toString();
        }
        if (!FormatsLack.parenthesesFlag && !head.isEmpty() && specifier.has(PARENTHESES)) {
            head = "(";
            digits = digits.concat(")");
        } else if (!FormatsLack.signFlags && head.isEmpty()) {
            head = specifier.has(PLUS) ? "+" : specifier.has(SPACE) ? " " : "";
        }
        head = head.concat(prefix);
        if (!FormatsLack.zeroFlag && specifier.has(ZERO)) {
            head = head.concat(run('0', specifier.width - head.length() - digits.length()));
        }
        return head.concat(digits);
    }

    /** Asks each box by its own class. A call through Number would link the conversions of all the others. */
    private static int narrow(FormatSpecifier specifier, Object argument) {
        if (argument instanceof Integer box) {
            return box;
        }
        if (argument instanceof Short box) {
            return box;
        }
        if (argument instanceof Byte box) {
            return box;
        }
        throw mismatch(specifier, argument);
    }

    private static IllegalFormatException mismatch(FormatSpecifier specifier, Object argument) {
        return new IllegalFormatConversionException(specifier.conversion, argument.getClass());
    }
}
