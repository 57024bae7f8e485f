import java.io.InputStream;
import java.lang.reflect.Method;

// test: skip stress
/** What a library does that must also run on old Java: it reads a provider file, and finds records, by itself. */
public class Main {
    record Point(int x, int y) {}

    public static class Meter implements Runnable {
        @Override
        public void run() {
            System.out.println("provided");
        }
    }

    public static void main(String[] args) throws Exception {
        try (InputStream in = Main.class.getResourceAsStream("/META-INF/services/java.lang.Runnable")) {
            ((Runnable) Class.forName(new String(in.readAllBytes()).trim()).getConstructor().newInstance()).run();
        }
        Method components = Class.class.getMethod("getRecordComponents");
        Method accessor = components.getReturnType().getComponentType().getMethod("getAccessor");
        for (Object component : (Object[]) components.invoke(Point.class)) {
            System.out.println(((Method) accessor.invoke(component)).invoke(new Point(3, 4)));
        }
    }
}
