package barebean.internal.reflect;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;

/** Calls and field accesses, with every check of types but none of access. Frames.caller looks past this class. */
public final class Invoker {
    private static final int ENUM = 0x4000;

    private Invoker() {}

    public static Object invoke(Declaration method, Object receiver, Object[] arguments)
            throws InvocationTargetException {
        if (method.isStatic()) {
            receiver = null;
        } else if (!method.owner.isAssignableFrom(receiver.getClass())) {
            throw new IllegalArgumentException("object is not an instance of declaring class");
        }
        Raw.checkCallable(method.owner, method.number, receiver);
        if (receiver == null) {
            Raw.initialize(method.owner);
        }
        Object[] converted = convert(method, arguments);
        char kind = method.kind();
        long bits;
        try {
            if (kind == 'L') {
                return Raw.callForReference(method.owner, method.number, receiver, converted);
            }
            bits = kind == 'J' || kind == 'D' ? Raw.callForLong(method.owner, method.number, receiver, converted)
                    : Raw.callForWord(method.owner, method.number, receiver, converted);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
        return Boxes.box(bits, kind);
    }

    public static Object construct(Declaration constructor, Object[] arguments)
            throws InstantiationException, InvocationTargetException {
        Object instance = allocate(constructor);
        return initialize(constructor, instance, convert(constructor, arguments));
    }

    /** For a constructor without parameters. A sealed image that needs no other is spared the boxes. */
    static Object construct(Declaration constructor) throws InstantiationException, InvocationTargetException {
        return initialize(constructor, allocate(constructor), new Object[0]);
    }

    private static Object allocate(Declaration constructor) throws InstantiationException {
        Class<?> type = constructor.owner;
        if ((type.getModifiers() & ENUM) != 0) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new InstantiationException();
        }
        Raw.checkCallable(type, constructor.number, null);
        return Raw.allocate(type);
    }

    private static Object initialize(Declaration constructor, Object instance, Object[] converted)
            throws InvocationTargetException {
        try {
            Raw.callForWord(constructor.owner, constructor.number, instance, converted);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
        return instance;
    }

    /** The target must be an instance of the field's class, unless the field is static. */
    public static Object get(Declaration field, Object target) {
        char kind = field.kind();
        return kind == 'L' ? Raw.getReference(field.owner, field.number, target)
                : Boxes.box(Raw.getBits(field.owner, field.number, target), kind);
    }

    /** The value must fit the field too. */
    public static void set(Declaration field, Object target, Object value) {
        char kind = field.kind();
        if (kind == 'L') {
            Raw.setReference(field.owner, field.number, target, value);
        } else {
            Raw.setBits(field.owner, field.number, target, Boxes.bits(value, kind));
        }
    }

    /** A copy, so that no other thread can change an argument once it is checked. */
    private static Object[] convert(Declaration method, Object[] arguments) {
        Class<?>[] types = method.parameterTypes();
        if (types.length != (arguments == null ? 0 : arguments.length)) {
            throw new IllegalArgumentException("wrong number of arguments");
        }
        Object[] converted = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            Object argument = arguments[i];
            if (!Boxes.fits(argument, types[i])) {
                throw new IllegalArgumentException(argument == null ? null : "argument type mismatch");
            }
            converted[i] = Boxes.widen(argument, Boxes.kindOf(types[i]));
        }
        return converted;
    }
}
