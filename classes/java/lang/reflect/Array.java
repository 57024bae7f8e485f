package java.lang.reflect;

import barebean.internal.reflect.Boxes;

public final class Array {
    private static final String MISMATCH = "argument type mismatch";

    private Array() {}

    public static Object newInstance(Class<?> componentType, int length) {
        return allocate(componentType, length);
    }

    public static Object newInstance(Class<?> componentType, int... lengths) {
        if (lengths.length == 0 || lengths.length > 255) {
            throw new IllegalArgumentException("Wrong number of dimensions");
        }
        Class<?> type = componentType;
        for (int length : lengths) {
            if (length < 0) {
                throw new NegativeArraySizeException(String.valueOf(length));
            }
            type = type.arrayType();
        }
        return allocateNested(type, lengths, 0);
    }

    private static Object allocateNested(Class<?> type, int[] lengths, int depth) {
        Object array = allocate(type.getComponentType(), lengths[depth]);
        for (int i = 0; depth + 1 < lengths.length && i < lengths[depth]; i++) {
            ((Object[]) array)[i] = allocateNested(type.getComponentType(), lengths, depth + 1);
        }
        return array;
    }

    public static native int getLength(Object array) throws NullPointerException, IllegalArgumentException;

    public static Object get(Object array, int index) {
        return switch (kindAt(array, index)) {
            case 'Z' -> ((boolean[]) array)[index];
            case 'B' -> ((byte[]) array)[index];
            case 'C' -> ((char[]) array)[index];
            case 'S' -> ((short[]) array)[index];
            case 'I' -> ((int[]) array)[index];
            case 'J' -> ((long[]) array)[index];
            case 'F' -> ((float[]) array)[index];
            case 'D' -> ((double[]) array)[index];
            default -> ((Object[]) array)[index];
        };
    }

    public static void set(Object array, int index, Object value) {
        char kind = kindAt(array, index);
        if (!Boxes.fits(value, array.getClass().getComponentType())) {
            throw new IllegalArgumentException(
                    kind == 'L' ? "array element type mismatch" : value == null ? null : MISMATCH);
        }
        Object widened = Boxes.widen(value, kind);
        switch (kind) {
            case 'Z' -> ((boolean[]) array)[index] = (Boolean) widened;
            case 'B' -> ((byte[]) array)[index] = (Byte) widened;
            case 'C' -> ((char[]) array)[index] = (Character) widened;
            case 'S' -> ((short[]) array)[index] = (Short) widened;
            case 'I' -> ((int[]) array)[index] = (Integer) widened;
            case 'J' -> ((long[]) array)[index] = (Long) widened;
            case 'F' -> ((float[]) array)[index] = (Float) widened;
            case 'D' -> ((double[]) array)[index] = (Double) widened;
            default -> ((Object[]) array)[index] = widened;
        }
    }

    public static boolean getBoolean(Object array, int index) {
        return (Boolean) getAs('Z', array, index);
    }

    public static byte getByte(Object array, int index) {
        return (Byte) getAs('B', array, index);
    }

    public static char getChar(Object array, int index) {
        return (Character) getAs('C', array, index);
    }

    public static short getShort(Object array, int index) {
        return (Short) getAs('S', array, index);
    }

    public static int getInt(Object array, int index) {
        return (Integer) getAs('I', array, index);
    }

    public static long getLong(Object array, int index) {
        return (Long) getAs('J', array, index);
    }

    public static float getFloat(Object array, int index) {
        return (Float) getAs('F', array, index);
    }

    public static double getDouble(Object array, int index) {
        return (Double) getAs('D', array, index);
    }

    public static void setBoolean(Object array, int index, boolean value) {
        set(primitives(array), index, value);
    }

    public static void setByte(Object array, int index, byte value) {
        set(primitives(array), index, value);
    }

    public static void setChar(Object array, int index, char value) {
        set(primitives(array), index, value);
    }

    public static void setShort(Object array, int index, short value) {
        set(primitives(array), index, value);
    }

    public static void setInt(Object array, int index, int value) {
        set(primitives(array), index, value);
    }

    public static void setLong(Object array, int index, long value) {
        set(primitives(array), index, value);
    }

    public static void setFloat(Object array, int index, float value) {
        set(primitives(array), index, value);
    }

    public static void setDouble(Object array, int index, double value) {
        set(primitives(array), index, value);
    }

    private static Object primitives(Object array) {
        if (array instanceof Object[]) {
            throw new IllegalArgumentException("Argument is not an array of primitive type");
        }
        return array;
    }

    private static Object getAs(char kind, Object array, int index) {
        if (!Boxes.widens(kindAt(primitives(array), index), kind)) {
            throw new IllegalArgumentException(MISMATCH);
        }
        return Boxes.widen(get(array, index), kind);
    }

    /** The descriptor letter of the elements, once the index is known to be good. */
    private static char kindAt(Object array, int index) {
        if (index >= getLength(array) || index < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return Boxes.kindOf(array.getClass().getComponentType());
    }

    private static native Object allocate(Class<?> componentType, int length)
            throws NullPointerException, IllegalArgumentException, NegativeArraySizeException;
}
