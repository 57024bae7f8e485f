import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Loads Greeter from the folder that the first argument names: twice by a loader of its own, and then by a URL. A second
 * argument is the URL of a folder on a web server that has it too.
 */
public class FromFiles extends ClassLoader {
    private final File folder;

    FromFiles(File folder) {
        this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        File file = new File(folder, name.replace('.', File.separatorChar) + ".class");
        try (InputStream in = new FileInputStream(file)) {
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
    }

    static Class<?> greet(ClassLoader loader, String origin) throws ReflectiveOperationException {
        Class<?> greeter = loader.loadClass("Greeter");
        greeter.getMethod("greet", String.class).invoke(greeter.getConstructor().newInstance(), origin);
        return greeter;
    }

    public static void main(String[] arguments) throws Exception {
        File folder = new File(arguments[0]);
        boolean differ = greet(new FromFiles(folder), "a file") != greet(new FromFiles(folder), "a file");
        System.out.println("a second loader gives another class: " + differ);
        try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()})) {
            greet(loader, "a file URL");
        }
        if (arguments.length > 1) {
            try (URLClassLoader loader = new URLClassLoader(new URL[] {new URL(arguments[1])})) {
                greet(loader, "a web server");
                loader.loadClass("Absent");
            } catch (ClassNotFoundException absent) {
                System.out.println(absent);
            }
        }
    }
}
