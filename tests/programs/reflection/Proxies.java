import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;

/** Proxies of one interface, which is what a sealed image can make too. */
public class Proxies {
    interface Base {
        void close() throws IOException;
    }

    interface Device extends Base, IntSupplier {
        double mix(boolean z, byte b, char c, short s, long j, float f, double d, String text);

        default String name() {
            return "unused";
        }
    }

    static Device device(InvocationHandler handler) {
        return (Device) Proxy.newProxyInstance(Proxies.class.getClassLoader(), new Class<?>[] {Device.class}, handler);
    }

    static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (ClassCastException | NullPointerException e) {
            System.out.println(e.getClass());
        } catch (Exception e) {
            System.out.println(e.toString().replace("loader: null", "loader") + " " + e.getCause());
        }
    }

    public static void main(String[] args) throws Exception {
        InvocationHandler logging = (proxy, method, arguments) -> {
            System.out.println(method.getDeclaringClass() + " " + method.getName() + " " + Arrays.toString(arguments));
            Class<?> type = method.getReturnType();
            return type == double.class ? (Object) 2.5 : type == int.class ? (Object) 7
                    : type == boolean.class ? (Object) true : "text";
        };
        Device device = device(logging);
        System.out.println(device.mix(true, (byte) -1, 'c', (short) -2, 1L << 40, 1.5f, 2.5, null));
        System.out.println(device.getAsInt() + " " + device.name() + " " + device.hashCode() + " " + device.toString()
                + " " + device.equals("other"));
        device.close();
        System.out.println(Proxy.isProxyClass(device.getClass()) + " " + Proxy.isProxyClass(Device.class) + " "
                + (Proxy.getInvocationHandler(device) == logging) + " " + (device(logging).getClass() == device.getClass())
                + " " + Arrays.toString(device.getClass().getInterfaces()));

        show(() -> device((proxy, method, arguments) -> null).getAsInt());
        show(() -> device((proxy, method, arguments) -> 1L).getAsInt());
        show(() -> device((proxy, method, arguments) -> 1).name());
        Device failing = device((proxy, method, arguments) -> {
            throw new IOException(method.getName());
        });
        show(failing::name);
        show(() -> {
            failing.close();
            return null;
        });
        show(() -> Proxy.getInvocationHandler("text"));
        show(() -> Proxy.newProxyInstance(null, new Class<?>[] {String.class}, logging));
        show(() -> Proxy.newProxyInstance(null, new Class<?>[] {Device.class}, logging));
        show(() -> Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class, Runnable.class}, logging));
        Callable<?> ofLibrary = (Callable<?>) Proxy.newProxyInstance(null, new Class<?>[] {Callable.class}, logging);
        System.out.println(ofLibrary.call());
    }
}
