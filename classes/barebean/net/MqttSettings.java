package barebean.net;

import barebean.internal.tls.Tls;
import java.io.IOException;
import java.net.Socket;
import java.util.function.Consumer;
import javax.net.ssl.SSLSocketFactory;

/** What a program has told an {@link MqttClient}, and the defaults. None of it changes while the client runs. */
final class MqttSettings {
    /** What a message counts for against a limit, beyond its topic and payload: about what its objects take. */
    static final int OVERHEAD = 48;

    String host;
    int port;
    String identifier;
    String user;
    byte[] password;
    MqttMessage will;
    boolean isClean;
    Encryption encryption;
    MqttClient.ConnectListener connectListener;
    Consumer<? super IOException> problemListener;
    int keepAliveSeconds = 60;
    int timeoutMillis = 10_000;
    int firstDelayMillis = 1000;
    int longestDelayMillis = 60_000;
    int queueLimit = 4096;
    int incomingLimit = 2048;

    /** A class of its own, so that the linker drops TLS from a program that makes none. */
    static final class Encryption {
        private final SSLSocketFactory factory;

        Encryption(SSLSocketFactory factoryOrNull) {
            factory = factoryOrNull;
        }

        void check() throws IOException {
            Tls.require(factory);
        }

        Socket secure(Socket socket, String host, int port) throws IOException {
            return Tls.secure(factory, socket, host, port);
        }
    }

    /** How long the broker may be silent, or a write may take. A ping is sent a time-out before the end of it. */
    int patienceMillis() {
        return (int) Math.min(1000L * keepAliveSeconds + timeoutMillis, Integer.MAX_VALUE);
    }
}
