import java.io.IOException;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;

/** Proxies of several interfaces, or of none. */
public class SeveralInterfaces {
    interface Quiet {
        void close();
    }

    interface Loud {
        void close() throws IOException;
    }

    public static void main(String[] args) throws Exception {
        Class<?>[][] lists = {{Loud.class, Quiet.class}, {Quiet.class, Loud.class}, {Runnable.class, Loud.class}, {}};
        for (Class<?>[] interfaces : lists) {
            Object proxy = Proxy.newProxyInstance(Loud.class.getClassLoader(), interfaces, (self, method, arguments) -> {
                throw new IOException(method.getDeclaringClass().getName());
            });
            System.out.println(Arrays.toString(proxy.getClass().getInterfaces()));
            try {
                if (proxy instanceof Loud loud) {
                    loud.close();
                }
                System.out.println(proxy.hashCode());
            } catch (IOException | UndeclaredThrowableException e) {
                System.out.println(e + " " + e.getCause());
            }
        }
    }
}
