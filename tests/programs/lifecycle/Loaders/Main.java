// test: skip sealed stress
// test: boards lm3s6965evb:open
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.function.IntSupplier;

/** The loader hierarchy, delegation, name spaces, reflection, hot reloading and unloading. */
public class Main {
    interface Action {
        void run() throws Exception;
    }

    static void refused(String what, Action action) {
        try {
            action.run();
            System.out.println(what + ": accepted");
        } catch (Throwable e) {
            System.out.println(what + ": " + e.getClass().getName());
        }
    }

    static IntSupplier pluginOf(ClassLoader loader) throws Exception {
        return (IntSupplier) loader.loadClass("Plugin").getConstructor().newInstance();
    }

    public static void main(String[] args) throws Exception {
        ClassLoader app = Main.class.getClassLoader();
        System.out.println(
                app.getName() + " > " + app.getParent().getName() + " > " + app.getParent().getParent());
        System.out.println(String.class.getClassLoader() + " " + (app == ClassLoader.getSystemClassLoader()));

        ClassLoader polite = new ClassLoader(app) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                System.out.println("findClass " + name);
                throw new ClassNotFoundException(name);
            }
        };
        System.out.println("delegated: " + (polite.loadClass("Plugin") == Plugin.class));
        refused("missing", () -> polite.loadClass("Nowhere"));

        ChildFirst one = new ChildFirst("one");
        IntSupplier first = pluginOf(one);
        IntSupplier second = pluginOf(new ChildFirst("two"));
        first.getAsInt();
        System.out.println("own statics: " + first.getAsInt() + " " + second.getAsInt());
        System.out.println("superclass from: " + first.getClass().getSuperclass().getClassLoader().getName());
        System.out.println(
                first.getClass().getDeclaredMethod("greet", String.class, int.class).invoke(first, "bo", 2));
        refused("cast across loaders", () -> ((Plugin) first).getAsInt());

        byte[] bytes = ChildFirst.bytesOf("Plugin");
        refused("defined twice", () -> one.define("Plugin", bytes));
        refused("core package", () -> new ChildFirst("x").define("java.lang.Plugin", bytes));
        refused("wrong name", () -> new ChildFirst("x").define("Other", bytes));
        refused("truncated", () -> new ChildFirst("x").define("Plugin", Arrays.copyOf(bytes, 40)));

        Thread.currentThread().setContextClassLoader(one);
        Thread child =
                new Thread(()
                                   -> System.out.println("context: "
                                           + Thread.currentThread().getContextClassLoader().getName()));
        child.start();
        child.join();

        IntSupplier last = null;
        for (int reload = 0; reload < 5000; reload++) {
            last = pluginOf(new ChildFirst("again"));
        }
        WeakReference<Class<?>> weak = new WeakReference<>(last.getClass());
        System.gc();
        System.out.println("kept by an instance: " + (weak.get() != null) + " " + last.getAsInt());
        last = null;
        System.gc();
        System.out.println("unloaded: " + (weak.get() == null));
    }
}
