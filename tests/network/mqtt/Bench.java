import barebean.net.MqttClient;
import barebean.net.MqttException;
import java.io.IOException;
import java.net.ServerSocket;
import java.util.ArrayList;

/**
 * A client and a scripted broker in one program. It runs under --count, so its long waits are exact and cost nothing.
 */
class Bench {
    interface Step {
        void run() throws Exception;
    }

    static ServerSocket server;
    static MqttClient client;
    static Peer peer;

    private static final ArrayList<String> EVENTS = new ArrayList<>();

    static void check(String name, Step step) throws Exception {
        server = new ServerSocket(0);
        server.setSoTimeout(1_000_000);
        server.setReceiveBufferSize(1024);
        client = new MqttClient("127.0.0.1", server.getLocalPort(), "id").onProblem(problem -> note(describe(problem)));
        peer = null;
        EVENTS.clear();
        try {
            step.run();
        } catch (Exception | Error e) {
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
        client.close();
        if (peer != null) {
            peer.socket.close();
        }
        server.close();
        System.out.println(name);
    }

    /** Closes the last connection, and accepts the next. */
    static Peer accept() throws IOException {
        if (peer != null) {
            peer.socket.close();
        }
        peer = new Peer(server);
        return peer;
    }

    static void start() throws Exception {
        client.start();
        accept().welcome(false);
        Thread.sleep(10);
    }

    /** Runs a step in a thread of its own, and then notes "done", or what it threw. */
    static void fork(Step step) {
        new Thread(() -> note(outcome(step))).start();
    }

    static String outcome(Step step) {
        try {
            step.run();
            return "done";
        } catch (Exception e) {
            return describe(e);
        }
    }

    static String describe(Exception e) {
        if (e instanceof MqttException failure) {
            return failure.reason() + (failure.undelivered().isEmpty() ? "" : " " + failure.undelivered());
        }
        return e.getClass().getSimpleName();
    }

    static void note(String event) {
        synchronized (EVENTS) {
            EVENTS.add(event);
            EVENTS.notifyAll();
        }
    }

    static String nextEvent() throws InterruptedException {
        synchronized (EVENTS) {
            if (EVENTS.isEmpty()) {
                EVENTS.wait(1_000_000);
            }
            return EVENTS.isEmpty() ? "nothing" : EVENTS.remove(0);
        }
    }

    static void expect(String... events) throws InterruptedException {
        for (String event : events) {
            equal(event, nextEvent());
        }
    }

    static long now() {
        return System.nanoTime() / 1_000_000;
    }

    /** Allows half a second more for the work. */
    static void took(long since, long least, long most) {
        long millis = now() - since;
        if (millis < least - 50 || millis > most + 500) {
            throw new AssertionError(millis + " ms, not " + least + " to " + most);
        }
    }

    static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void equal(Object expected, Object got) {
        if (!expected.equals(got)) {
            throw new AssertionError("expected " + visible("" + expected) + ", got " + visible("" + got));
        }
    }

    static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        for (char c : text.toCharArray()) {
            shown.append(c >= ' ' && c <= '~' ? "" + c : "<" + Integer.toHexString(c) + ">");
        }
        return shown.toString();
    }
}
