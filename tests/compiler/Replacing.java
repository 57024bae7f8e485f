import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntUnaryOperator;

/** Hot plug-ins of the same shape, each of which is loaded into the memory that the last one has left. */
public class Replacing extends ClassLoader {
    public static class First implements IntUnaryOperator {
        public int applyAsInt(int value) {
            return value * 31 + 7;
        }
    }

    public static class Other implements IntUnaryOperator {
        public int applyAsInt(int value) {
            return value * 33 - 9;
        }
    }

    static int run(String name) throws IOException, ReflectiveOperationException {
        IntUnaryOperator plugin;
        try (InputStream in = getSystemResourceAsStream(name.concat(".class"))) {
            byte[] bytes = in.readAllBytes();
            Class<?> loaded = new Replacing().defineClass(name, bytes, 0, bytes.length);
            plugin = (IntUnaryOperator) loaded.getConstructor().newInstance();
        }
        int value = 0;
        for (int i = 0; i < 2000; i++) {
            value = plugin.applyAsInt(value);
        }
        return value;
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        for (int i = 0; i < 10; i++) {
            System.out.println(run(i % 2 == 0 ? "Replacing$First" : "Replacing$Other"));
            System.gc();
        }
    }
}
