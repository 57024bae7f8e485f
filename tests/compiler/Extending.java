import java.io.IOException;
import java.io.InputStream;

/** Plug-ins override what, among the linked classes, has one implementation. Each is unloaded before the next. */
public class Extending extends ClassLoader {
    public interface Source {
        int next();
    }

    public static class Counter extends Thread implements Source {
        @Override
        public int next() {
            return 1;
        }
    }

    public static class First extends Counter {
        static {
            registered = new First();
        }

        @Override
        public int next() {
            return 20;
        }
    }

    public static class Other extends Counter {
        static {
            registered = new Other();
        }

        @Override
        public long getId() {
            return -1;
        }
    }

    public static Counter registered;

    static int sum(Counter counter, Source source, Thread thread) {
        int sum = 0;
        for (int i = 0; i < 200; i++) {
            sum += counter.next() + source.next() + (thread.getId() == -1 ? 300 : 0);
        }
        return sum;
    }

    static int run(String name) throws IOException, ReflectiveOperationException {
        try (InputStream in = getSystemResourceAsStream(name.concat(".class"))) {
            byte[] bytes = new byte[1000];
            Extending loader = new Extending();
            loader.defineClass(name, bytes, 0, in.read(bytes));
            Class.forName(name, true, loader);
            Counter plugin = registered;
            registered = null;
            return sum(plugin, plugin, plugin);
        }
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        for (int i = 0; i < 6; i++) {
            Counter own = new Counter();
            System.out.println(sum(own, own, own));
            System.out.println(run(i % 2 == 0 ? "Extending$First" : "Extending$Other"));
            System.gc();
        }
    }
}
