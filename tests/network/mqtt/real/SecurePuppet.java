import barebean.net.MqttClient;
import java.io.IOException;

/** A puppet whose clients use TLS. */
public class SecurePuppet {
    public static void main(String[] args) throws IOException {
        Puppet.securing = MqttClient::useTls;
        Puppet.main(args);
    }
}
