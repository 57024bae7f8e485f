import java.io.IOException;
import java.io.InputStream;

/** Defines its own copy of the classes named Plugin*, and delegates all others. */
class ChildFirst extends ClassLoader {
    ChildFirst(String name) {
        super(name, ChildFirst.class.getClassLoader());
    }

    static byte[] bytesOf(String name) throws ClassNotFoundException {
        try (InputStream in = ChildFirst.class.getResourceAsStream("/" + name + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("Plugin")) {
            return super.loadClass(name, resolve);
        }
        Class<?> known = findLoadedClass(name);
        return known != null ? known : define(name, bytesOf(name));
    }
}
