import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Defines its own copies of the listed classes, and leaves the others to its parent. */
public class Copier extends ClassLoader {
    /** Where a copy's initializer leaves something for the test. */
    public static Object handed;

    private final List<String> own;

    public Copier(String... own) {
        this(Copier.class.getClassLoader(), own);
    }

    public Copier(ClassLoader parent, String... own) {
        super(parent);
        this.own = List.of(own);
    }

    public static byte[] bytesOf(String name) throws ClassNotFoundException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    /** Replaces the first match of a text by another of the same length. */
    public static byte[] edited(byte[] bytes, String from, String to) {
        for (int at = 0;; at++) {
            int same = 0;
            while (same < from.length() && bytes[at + same] == (byte) from.charAt(same)) same++;
            if (same == from.length()) {
                while (same-- > 0) bytes[at + same] = (byte) to.charAt(same);
                return bytes;
            }
        }
    }

    public Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }

    public Class<?> known(String name) {
        return findLoadedClass(name);
    }

    /** Initializes the class, and returns what it handed over. */
    public Object start(String name) throws ClassNotFoundException {
        Class.forName(name, true, this);
        Object result = handed;
        handed = null;
        return result;
    }

    protected byte[] read(String name) throws ClassNotFoundException {
        return bytesOf(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!own.contains(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> known = known(name);
        return known != null ? known : define(name, read(name));
    }
}
