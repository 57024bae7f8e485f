// test: boards lm3s6965evb:sealed
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Iterator;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Resources and ServiceLoader, which sealed images have too, also through a loader that only delegates. */
public class Main {
    public interface Service {}

    public interface Troubled {}

    public interface Garbled {}

    public static class Good implements Service {
        public Good() {
            System.out.println("made Good");
        }
    }

    public static class Other implements Service {}

    public static class Throwing implements Troubled {
        public Throwing() {
            throw new IllegalStateException("no");
        }
    }

    public static class Private implements Troubled {
        private Private() {}
    }

    public static class Fine implements Troubled {}

    static String text(InputStream in) throws Exception {
        return in == null ? null : new String(in.readAllBytes()).trim();
    }

    static void resources(ClassLoader loader) throws Exception {
        for (String name : new String[] {"data/one.txt", "data/deep/two.txt", "data/none", "/data/one.txt"}) {
            URL url = loader.getResource(name);
            System.out.println(name + ": " + text(loader.getResourceAsStream(name)) + " "
                    + Collections.list(loader.getResources(name)).size()
                    + (url == null ? ""
                                   : " " + url.getProtocol() + " "
                                            + url.openConnection().getContentLength()));
        }
    }

    static void list(ServiceLoader<?> services) {
        for (Iterator<?> each = services.iterator();;) {
            try {
                if (!each.hasNext()) {
                    return;
                }
                System.out.println(each.next().getClass().getName());
            } catch (ServiceConfigurationError e) {
                System.out.println(e.getMessage().replaceFirst("file:.*/", "") + " | "
                        + (e.getCause() == null ? null : e.getCause().getClass()));
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        ClassLoader polite = new ClassLoader() {};
        resources(Main.class.getClassLoader());
        resources(polite);
        resources(ClassLoader.getPlatformClassLoader());
        URL one = Main.class.getResource("data/one.txt");
        System.out.println(text(new URL(one, "deep/two.txt").openStream()) + " "
                + text(String.class.getResourceAsStream("/data/one.txt")) + " "
                + (Main.class.getResource("/data/deep/") != null) + " " + Main.class.getResource("/dat"));

        ServiceLoader<Service> services = ServiceLoader.load(Service.class, polite);
        services.stream().forEach(provider -> System.out.println("not yet made: " + provider.type()));
        Service first = services.findFirst().orElseThrow();
        list(services);
        System.out.println("cached: " + (services.iterator().next() == first));
        services.reload();
        System.out.println("reloaded: " + (services.iterator().next() == first) + " " + services);
        list(ServiceLoader.load(Troubled.class));
        list(ServiceLoader.load(Garbled.class));
        list(ServiceLoader.load(Runnable.class));
        list(ServiceLoader.loadInstalled(Service.class));
    }
}
