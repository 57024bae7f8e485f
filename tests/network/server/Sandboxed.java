import barebean.net.MqttClient;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketPermission;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.security.AccessControlContext;
import java.security.AccessControlException;
import java.security.AccessController;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** Confined code gains nothing through the threads of the server, the clients or MQTT. It runs under --count. */
@SuppressWarnings("removal")
public class Sandboxed {
    private static final String HOME = "http://127.0.0.1:80";

    private static String attempt(Callable<Object> act) {
        try {
            return String.valueOf(act.call());
        } catch (Exception thrown) {
            Throwable cause = thrown.getCause() != null ? thrown.getCause() : thrown;
            return cause instanceof AccessControlException denial ? "denied " + denial.getPermission().getName()
                    : cause instanceof IOException ? "failed" : cause.toString();
        }
    }

    private static void confined(String name, Callable<Object> act, Permission... permissions) {
        Permissions granted = new Permissions();
        for (Permission permission : permissions) {
            granted.add(permission);
        }
        var context = new AccessControlContext(new ProtectionDomain[] {new ProtectionDomain(null, granted)});
        System.out.println(name + ": " + AccessController.doPrivileged((PrivilegedAction<String>) () -> attempt(act), context));
    }

    private static String get(String url) throws IOException {
        return new String(new URL(url).openStream().readAllBytes());
    }

    private static void say(HttpExchange exchange, String text) throws IOException {
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(text.getBytes());
        exchange.close();
    }

    private static String serve(int port) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(port), 0);
        server.createContext("/", exchange -> say(exchange, "hello"));
        server.createContext("/spy", exchange -> say(exchange, attempt(() -> get(HOME))));
        server.createContext("/away", exchange -> {
            exchange.getResponseHeaders().set("Location", "http://127.0.0.1:81/");
            exchange.sendResponseHeaders(302, -1);
        });
        server.start();
        return "started";
    }

    private static Object stubbornClient() throws Exception {
        CompletableFuture<IOException> problem = new CompletableFuture<>();
        MqttClient client = new MqttClient("127.0.0.1", 81, "").setTimeout(Integer.MAX_VALUE).onProblem(problem::complete);
        client.publish("a", "b");
        client.start();
        throw problem.get();
    }

    public static void main(String[] args) throws Exception {
        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return domain.getClassLoader() == Sandboxed.class.getClassLoader();
            }
        });
        System.setSecurityManager(new SecurityManager());
        serve(80);
        serve(81);
        Permission home = new SocketPermission("127.0.0.1:80", "connect");
        HttpClient client = HttpClient.newBuilder().followRedirects(HttpClient.Redirect.ALWAYS).build();
        for (String path : new String[] {"/", "/away"}) {
            HttpRequest request = HttpRequest.newBuilder(URI.create(HOME + path)).build();
            confined("connection to " + path, () -> get(HOME + path), home);
            confined("client to " + path, () -> client.sendAsync(request, BodyHandlers.ofString()).get().body(), home);
        }

        Permission listen = new SocketPermission("localhost:82-83", "listen");
        confined("server with no grant", () -> serve(82));
        confined("server that may listen", () -> serve(82), listen);
        System.out.println("a request to it: " + attempt(() -> get("http://127.0.0.1:82/")));
        confined("server that may accept", () -> serve(83), listen, new SocketPermission("127.0.0.1", "accept"));
        System.out.println("its handler: " + get("http://127.0.0.1:83/spy"));

        confined("MQTT", Sandboxed::stubbornClient);
        confined("MQTT again", Sandboxed::stubbornClient);
        new Thread(() -> attempt(() -> {
            Thread.sleep(11_000);
            System.out.println("the end is held up");
            return null;
        })).start();
        System.exit(3);
    }
}
