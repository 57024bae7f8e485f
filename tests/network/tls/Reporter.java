import barebean.net.MqttClient;
import barebean.net.MqttMessage;
import java.io.IOException;

/** Publishes by TLS to each port, and says how that went. */
public class Reporter {
    public static void main(String[] ports) {
        for (String port : ports) {
            try (MqttClient client = new MqttClient("10.0.2.2", Integer.parseInt(port), "reporter").useTls()) {
                client.connect();
                client.publish(new MqttMessage("reading", "41").retained());
                System.out.println("published");
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }
}
