import barebean.DigitalInput;
import barebean.DigitalOutput;
import barebean.net.MqttClient;
import barebean.net.MqttException;
import barebean.net.MqttMessage;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * A sensor node for a water or electricity meter, whose pulses come in on the button's pin. It logs each period's count
 * to a file and publishes it, and switches the LED on command.
 *
 * <p>The arguments are the broker's host, and the seconds in a period, 60 by default.
 */
public class Node {
    private static final String NAME = "meter";
    private static final File LOG = new File("/pulses.csv");
    private static final File OLD_LOG = new File("/pulses.old");
    private static final int LONGEST_LOG = 16 * 1024;

    /** Only the pin's listener writes this. */
    private static volatile int pulses;

    public static void main(String[] args) throws IOException, InterruptedException {
        String broker = args.length > 0 ? args[0] : "10.0.2.2";
        int period = args.length > 1 ? Integer.parseInt(args[1]) : 60;
        DigitalInput.open("BUTTON").onPress(() -> pulses++);
        DigitalOutput led = DigitalOutput.open("LED");

        MqttClient client = new MqttClient(broker, 1883, NAME);
        client.setWill(new MqttMessage(NAME + "/status", "offline").retained());
        client.onConnect(() -> {
            client.publish(new MqttMessage(NAME + "/status", "online").retained());
            System.out.println("Connected to " + broker);
        });
        client.subscribe(NAME + "/led", command -> {
            if (command.text().equals("on")) {
                led.on();
            } else {
                led.off();
            }
            System.out.println("The LED is " + (led.isOn() ? "on" : "off"));
        });
        client.start();

        for (int number = 1, counted = 0; ; number++) {
            Thread.sleep(1000L * period);
            int count = pulses - counted;
            counted += count;
            String reading = number + "," + count;
            try {
                log(reading);
            } catch (IOException e) {
                System.out.println("Not logged: " + e.getMessage());
            }
            try {
                // While the broker is away, readings wait in the client's queue.
                client.publish(NAME + "/pulses", reading);
            } catch (MqttException e) {
                System.out.println("Not published: " + e.getMessage());
            }
            System.out.println(reading);
        }
    }

    /** Two files take turns, so that the volume never fills. */
    private static void log(String line) throws IOException {
        if (LOG.length() >= LONGEST_LOG) {
            OLD_LOG.delete();
            LOG.renameTo(OLD_LOG);
        }
        try (OutputStream out = new FileOutputStream(LOG, true)) {
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}
