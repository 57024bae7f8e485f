import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Where Barebean is stricter than OpenJDK: slow clients, a full heap and broken headers. It runs under --count, so its
 * times are the same on any machine, and the wall clock is unset. Its heap allows four connections.
 * The argument is the step, in bytes, by which it tries requests in ever more room.
 */
public class Strain {
    private static final int PORT = 80;
    private static final int CONNECTIONS = 4;
    private static HttpServer server;
    private static Object[] ballast;
    private static long start;

    public static void main(String[] args) throws Exception {
        server = Site.start(PORT);
        Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> thrown.printStackTrace());
        try {
            headers();
            fullHeap(Integer.parseInt(args[0]));
            timeOuts();
            crowds();
            slowBodies();
        } finally {
            server.stop(0);
        }
    }

    private static void begin() {
        start = System.nanoTime();
    }

    private static void report(String what, Object outcome) {
        System.out.println(what + ", after " + (System.nanoTime() - start + 50_000_000) / 500_000_000 * 500 + " ms: " + outcome);
    }

    private static String whole(String request) throws IOException {
        try (Client client = new Client(PORT, request)) {
            return client.rest();
        }
    }

    private static void headers() throws IOException {
        String evil = "a\r\nEvil: 1";
        List<Consumer<Headers>> ways = List.of(
                headers -> headers.add("A", "folded\r\n on"),
                headers -> headers.putAll(Map.of("A", List.of(evil))),
                headers -> headers.get("A").add(evil),
                headers -> headers.values().iterator().next().set(0, evil),
                headers -> headers.entrySet().iterator().next().setValue(List.of(evil)),
                headers -> headers.replaceAll((name, values) -> List.of(evil)),
                headers -> headers.merge("A", List.of(evil), (old, given) -> given),
                headers -> headers.set("A", "a\u010d\u010aEvil: 1"),
                headers -> headers.set("A", "a\0"),
                headers -> headers.set("Evil: 1", "a"));
        for (Consumer<Headers> way : ways) {
            server.createContext("/header", exchange -> {
                exchange.getResponseHeaders().set("A", "a");
                String outcome = Site.attempt(() -> {
                    way.accept(exchange.getResponseHeaders());
                    exchange.sendResponseHeaders(200, -1);
                });
                exchange.getResponseHeaders().clear();
                Site.answer(exchange, outcome);
            });
            System.out.println(whole("GET /header HTTP/1.1|Connection: close||"));
            server.removeContext("/header");
        }
        server.createContext("/attribute", exchange -> {
            Object before = exchange.getAttribute("user");
            exchange.setAttribute("user", "zoë");
            Site.answer(exchange, before + " " + exchange.getAttribute("user"));
        });
        System.out.println("attributes: " + Client.get(PORT, "/attribute") + ", " + Client.get(PORT, "/attribute"));
        System.out.println("cut short: " + whole("GET /throw?late HTTP/1.0||").endsWith("<reset>"));
    }

    /** Sends a byte every so often, until the connection fails. */
    private static void trickle(Client client, int millis) {
        new Thread(() -> Site.attempt(() -> {
            while (true) {
                Thread.sleep(millis);
                client.send("a");
            }
        })).start();
    }

    private static void timeOuts() throws Exception {
        begin();
        report("silent", whole(""));
        begin();
        report("idle", whole("GET /send/204/-1 HTTP/1.1||"));
        begin();
        try (Client client = new Client(PORT, "GET /show HTTP/1.1|A: ")) {
            trickle(client, 700);
            report("head trickles", client.rest());
        }
        begin();
        report("body stops", whole("POST /sum HTTP/1.1|Content-Length: 2||a"));
        begin();
        try (Client client = new Client(PORT, "POST /sum HTTP/1.0|Content-Length: 4||")) {
            trickle(client, 20_000);
            report("body trickles, and nobody waits", client.body());
        }
        try (Client client = new Client(PORT, "GET /bytes/1000000 HTTP/1.1||")) {
            Thread.sleep(31_000);
            System.out.println("never reads: " + client.rest().endsWith("<reset>"));
        }
    }

    /** Fills every place with a client that has sent the text, and asks for a page. */
    private static void crowd(String what, String text, boolean trickles) throws IOException {
        List<Client> clients = new ArrayList<>();
        begin();
        for (int i = 0; i < CONNECTIONS; i++) {
            clients.add(new Client(PORT, text));
            if (trickles) {
                trickle(clients.get(i), 70);
            }
        }
        report(what, Client.get(PORT, "/show"));
        for (Client client : clients) {
            client.close();
        }
    }

    /** As when its segment was lost once. */
    private static void lateRequests() throws Exception {
        List<Client> clients = new ArrayList<>();
        for (int i = 0; i <= CONNECTIONS; i++) {
            clients.add(new Client(PORT, ""));
        }
        Thread.sleep(1300);
        int served = 0;
        for (Client client : clients) {
            try (client) {
                client.send("GET /send/204/-1 HTTP/1.0||");
                served += client.rest().startsWith("HTTP/1.1 204") ? 1 : 0;
            }
        }
        System.out.println("late first requests in a crowd: " + served + " served");
    }

    private static void crowds() throws Exception {
        lateRequests();
        crowd("behind silent clients", "", false);
        crowd("behind idle ones", "GET /send/204/-1 HTTP/1.1||", false);
        crowd("behind ones that the handler did not close", "GET /unclosed HTTP/1.1||", false);
        crowd("behind trickling heads", "GET /show HTTP/1.1|A: ", true);
        crowd("behind trickling unread bodies", "POST /send/204/-1 HTTP/1.1|Content-Length: 9999||", true);
        crowd("behind refused ones that stay", "nonsense|", false);

        List<Thread> busy = new ArrayList<>();
        begin();
        for (int i = 0; i < CONNECTIONS; i++) {
            Client client = new Client(PORT, "");
            busy.add(new Thread(() -> Site.attempt(() -> {
                try (client) {
                    byte[] bytes = new byte[100];
                    do {
                        Thread.sleep(50);
                        client.send("GET /send/204/-1 HTTP/1.1||");
                    } while (client.socket.getInputStream().read(bytes) > 0 && System.nanoTime() - start < 2e9);
                }
            })));
            busy.get(i).start();
        }
        report("behind busy ones", Client.get(PORT, "/show"));
        for (Thread thread : busy) {
            thread.join();
        }

        // More than the stack finishes by itself, so that the server's own threads wait in close.
        List<Socket> stingy = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Socket socket = new Socket();
            socket.setReceiveBufferSize(256);
            socket.connect(server.getAddress());
            socket.getOutputStream().write("GET /bytes/1600 HTTP/1.0\r\n\r\n".getBytes());
            stingy.add(socket);
            Thread.sleep(200);
        }
        Thread sipper = new Thread(() -> Site.attempt(() -> {
            while (true) {
                for (Socket socket : stingy) {
                    socket.getInputStream().read(new byte[256]);
                }
                Thread.sleep(6000);
            }
        }));
        sipper.start();
        begin();
        System.out.println("behind ones that sip their last bytes: " + Client.get(PORT, "/show")
                + (System.nanoTime() - start < 12e9));
        for (Socket socket : stingy) {
            socket.close();
        }
        sipper.join();

        server.createContext("/forgotten", exchange -> {});
        crowd("behind exchanges that are never answered", "GET /forgotten HTTP/1.1||", false);
    }

    private static void slowBodies() throws Exception {
        for (String request : List.of("POST /sum HTTP/1.1|Content-Length: 9999||", "GET /bytes/1000000 HTTP/1.1||")) {
            begin();
            try (Client client = new Client(PORT, request)) {
                trickle(client, 1000);
                Thread.sleep(100);
                report("behind a slow " + request.substring(0, 4).trim(), Client.get(PORT, "/show"));
            }
        }
        try (Client steady = new Client(PORT, "POST /sum HTTP/1.0|Content-Length: 10000||")) {
            Thread.sleep(100);
            try (Client waiting = new Client(PORT, "GET /show HTTP/1.0||")) {
                for (int i = 0; i < 10; i++) {
                    Thread.sleep(1000);
                    steady.send("\0".repeat(1000));
                }
                System.out.println("a steady body keeps its turn: " + steady.body() + ", " + waiting.body());
            }
        }
    }

    private static void fill() {
        for (int size = 256; size > 0; size /= 2) {
            try {
                while (true) {
                    Object[] more = new Object[size];
                    more[0] = ballast;
                    ballast = more;
                }
            } catch (OutOfMemoryError e) {
                continue;
            }
        }
    }

    private static void fullHeap(int step) throws Exception {
        int[] reports = {0};
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> reports[0]++);
        server.createContext("/greedy", exchange -> Site.answer(exchange, "x".repeat(1 << 20)));
        System.out.println("a greedy handler: [" + Client.get(PORT, "/greedy") + "], reported " + reports[0]);

        // With a little more room each time, a request gets a little further before its allocation fails.
        String before = settledHeap();
        int served = 0;
        for (int room = 0; room < 6000; room += step) {
            try (Client client = new Client(PORT, "")) {
                // The client shares the heap, so it may miss a reset.
                client.socket.setSoTimeout(60_000);
                Thread.sleep(room / step % 2 == 0 ? 0 : 10);
                byte[][] spare = {new byte[room]};
                byte[] request = "POST /show HTTP/1.0\r\nContent-Length: 1\r\n\r\na".getBytes();
                client.socket.getOutputStream().write(request);
                fill();
                spare[0] = null;
                Thread.sleep(300);
                ballast = null;
                served += client.body().equals("/show POST /show HTTP/1.0 null null a") ? 1 : 0;
            }
        }
        System.out.println("with a full heap, some fail: " + (served > 0 && served < 6000 / step));
        System.out.println("every place is free: " + allServed());
        int growth = used(settledHeap()) - used(before);
        Thread[] threads = new Thread[20];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].getName().startsWith("HTTP-") && threads[i].getState() == Thread.State.TIMED_WAITING) {
                System.out.println(threads[i].getName() + " keeps the core from sleeping");
            }
        }
        System.out.println("the heap is level: " + (Math.abs(growth) < 1000 ? "true" : growth));
    }

    private static boolean allServed() throws IOException {
        List<Client> clients = new ArrayList<>();
        for (int i = 0; i < CONNECTIONS; i++) {
            clients.add(new Client(PORT, ""));
        }
        boolean all = true;
        begin();
        for (int i = CONNECTIONS - 1; i >= 0; i--) {
            try (Client client = clients.get(i)) {
                client.send("GET /show HTTP/1.0||");
                all &= client.body().startsWith("/show");
            }
        }
        return all && System.nanoTime() - start < 400_000_000;
    }

    private static String settledHeap() throws Exception {
        Thread.sleep(300_000);
        return Client.get(PORT, "/heap");
    }

    private static int used(String heap) {
        return Integer.parseInt(heap.substring(0, heap.indexOf(' ')));
    }
}
