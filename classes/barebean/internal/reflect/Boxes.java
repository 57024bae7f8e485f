package barebean.internal.reflect;

/** Primitive values as reflection passes them. A kind is a descriptor's letter, with L for any reference. */
public final class Boxes {
    /** The numeric kinds, each of which widens to those after it. A char widens as a short does. */
    private static final String WIDENING = "BSIJFD";

    private Boxes() {}

    public static char kindOf(Class<?> type) {
        return type.isPrimitive() ? type.descriptorString().charAt(0) : 'L';
    }

    public static char kindOfValue(Object value) {
        return value instanceof Integer ? 'I'
                : value instanceof Boolean ? 'Z'
                : value instanceof Long ? 'J'
                : value instanceof Double ? 'D'
                : value instanceof Character ? 'C'
                : value instanceof Byte ? 'B'
                : value instanceof Float ? 'F'
                : value instanceof Short ? 'S' : 'L';
    }

    public static boolean widens(char from, char to) {
        int rank = WIDENING.indexOf(from == 'C' ? 'S' : from);
        return from == to || rank >= 0 && rank < WIDENING.indexOf(to);
    }

    /** Whether the value can be assigned to the type, unboxed and widened if need be. */
    public static boolean fits(Object value, Class<?> type) {
        return type.isPrimitive() ? widens(kindOfValue(value), kindOf(type)) : value == null || type.isInstance(value);
    }

    /** The box of a kind that the value widens to. */
    public static Object widen(Object value, char kind) {
        return kind == 'L' || kind == kindOfValue(value) ? value : box(bits(value, kind), kind);
    }

    /** How the VM stores the value, once it is widened to the kind. */
    static long bits(Object value, char kind) {
        if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        Number number = value instanceof Character unit ? Integer.valueOf(unit) : (Number) value;
        return kind == 'F' ? Float.floatToRawIntBits(number.floatValue())
                : kind == 'D' ? Double.doubleToRawLongBits(number.doubleValue()) : number.longValue();
    }

    /** Null for void. */
    static Object box(long bits, char kind) {
        return switch (kind) {
            case 'Z' -> Boolean.valueOf((byte) bits != 0);
            case 'B' -> Byte.valueOf((byte) bits);
            case 'C' -> Character.valueOf((char) bits);
            case 'S' -> Short.valueOf((short) bits);
            case 'I' -> Integer.valueOf((int) bits);
            case 'J' -> Long.valueOf(bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> null;
        };
    }
}
