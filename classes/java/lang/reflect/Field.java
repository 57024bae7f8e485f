package java.lang.reflect;

import barebean.internal.reflect.Boxes;
import barebean.internal.reflect.Declaration;
import barebean.internal.reflect.Invoker;
import barebean.internal.reflect.Raw;
import barebean.internal.reflect.Signature;
import barebean.vm.Frames;

public final class Field extends AccessibleObject implements Member {
    private static final int ENUM = 0x4000;

    /** For the class library, since nothing else has a Declaration. */
    @SuppressWarnings("exports")
    public Field(Declaration declaration) {
        super(declaration);
    }

    public Class<?> getDeclaringClass() {
        return declaration.owner;
    }

    public String getName() {
        return declaration.name().intern();
    }

    public Class<?> getType() {
        return declaration.type();
    }

    public Type getGenericType() {
        Signature signature = Signature.of(declaration, declaration.owner);
        return signature == null ? getType() : signature.type();
    }

    public boolean isEnumConstant() {
        return (getModifiers() & ENUM) != 0;
    }

    /** The library's public statics, such as System.out, are final to programs. */
    public int getModifiers() {
        boolean isShared = declaration.isStatic() && Modifier.isPublic(declaration.modifiers);
        return declaration.modifiers | (isShared && Raw.isLibrary(declaration.owner) ? Modifier.FINAL : 0);
    }

    public boolean isSynthetic() {
        return (getModifiers() & SYNTHETIC) != 0;
    }

    public boolean equals(Object other) {
        return isSameMember(other);
    }

    public int hashCode() {
        return declaration.owner.getName().hashCode() ^ declaration.name().hashCode();
    }

    public String toString() {
        return describe(getType());
    }

    public String toGenericString() {
        return describe(getGenericType());
    }

    public Object get(Object target) throws IllegalAccessException {
        checkTarget(Frames.caller(), target);
        return Invoker.get(declaration, target);
    }

    public void set(Object target, Object value) throws IllegalAccessException {
        write(Frames.caller(), target, value, null);
    }

    public boolean getBoolean(Object target) throws IllegalAccessException {
        return (Boolean) read(Frames.caller(), target, 'Z', "boolean");
    }

    public byte getByte(Object target) throws IllegalAccessException {
        return (Byte) read(Frames.caller(), target, 'B', "byte");
    }

    public char getChar(Object target) throws IllegalAccessException {
        return (Character) read(Frames.caller(), target, 'C', "char");
    }

    public short getShort(Object target) throws IllegalAccessException {
        return (Short) read(Frames.caller(), target, 'S', "short");
    }

    public int getInt(Object target) throws IllegalAccessException {
        return (Integer) read(Frames.caller(), target, 'I', "int");
    }

    public long getLong(Object target) throws IllegalAccessException {
        return (Long) read(Frames.caller(), target, 'J', "long");
    }

    public float getFloat(Object target) throws IllegalAccessException {
        return (Float) read(Frames.caller(), target, 'F', "float");
    }

    public double getDouble(Object target) throws IllegalAccessException {
        return (Double) read(Frames.caller(), target, 'D', "double");
    }

    public void setBoolean(Object target, boolean value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "boolean");
    }

    public void setByte(Object target, byte value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "byte");
    }

    public void setChar(Object target, char value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "char");
    }

    public void setShort(Object target, short value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "short");
    }

    public void setInt(Object target, int value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "int");
    }

    public void setLong(Object target, long value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "long");
    }

    public void setFloat(Object target, float value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "float");
    }

    public void setDouble(Object target, double value) throws IllegalAccessException {
        write(Frames.caller(), target, value, "double");
    }

    private String describe(Type type) {
        return Modifier.prefix(getModifiers() & Modifier.fieldModifiers()) + type.getTypeName() + " " + declaration;
    }

    private void checkTarget(Class<?> caller, Object target) throws IllegalAccessException {
        checkAccess(caller, target);
        if (!declaration.isStatic() && !declaration.owner.isInstance(target)) {
            throw new IllegalArgumentException(cannotSet(target, null));
        }
    }

    private Object read(Class<?> caller, Object target, char kind, String keyword) throws IllegalAccessException {
        checkTarget(caller, target);
        if (!Boxes.widens(declaration.kind(), kind)) {
            throw new IllegalArgumentException("Attempt to get " + getType().getName() + " field \"" + declaration
                    + "\" with illegal data type conversion to " + keyword);
        }
        return Boxes.widen(Invoker.get(declaration, target), kind);
    }

    /** The keyword is that of the value's type, if it came as a primitive. */
    private void write(Class<?> caller, Object target, Object value, String keyword) throws IllegalAccessException {
        checkTarget(caller, target);
        boolean isConvertible = keyword == null || getType().isPrimitive() && Boxes.fits(value, getType());
        if (isConvertible && isConstant()) {
            throw new IllegalAccessException(cannotSet(value, keyword));
        }
        if (!isConvertible || !Boxes.fits(value, getType())) {
            throw new IllegalArgumentException(cannotSet(value, keyword));
        }
        Invoker.set(declaration, target, value);
    }

    /** A static final may lie in flash, and the library's statics are its own. */
    private boolean isConstant() {
        Class<?> owner = declaration.owner;
        boolean isFinal = Modifier.isFinal(getModifiers());
        if (Raw.isLibrary(owner)) {
            return isFinal || declaration.isStatic();
        }
        return isFinal && (!isOpen || declaration.isStatic() || owner.isRecord() || owner.isHidden());
    }

    private String cannotSet(Object value, String keyword) {
        String what = keyword != null ? "(" + keyword + ")" + value
                : value == null ? "null value" : value.getClass().getName();
        return "Can not set " + Modifier.prefix(getModifiers() & (Modifier.STATIC | Modifier.FINAL))
                + getType().getName() + " field " + declaration + " to " + what;
    }
}
