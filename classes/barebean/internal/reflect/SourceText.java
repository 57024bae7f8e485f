package barebean.internal.reflect;

import java.lang.reflect.Array;

/** Writes an annotation's value as source code has it. */
final class SourceText {
    private SourceText() {}

    static void append(StringBuilder text, Object value) {
        if (value.getClass().isArray()) {
            text.append('{');
            for (int i = 0; i < Array.getLength(value); i++) {
                append(text.append(i == 0 ? "" : ", "), Array.get(value, i));
            }
            text.append('}');
        } else if (value instanceof String || value instanceof Character) {
            appendQuoted(text, value.toString(), value instanceof String ? '"' : '\'');
        } else if (value instanceof Class<?> type) {
            text.append(type.getTypeName()).append(".class");
        } else if (value instanceof Enum<?> constant) {
            text.append(constant.name());
        } else if (value instanceof Byte number) {
            text.append("(byte)0x").append(Integer.toHexString(0x100 | number & 0xFF), 1, 3);
        } else if (value instanceof Float || value instanceof Double) {
            appendReal(text, (Number) value, value instanceof Float ? "f" : "");
        } else {
            text.append(value).append(value instanceof Long ? "L" : "");
        }
    }

    private static void appendReal(StringBuilder text, Number number, String suffix) {
        double value = number.doubleValue();
        if (Double.isFinite(value)) {
            text.append(number);
        } else {
            text.append(value > 0 ? "1.0" : value < 0 ? "-1.0" : "0.0").append(suffix).append("/0.0");
        }
        text.append(suffix);
    }

    private static void appendQuoted(StringBuilder text, String value, char quote) {
        text.append(quote);
        for (int i = 0; i < value.length(); i++) {
            char unit = value.charAt(i);
            int named = "\b\f\n\r\t\\'".indexOf(unit);
            if (named >= 0 || unit == quote) {
                text.append('\\').append(named >= 0 ? "bfnrt\\'".charAt(named) : quote);
            } else if (unit >= ' ' && unit <= '~') {
                text.append(unit);
            } else {
                text.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
            }
        }
        text.append(quote);
    }
}
