package java.lang;

import java.io.Serializable;

@SuppressWarnings("serial")
public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Boolean TRUE = new Boolean(true);
    public static final Boolean FALSE = new Boolean(false);
    public static final Class<Boolean> TYPE = Class.primitive('Z');
    private final boolean value;

    public Boolean(boolean value) {
        this.value = value;
    }

    public Boolean(String text) {
        value = parseBoolean(text);
    }

    public static Boolean valueOf(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Boolean valueOf(String text) {
        return valueOf(parseBoolean(text));
    }

    public static boolean parseBoolean(String text) {
        if (text == null || text.length() != 4) {
            return false;
        }
        for (int i = 0; i < 4; i++) {
            if ((text.charAt(i) | 'a' - 'A') != "true".charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public static boolean getBoolean(String name) {
        return name != null && !name.isEmpty() && parseBoolean(System.getProperty(name));
    }

    public boolean booleanValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public static String toString(boolean value) {
        return value ? "true" : "false";
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(boolean value) {
        return value ? 1231 : 1237;
    }

    public boolean equals(Object other) {
        return other instanceof Boolean that && value == that.value;
    }

    public int compareTo(Boolean other) {
        return compare(value, other.value);
    }

    public static int compare(boolean left, boolean right) {
        return left == right ? 0 : left ? 1 : -1;
    }

    public static boolean logicalAnd(boolean left, boolean right) {
        return left && right;
    }

    public static boolean logicalOr(boolean left, boolean right) {
        return left || right;
    }

    public static boolean logicalXor(boolean left, boolean right) {
        return left ^ right;
    }
}
