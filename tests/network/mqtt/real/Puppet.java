import barebean.net.MqttClient;
import barebean.net.MqttException;
import barebean.net.MqttMessage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.function.UnaryOperator;

/** Does with a client what each line of input says, and prints the outcome and whatever the listeners get. */
public class Puppet {
    static UnaryOperator<MqttClient> securing = plain -> plain;

    private static MqttClient client;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in), 128);
        for (String line; (line = in.readLine()) != null; ) {
            try {
                obey(line.split(" "));
                System.out.println("done");
            } catch (IOException e) {
                System.out.println("threw " + describe(e));
            }
        }
    }

    private static void obey(String[] words) throws IOException {
        switch (words[0]) {
            case "new" -> client = securing.apply(new MqttClient(words[1], Integer.parseInt(words[2]), words[3]))
                    .setTimeout(120_000).setReconnectDelay(50, 200)
                    .onConnect(() -> System.out.println("connected"))
                    .onProblem(problem -> System.out.println("problem " + describe(problem)));
            case "login" -> client.setLogin(words[1], words[2]);
            case "will" -> client.setWill(new MqttMessage(words[1], words[2]).retained());
            case "clean" -> client.useCleanSession();
            case "connect" -> client.connect();
            case "publish" -> client.publish(words[1], words[2]);
            case "retain" -> client.publish(new MqttMessage(words[1], words[2]).withQos(0).retained());
            case "count" -> {
                for (int i = Integer.parseInt(words[2]); i < Integer.parseInt(words[3]); i++) {
                    client.publish(words[1], "" + i);
                }
            }
            case "flush" -> client.flush();
            case "subscribe" -> client.subscribe(words[1], Integer.parseInt(words[2]), message -> System.out.println(
                    "got " + message + " qos=" + message.qos() + (message.isRetained() ? " retained" : "")));
            case "echo" -> client.subscribe(words[1], message -> client.publish(words[2], message.text()));
            case "unsubscribe" -> client.unsubscribe(words[1]);
            case "close" -> client.close();
            case "exit" -> System.exit(0);
            default -> throw new IllegalArgumentException(words[0]);
        }
    }

    private static String describe(IOException e) {
        return e instanceof MqttException failure ? failure.reason().toString() : e.toString();
    }
}
