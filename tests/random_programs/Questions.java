import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** Asks for the reflective programs, with names that are computed, and far from where their classes are named. */
final class Questions {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Mark {
        int value();
    }

    private Questions() {}

    static Class<?> typeOf(Object object) {
        return object.getClass();
    }

    /** The library's private members differ from OpenJDK's. */
    static Class<?> own(Class<?> type) {
        if (!type.getName().startsWith("Program")) {
            throw new IllegalArgumentException();
        }
        return type;
    }

    /** In any order, and without what Object declares. */
    static void addAll(Object[] answers) {
        int sum = 0;
        for (Object answer : answers) {
            String text = answer.toString();
            sum += text.contains("java.lang.Object.") ? 0 : text.hashCode();
        }
        Trace.add(sum);
    }

    static Method method(Class<?> type, int number) throws NoSuchMethodException {
        return type.getMethod("m" + number);
    }

    static Method declaredMethod(Class<?> type, int number) throws NoSuchMethodException {
        return type.getDeclaredMethod("m" + number);
    }

    static Field field(Class<?> type, int number) throws NoSuchFieldException {
        return type.getDeclaredField("f" + number);
    }

    static String call(Object target, int number) throws ReflectiveOperationException {
        Method method = declaredMethod(typeOf(target), number);
        method.setAccessible(true);
        return String.valueOf(method.invoke(target));
    }

    static String read(Object target, int number) throws ReflectiveOperationException {
        Field field = field(typeOf(target), number);
        field.setAccessible(true);
        return String.valueOf(field.get(target));
    }

    static String make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = own(type).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance().toString();
    }

    static void addProxy(Class<?>[] interfaces) {
        Object proxy = Proxy.newProxyInstance(
                Questions.class.getClassLoader(), interfaces, (self, method, arguments) -> method.getName());
        Trace.add(proxy.toString());
        for (Class<?> type : proxy.getClass().getInterfaces()) {
            Trace.add(type.getName());
        }
    }
}
