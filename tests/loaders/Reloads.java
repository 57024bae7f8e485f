import barebean.MethodArea;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntSupplier;

/**
 * Loads, runs and drops a plug-in a hundred times for each argument. Prints the sum of its results, and the
 * free heap and method area after the first time and after the last.
 */
public class Reloads extends ClassLoader {
    public static IntSupplier plugin;

    public static class Base {
        static int[] table = new int[16];
    }

    public static class Plugin extends Base {
        static {
            plugin = () -> ++table[3] + new Plugin[] {new Plugin()}.length + "a literal".length();
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("Reloads$")) {
            return super.loadClass(name, resolve);
        }
        try (InputStream in = getSystemResourceAsStream(name.concat(".class"))) {
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    static int reload() throws ClassNotFoundException {
        Class.forName("Reloads$Plugin", true, new Reloads());
        int result = plugin.getAsInt();
        plugin = null;
        return result;
    }

    static void measure(int[] figures, int at) {
        System.gc();
        figures[at] = (int) Runtime.getRuntime().freeMemory();
        figures[at + 1] = MethodArea.freeBytes();
    }

    public static void main(String[] arguments) throws ClassNotFoundException {
        int count = 100 * arguments.length;
        int[] figures = new int[5];
        measure(figures, 1);
        figures[0] = reload();
        measure(figures, 1);
        for (int done = 1; done < count; done++) {
            figures[0] += reload();
        }
        measure(figures, 3);
        for (int figure : figures) {
            System.out.println(figure);
        }
    }
}
