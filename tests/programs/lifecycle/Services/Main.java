// test: boards microbit
import java.util.ServiceLoader;

/** A service's providers are found through the thread's context class loader. */
public class Main {
    public interface Sensor {
        String name();
    }

    public static class Light implements Sensor {
        public String name() {
            return "light";
        }
    }

    public static class Heat implements Sensor {
        public String name() {
            return "heat";
        }
    }

    public static void main(String[] args) {
        for (Sensor sensor : ServiceLoader.load(Sensor.class)) {
            System.out.println(sensor.name());
        }
        Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
        System.out.println(ServiceLoader.load(Sensor.class).iterator().hasNext());
    }
}
