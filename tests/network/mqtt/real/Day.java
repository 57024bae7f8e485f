import barebean.net.MqttClient;
import barebean.net.MqttMessage;
import java.io.IOException;

/**
 * A node that publishes a reading each minute for some hours, while the emulator skips idle time.
 *
 * <p>It stays busy until the broker has each reading. So the board's clock is never more than a minute ahead of its
 * real peers, and all its time-outs are longer than that. ARP's are not, so it needs a serial link. Each hour it has
 * the test stop the broker for ten minutes.
 */
public class Day {
    private static final long MINUTE = 60_000_000_000L;

    private static volatile int connections;
    private static volatile int echoed;

    public static void main(String[] args) throws IOException, InterruptedException {
        MqttClient client = new MqttClient("10.0.2.2", 1883, "node").setKeepAlive(25).setTimeout(120_000)
                .setWill(new MqttMessage("status", "offline").retained()).onProblem(problem -> { });
        client.onConnect(() -> connections++);
        client.subscribe("readings", message -> echoed = Math.max(echoed, Integer.parseInt(message.text())));
        client.start();
        while (connections == 0) {
            Thread.yield();
        }

        long start = System.nanoTime();
        for (int minute = 1; minute <= 60 * Integer.parseInt(args[0]); minute++) {
            Thread.sleep(Math.max(0, start + minute * MINUTE - System.nanoTime()) / 1_000_000);
            client.publish("readings", "" + minute);
            if (minute % 60 == 30) {
                ask("start");
            }
            if (minute % 60 <= 20 || minute % 60 >= 30) {
                awaitEcho(client, minute);
            }
            if (minute % 60 == 20) {
                ask("stop");
            } else if (minute % 60 == 0) {
                // By then the last acknowledgement has left.
                Thread.sleep(1000);
                System.gc();
                long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
                System.out.println("seconds=" + (System.nanoTime() - start) / 1_000_000_000
                        + " connections=" + connections + " heap=" + heap);
            }
        }
        client.close();
    }

    /** While the client waits to connect again, time runs a hundred times as fast. */
    private static void awaitEcho(MqttClient client, int reading) throws InterruptedException {
        while (client.queued() > 0 || echoed < reading) {
            for (long end = System.nanoTime() + 200_000; System.nanoTime() < end; ) {
                Thread.yield();
            }
            if (!client.isConnected()) {
                Thread.sleep(20);
            }
        }
    }

    private static void ask(String favour) throws IOException {
        System.out.println(favour);
        while (System.in.available() == 0) {
            Thread.yield();
        }
        System.in.read();
    }
}
