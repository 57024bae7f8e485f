import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Does one job while an allocation fails, and then every job with memory to spare. */
public class Starved {
    static final String[] JOBS = {"loading", "defining", "initializing", "throwing", "starting"};

    public interface Shape {
        default int corners() {
            return 4;
        }
    }

    public static class Base implements Shape {}

    public record Point(int x, String name) {}

    public static class Square extends Base implements Supplier<String> {
        public String get() {
            IntSupplier capturing = this::corners;
            Supplier<Point> plain = () -> new Point(1, "p");
            return capturing.getAsInt() + " " + plain.get() + new int[2][3][1].length;
        }
    }

    public static class Early {
        static int[] table = {1, 2, 3};
    }

    public static class Late extends Early {
        static String text = "sum " + (table[0] + table.clone()[2]);

        static {
            handed = text;
        }
    }

    public static class Plugin extends Base {
        static {
            handed = new Plugin().with(new Base());
        }

        String with(Shape other) {
            return "corners " + corners(other);
        }

        static int corners(Shape shape) {
            return Starved.count(shape);
        }
    }

    /** A class whose initializer has failed stays failed, so each attempt takes fresh copies. */
    static class Copier extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.endsWith("$Plugin") && !name.endsWith("$Early") && !name.endsWith("$Late")) {
                return super.loadClass(name, resolve);
            }
            try (InputStream in = getSystemResourceAsStream(name + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    public static Object handed;
    static int cleanUps;
    static final Object LOCK = new Object();

    public static int count(Shape shape) {
        return shape.corners();
    }

    static Object start(String name) throws ClassNotFoundException {
        Class.forName(name, true, new Copier());
        return handed;
    }

    static int fail(int depth, int[] array) {
        synchronized (LOCK) {
            try {
                return depth > 0 ? fail(depth - 1, array) : array[1];
            } finally {
                cleanUps++;
            }
        }
    }

    static Object throwing() {
        try {
            try {
                return fail(8, new int[1]);
            } catch (ArrayIndexOutOfBoundsException e) {
                throw new IllegalStateException("wrapped", e);
            }
        } catch (IllegalStateException e) {
            return e.getCause() + " " + e.getStackTrace()[0].getMethodName();
        }
    }

    static class Worker extends Thread {
        String result;
        Throwable failure;

        @Override
        public void run() {
            try {
                synchronized (LOCK) {
                    result = "from " + getName().startsWith("Thread");
                }
            } catch (OutOfMemoryError e) {
                failure = e;
            }
        }
    }

    static Object starting() throws Throwable {
        Worker worker = new Worker();
        synchronized (LOCK) {
            worker.start();
            Thread.yield();
        }
        worker.join();
        if (worker.failure != null) {
            throw worker.failure;
        }
        return worker.result;
    }

    static Object perform(String job) throws Throwable {
        return switch (job) {
            case "loading" -> new Square().get();
            case "defining" -> start("Starved$Plugin");
            case "initializing" -> start("Starved$Late");
            case "throwing" -> throwing();
            default -> starting();
        };
    }

    static void mark() {
        Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] arguments) throws Throwable {
        Object outcome;
        mark();
        try {
            outcome = perform(arguments[0]);
        } catch (OutOfMemoryError e) {
            outcome = e;
        }
        mark();
        System.out.println(outcome);
        System.gc();
        for (String job : JOBS) {
            System.out.println(perform(job));
        }
        System.out.println("still locked: " + Thread.holdsLock(LOCK));
    }
}
