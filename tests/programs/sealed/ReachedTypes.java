import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.util.List;

/** Classes that the program gets at only through a member, and proxies whose interfaces are put together. */
public class ReachedTypes {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Codec {
        Class<?> value();
    }

    public static class Result {}

    public static class Argument {}

    public static class Element {}

    public static class Decoder {}

    public static class Held {}

    public static class Holder {
        public Held held;
    }

    @SuppressWarnings("serial")
    public static class Trouble extends Exception {}

    interface Modem {
        @Codec(Decoder.class)
        Result send(Argument argument, List<Element> rest, Holder holder) throws Trouble;
    }

    interface Source {
        int read();
    }

    interface Sink {
        void write(int value);
    }

    static class Port implements Sink, Source {
        private int value;

        @Override
        public int read() {
            return value;
        }

        @Override
        public void write(int next) {
            value = next;
        }
    }

    static String make(Class<?> type) throws ReflectiveOperationException {
        return type.getConstructor().newInstance().getClass().getSimpleName();
    }

    static Object answer(Object proxy, Method method, Object[] arguments) throws ReflectiveOperationException {
        ParameterizedType rest = (ParameterizedType) method.getGenericParameterTypes()[1];
        System.out.println(make(method.getParameterTypes()[0]) + " " + make(method.getExceptionTypes()[0]) + " "
                + make((Class<?>) rest.getActualTypeArguments()[0]) + " "
                + make(method.getAnnotation(Codec.class).value()) + " "
                + make(method.getParameterTypes()[2].getFields()[0].getType()));
        return method.getReturnType().getConstructor().newInstance();
    }

    static Object forwarding(Object target, Class<?>... interfaces) {
        return Proxy.newProxyInstance(ReachedTypes.class.getClassLoader(), interfaces,
                (proxy, method, arguments) -> method.invoke(target, arguments));
    }

    static Object withSource(Object target, Class<?> first) {
        return forwarding(target, first, Source.class);
    }

    public static void main(String[] arguments) throws Exception {
        Modem modem = (Modem) Proxy.newProxyInstance(
                Modem.class.getClassLoader(), new Class<?>[] {Modem.class}, ReachedTypes::answer);
        System.out.println(modem.send(null, null, null).getClass().getSimpleName());
        Port port = new Port();
        Object[] proxies = {forwarding(port, Source.class, Sink.class),
            forwarding(port, port.getClass().getInterfaces()),
            forwarding(port, Sink.class, Runnable.class, Source.class)};
        for (Object proxy : proxies) {
            ((Sink) proxy).write(((Source) proxy).read() + 1);
            System.out.println(List.of(proxy.getClass().getInterfaces()));
        }
        Object chosen = forwarding(port, arguments.length == 0 ? Modem.class : Source.class, Sink.class);
        System.out.println(chosen instanceof Modem);
        System.out.println(((Source) withSource(port, Modem.class)).read());
    }
}
