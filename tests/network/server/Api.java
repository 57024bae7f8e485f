import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpContext;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpPrincipal;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsExchange;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Prints the same on OpenJDK: the classes' contracts, executors, and a server's life. */
public class Api {
    public static void main(String[] args) throws Exception {
        loaders();
        values();
        states();
        oneAtATime();
        executors();
        stopping();
        outlivesMain();
    }

    private static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e.getClass().getName());
        }
    }

    private static void attempt(Site.Action action) {
        System.out.println(Site.attempt(action));
    }

    private static HttpServer bound() throws IOException {
        return HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    }

    private static void loaders() {
        for (Class<?> type : List.of(HttpServer.class, javax.net.SocketFactory.class, java.net.http.HttpHeaders.class)) {
            System.out.println(type.getClassLoader() == null ? "bootstrap" : type.getClassLoader().getName());
        }
        for (String name : List.of("com.sun.net.httpserver.HttpServer", "javax.net.SocketFactory", "java.net.http.HttpHeaders")) {
            show(() -> Class.forName(name, false, null));
            show(() -> Class.forName(name, false, ClassLoader.getPlatformClassLoader()));
        }
    }

    private static void values() {
        Headers headers = new Headers();
        headers.add("x-ONE", "1");
        headers.add("X-one", "2");
        headers.set("two", "3");
        headers.set("TWO", "4");
        show(() -> headers.put("3rd", List.of("5", "6")));
        show(() -> new TreeMap<>(headers) + " " + headers.getFirst("X-ONE") + " " + headers.getFirst("none"));
        show(() -> headers.containsKey("tWo") + " " + headers.containsKey(1) + " " + headers.containsValue(List.of("4")));
        show(() -> headers.remove("3RD") + " " + headers.size() + " " + headers.hashCode() + " " + headers.get(null));
        show(() -> headers.equals(Map.of("Two", List.of("4"), "X-one", List.of("1", "2"))) + " " + headers.equals(new Headers()));
        show(() -> headers.computeIfAbsent("neW", name -> List.of(name)) + " " + headers.get("New"));
        for (String broken : List.of("a\nb", "a\rb", "a\r\nb", "a\r\n")) {
            attempt(() -> headers.add(broken, "a"));
            attempt(() -> headers.add("two", broken));
            attempt(() -> headers.set("a", broken));
            attempt(() -> headers.put("a", List.of(broken)));
        }
        attempt(() -> headers.add("a", null));
        HttpPrincipal principal = new HttpPrincipal("user", "realm");
        show(() -> principal + " " + principal.getUsername() + " " + principal.getRealm() + " " + principal.hashCode() + " "
                + principal.equals(new HttpPrincipal("user", "realm")) + " " + principal.equals(new HttpPrincipal("user", "")));
        show(() -> new HttpPrincipal(null, "realm"));
        show(() -> Filter.afterHandler("words", exchange -> {}).description());
        show(() -> Filter.beforeHandler(null, exchange -> {}));
        for (String realm : new String[] {null, "", "realm"}) {
            show(() -> new BasicAuthenticator(realm) {
                @Override
                public boolean checkCredentials(String user, String password) {
                    return false;
                }
            }.getRealm());
        }
    }

    private static void states() throws IOException {
        HttpServer server = HttpServer.create();
        show(() -> server.getAddress() + " " + server.getExecutor());
        attempt(server::start);
        attempt(() -> server.bind(null, 0));
        server.bind(new InetSocketAddress("127.0.0.1", 0), 0);
        int port = server.getAddress().getPort();
        attempt(() -> server.bind(new InetSocketAddress(0), 0));
        attempt(() -> HttpServer.create(server.getAddress(), 0));
        for (String path : new String[] {null, "", "relative"}) {
            attempt(() -> server.createContext(path));
            attempt(() -> server.removeContext(path));
        }
        attempt(() -> server.createContext("/", null));
        HttpContext root = server.createContext("/");
        attempt(() -> root.setHandler(null));
        root.setHandler(exchange -> Site.answer(exchange, exchange.getAttribute("name") + " "
                + (exchange.getLocalAddress().getPort() == port) + " " + exchange.getRemoteAddress().getAddress() + " "
                + (exchange instanceof HttpsExchange)));
        attempt(() -> root.setHandler(HttpExchange::close));
        root.getAttributes().put("name", "root");
        show(() -> (root.getServer() == server) + " " + root.getFilters() + " " + root.setAuthenticator(null));
        server.start();
        attempt(server::start);
        attempt(() -> server.setExecutor(null));
        attempt(() -> server.stop(-1));
        HttpContext longer = server.createContext("/ab", exchange -> Site.answer(exchange, "longer"));
        server.createContext("/a", exchange -> Site.answer(exchange, "shorter"));
        attempt(() -> server.removeContext("/abc"));
        show(() -> Client.get(port, "/abc"));
        server.removeContext(longer);
        show(() -> Client.get(port, "/abc"));
        server.removeContext("/a");
        show(() -> Client.get(port, "/abc"));
        server.stop(0);
        attempt(server::start);
        attempt(() -> server.stop(0));
        attempt(() -> Client.get(port, "/"));
    }

    private static void oneAtATime() throws IOException {
        HttpServer server = bound();
        AtomicInteger inside = new AtomicInteger();
        server.createContext("/", exchange -> {
            inside.incrementAndGet();
            Site.attempt(() -> Thread.sleep(20));
            Thread thread = Thread.currentThread();
            Site.answer(exchange, inside.getAndDecrement() + " " + thread.getName() + " " + thread.isDaemon());
        });
        server.start();
        together(server);
    }

    private static void together(HttpServer server) throws IOException {
        int port = server.getAddress().getPort();
        try (Client first = new Client(port, "GET / HTTP/1.0||"); Client second = new Client(port, "GET / HTTP/1.0||")) {
            System.out.println(first.body() + ", " + second.body());
        }
        server.stop(0);
    }

    private static void executors() throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        CountDownLatch both = new CountDownLatch(2);
        HttpServer server = bound();
        server.setExecutor(pool);
        server.createContext("/", exchange -> {
            both.countDown();
            Site.answer(exchange, Site.attempt(both::await));
        });
        server.start();
        together(server);
        pool.shutdown();

        AtomicInteger tasks = new AtomicInteger();
        HttpServer choosy = bound();
        choosy.setExecutor(task -> {
            if (tasks.getAndIncrement() == 0) {
                throw new RejectedExecutionException();
            }
            task.run();
        });
        choosy.createContext("/", exchange -> Site.answer(exchange, "taken"));
        choosy.start();
        show(() -> Client.get(choosy.getAddress().getPort(), "/").contains("HTTP"));
        show(() -> Client.get(choosy.getAddress().getPort(), "/"));
        choosy.stop(0);
    }

    /** With a delay, stop waits for an exchange, and no longer than that takes. Without, it cuts the exchange off. */
    private static void stopping() throws Exception {
        for (int delay : new int[] {3600, 0}) {
            HttpServer server = bound();
            SynchronousQueue<HttpExchange> handed = new SynchronousQueue<>();
            server.createContext("/", exchange -> Site.attempt(() -> handed.put(exchange)));
            server.start();
            int port = server.getAddress().getPort();
            try (Client idle = new Client(port, ""); Client client = new Client(port, "GET / HTTP/1.0||")) {
                HttpExchange exchange = handed.take();
                Thread stopper = new Thread(() -> server.stop(delay));
                stopper.start();
                while (delay > 0 ? stopper.getState() != Thread.State.TIMED_WAITING : stopper.isAlive()) {
                    Thread.sleep(1);
                }
                System.out.println(Site.attempt(() -> Site.answer(exchange, "in time")).equals("done"));
                stopper.join();
                System.out.println("[" + client.body() + "] [" + idle.rest() + "]");
            }
        }
    }

    private static void outlivesMain() throws IOException {
        HttpServer server = bound();
        server.createContext("/", exchange -> {
            System.out.println("served after main");
            server.stop(0);
        });
        server.start();
        Thread main = Thread.currentThread();
        Thread client = new Thread(() -> Site.attempt(() -> {
            main.join();
            Thread.sleep(50);
            Client.get(server.getAddress().getPort(), "/");
        }));
        client.setDaemon(true);
        client.start();
    }
}
