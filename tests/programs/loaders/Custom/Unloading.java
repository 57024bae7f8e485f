import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** Each thing that keeps a loader alive does so alone, and the loader goes once it is dropped. */
public class Unloading {
    public static class Plugin implements Function<String, Object> {
        static final int[] STATE = {42};
        static Object self = new Plugin();

        static {
            Copier.handed = self;
        }

        public Object apply(String kind) {
            return switch (kind) {
                case "instance" -> this;
                case "class" -> Plugin.class;
                case "array class" -> Plugin[][].class;
                case "empty array" -> new Plugin[0];
                case "lambda" -> (Supplier<Object>) () -> STATE;
                case "stack trace" -> new Error();
                case "loader" -> Plugin.class.getClassLoader();
                case "soft reference" -> new SoftReference<>(Plugin.class);
                case "literal" -> "a literal of the plug-in";
                default -> STATE[0];
            };
        }
    }

    public static class Running {
        static int[] state = {5};

        static {
            Copier.handed = (Runnable) Running::collect;
        }

        static void collect() {
            System.gc();
            System.out.println("kept by a frame: " + state[0]);
        }
    }

    public static class Child extends Plugin {
        static {
            Copier.handed = new Child();
        }
    }

    static final String PLUGIN = "Unloading$Plugin";
    static Object holder;
    static Reference<Class<?>> watched;
    static final ReferenceQueue<Class<?>> QUEUE = new ReferenceQueue<>();

    @SuppressWarnings("unchecked")
    static Object ask(Object plugin, String kind) {
        return ((Function<String, Object>) plugin).apply(kind);
    }

    static void hold(String kind) throws Exception {
        Copier loader = new Copier(PLUGIN);
        Object plugin = loader.start(PLUGIN);
        watched = new WeakReference<>(plugin.getClass(), QUEUE);
        holder = switch (kind) {
            case "subclass" -> new Copier(loader, "Unloading$Child").start("Unloading$Child");
            case "a loader that borrowed it" -> borrower(plugin.getClass());
            case "deep in the heap" -> new Object[] {new Object[] {ask(plugin, "class")}};
            default -> ask(plugin, kind);
        };
    }

    static ClassLoader borrower(Class<?> type) throws Exception {
        Class<?>[] once = {type};
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) {
                return once[0];
            }
        };
        Class.forName(PLUGIN, false, loader);
        once[0] = null;
        return loader;
    }

    static boolean survives() {
        System.gc();
        return !watched.refersTo(null);
    }

    static void run() throws Exception {
        for (String kind : new String[] {"instance", "class", "array class", "empty array", "lambda",
                     "stack trace", "loader", "soft reference", "subclass", "a loader that borrowed it",
                     "deep in the heap", "literal"}) {
            hold(kind);
            boolean kept = survives();
            Object state = holder instanceof Function<?, ?> ? ask(holder, "state") : "";
            holder = null;
            System.out.println(kind + ": kept " + kept + " " + state + ", then kept " + survives()
                    + ", queued " + (QUEUE.remove(5000) == watched));
        }
        ((Runnable) new Copier("Unloading$Running").start("Unloading$Running")).run();
    }
}
