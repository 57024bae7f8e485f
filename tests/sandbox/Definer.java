import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;

/** Defines each named class from a resource, calls its method test, and prints how that ends. */
public class Definer extends ClassLoader {
    String attempt(String name) throws Exception {
        try (InputStream in = Definer.class.getResourceAsStream(name + ".bytes")) {
            byte[] bytes = in.readAllBytes();
            defineClass(null, bytes, 0, bytes.length).getMethod("test").invoke(null);
            return "ok";
        } catch (InvocationTargetException e) {
            return e.getCause().getClass().getSimpleName();
        } catch (LinkageError | SecurityException e) {
            return e.getClass().getSimpleName();
        }
    }

    public static void main(String[] args) throws Exception {
        for (String name : args) {
            System.out.println(new Definer().attempt(name));
        }
    }
}
