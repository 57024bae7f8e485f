import java.io.IOException;
import java.io.InputStream;

/** Nothing keeps a plug-in loaded but its Class, which a compiled frame has from a method that it inlined. */
public class Holding extends ClassLoader {
    public interface Plugin {
        Class<?> kind();
    }

    public static class Plain implements Plugin {
        public Class<?> kind() {
            return Plain.class;
        }
    }

    public static class Many implements Plugin {
        public Class<?> kind() {
            return Many[].class;
        }
    }

    static Plugin plugin;

    static void load(String name) throws IOException, ReflectiveOperationException {
        try (InputStream in = getSystemResourceAsStream(name.concat(".class"))) {
            byte[] bytes = in.readAllBytes();
            Class<?> loaded = new Holding().defineClass(name, bytes, 0, bytes.length);
            plugin = (Plugin) loaded.getConstructor().newInstance();
        }
    }

    /** The next plug-in would take the memory of this one. */
    static void replace(boolean isTime) {
        try {
            if (isTime) {
                plugin = null;
                System.gc();
                load("Holding$Many");
            }
        } catch (IOException | ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static String name() {
        Class<?> kind = null;
        for (int i = 0; i <= 500; i++) {
            kind = plugin.kind();
            replace(i == 500);
        }
        return kind.getName();
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        load("Holding$Plain");
        for (int i = 0; i < 3; i++) {
            System.out.println(name());
            System.gc();
        }
    }
}
