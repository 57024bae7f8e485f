import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.SocketPermission;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.AccessControlContext;
import java.security.AccessControlException;
import java.security.AccessController;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.security.PrivilegedExceptionAction;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.List;

/** Classes and resources from Python's http.server, and what the sandbox lets code reach. */
@SuppressWarnings("removal")
class Loaders extends Web {
    static final String FILES = "http://10.0.2.2:8000/";

    static URLClassLoader loader(String... places) throws IOException {
        URL[] urls = new URL[places.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new URL(places[i]);
        }
        return new URLClassLoader(urls);
    }

    static void run() {
        for (String place : List.of(FILES + "un%20packed/", FILES + "plug%20in.jar", FILES + "front.jar",
                "jar:" + FILES + "plug%20in.jar!/")) {
            show(place, () -> {
                try (URLClassLoader loader = loader(CLOSED, FILES + "absent/", FILES + "absent.jar", place)) {
                    Class<?> greeter = loader.loadClass("Greeter");
                    greeter.getMethod("greet", String.class).invoke(greeter.getConstructor().newInstance(), "afar");
                    show("absent", () -> loader.loadClass("Absent"));
                    return greeter.getProtectionDomain().getCodeSource().getLocation() + " "
                            + loader.getResource("none") + " " + Collections.list(loader.getResources("a b.txt")) + " "
                            + text(greeter.getResourceAsStream("a b.txt"));
                }
            });
        }
        show("an entry", () -> text(new URL("jar:" + FILES + "plug%20in.jar!/a%20b.txt").openStream()));
        show("a folder without its slash", () -> {
            HttpURLConnection c = Connections.open(FILES + "un%20packed");
            return text(c.getInputStream()).contains("Greeter.class") + " " + c.getURL() + " " + c.getContentType();
        });
        show("unchanged", () -> {
            HttpURLConnection first = Connections.open(FILES + "front.jar");
            HttpURLConnection second = Connections.open(FILES + "front.jar");
            second.setIfModifiedSince(first.getLastModified());
            return first.getContentLength() - first.getInputStream().readAllBytes().length + " "
                    + second.getResponseCode();
        });
        show("a large file",
                ()
                        -> java.util.Arrays.hashCode(
                                Clients.get(FILES + "large.bin", HttpResponse.BodyHandlers.ofByteArray())));
    }

    /** Runs with leave to connect to one port, and nothing else. */
    static Object confined(PrivilegedExceptionAction<Object> act) throws Exception {
        Permissions granted = new Permissions();
        granted.add(new SocketPermission("10.0.2.2:8001", "connect"));
        try {
            return AccessController.doPrivileged(
                    act, new AccessControlContext(new ProtectionDomain[] {new ProtectionDomain(null, granted)}));
        } catch (AccessControlException refusal) {
            return "refused " + refusal.getPermission().getName();
        }
    }

    static void sandbox() {
        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return domain.getClassLoader() == Loaders.class.getClassLoader();
            }
        });
        System.setSecurityManager(new SecurityManager());
        for (String url : List.of(HOME, AWAY, redirect(302, AWAY))) {
            show("confined", () -> confined(() -> text(new URL(url).openStream())));
        }
        for (String place : List.of(FILES + "un%20packed/", FILES + "plug%20in.jar")) {
            show("rights", () -> {
                try (URLClassLoader loader = loader(place)) {
                    Class<?> greeter = (Class<?>) confined(() -> loader.loadClass("Greeter"));
                    return Collections.list(greeter.getProtectionDomain().getPermissions().elements()) + " "
                            + confined(() -> loader.getResource("a b.txt")) + " " + loader.getResource("a b.txt");
                }
            });
        }
        show("trace", () -> confined(() -> Connections.fetch(HOME, c -> c.setRequestMethod("TRACE"))));
    }

    /** OpenJDK's HttpClient asks for a URLPermission instead, and tells of no cause. */
    static void strict() {
        for (String url : List.of(HOME, AWAY, redirect(302, AWAY))) {
            show("confined HttpClient", () -> confined(() -> Clients.FOLLOWING.send(
                    HttpRequest.newBuilder(URI.create(url)).version(HttpClient.Version.HTTP_1_1).build(),
                    HttpResponse.BodyHandlers.discarding()).statusCode()));
        }
        for (String place : List.of(CLOSED, CLOSED + "a.jar", raw("HTTP/1.1 500 No||"),
                     redirect(301, "https://10.0.2.2/"), raw(OK + "Content-Length: 100||PK"), FILES + "large.bin")) {
            show("cause", () -> {
                try (URLClassLoader loader = loader(place)) {
                    return loader.loadClass("Greeter");
                } catch (ClassNotFoundException absent) {
                    return absent.getCause().toString().replace(place, "PLACE");
                }
            });
        }
    }
}
