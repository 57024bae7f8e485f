import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.SecureRandom;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/** Does to one SSLSocket what it is told. Its argument is the address of the servers. */
public class Caller {
    static String address;
    static SSLSocketFactory factory = (SSLSocketFactory) SSLSocketFactory.getDefault();
    static SSLSocket socket;

    public static void main(String[] arguments) throws Exception {
        address = arguments[0];
        Agent.serve(Caller::obey);
    }

    static String obey(String[] words) throws Exception {
        String first = words.length > 1 ? words[1] : null;
        switch (words[0]) {
            case "default" -> factory = (SSLSocketFactory) SSLSocketFactory.getDefault();
            case "trust" -> use(null, Judge.manager(first == null ? Judge.store() : Judge.store(Judge.read(first))));
            case "pin" -> use(null, new Pin(Judge.read(first)[0]));
            case "identify" -> use(keys(first, words[2], words[3]), Judge.manager(Judge.store(Judge.read(words[4]))));
            case "open" -> socket = (SSLSocket) factory.createSocket(address, Integer.parseInt(first));
            case "layer" -> {
                int port = Integer.parseInt(first);
                socket = (SSLSocket) factory.createSocket(new Socket(address, port), words[2], port, true);
            }
            case "set" -> set(first, words.length > 2 ? words[2] : "");
            case "shake" -> {
                socket.startHandshake();
                SSLSession session = socket.getSession();
                return session.getProtocol() + " " + session.getCipherSuite() + " " + session.getPeerPrincipal() + " "
                        + session.getPeerCertificates().length + " " + session.getLocalPrincipal();
            }
            case "state" -> {
                return socket.isClosed() + " " + socket.getSession().getCipherSuite();
            }
            case "agreed" -> {
                return socket.getApplicationProtocol();
            }
            case "write" -> socket.getOutputStream().write((first + "\n").getBytes());
            case "read" -> {
                return readLine();
            }
            case "drain" -> {
                return "" + socket.getInputStream().readAllBytes().length;
            }
            case "peek" -> {
                return peek();
            }
            case "echo" -> {
                return echo(Integer.parseInt(first));
            }
            case "interrupt" -> {
                return closeUnderReader();
            }
            case "starve" -> {
                return Hardships.readWithFullHeap(socket);
            }
            case "stall" -> Hardships.closeBehindFullBuffer(factory, address, Integer.parseInt(first));
            case "fill" -> socket.getOutputStream().write(new byte[Integer.parseInt(first)]);
            case "patience" -> socket.setSoTimeout(Integer.parseInt(first));
            case "used" -> {
                System.gc();
                return "" + (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
            }
            case "finish" -> socket.shutdownOutput();
            case "close" -> socket.close();
            default -> throw new IllegalArgumentException(words[0]);
        }
        return "ok";
    }

    static void use(KeyManagerFactory keys, TrustManager trust) throws Exception {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys == null ? null : keys.getKeyManagers(), new TrustManager[] {trust}, new SecureRandom());
        factory = context.getSocketFactory();
    }

    static KeyManagerFactory keys(String algorithm, String key, String chain) throws Exception {
        char[] password = "secret".toCharArray();
        KeyStore store = Judge.store();
        store.setKeyEntry("me", KeyFactory.getInstance(algorithm).generatePrivate(
                new PKCS8EncodedKeySpec(Base64.getDecoder().decode(key))), password, Judge.read(chain));
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, password);
        return keys;
    }

    static void set(String key, String value) {
        SSLParameters parameters = key.equals("fresh") ? new SSLParameters() : socket.getSSLParameters();
        switch (key) {
            case "protocol" -> parameters.setProtocols(new String[] {value});
            case "suite" -> parameters.setCipherSuites(new String[] {value});
            case "alpn" -> parameters.setApplicationProtocols(new String[] {value});
            case "name" -> parameters.setServerNames(List.of(new SNIHostName(value)));
            case "packet" -> parameters.setMaximumPacketSize(Integer.parseInt(value));
            case "identification" -> parameters.setEndpointIdentificationAlgorithm(value);
            default -> {}
        }
        socket.setSSLParameters(parameters);
    }

    static String readLine() throws IOException {
        InputStream in = socket.getInputStream();
        StringBuilder line = new StringBuilder();
        for (int each; (each = in.read()) != '\n'; line.append((char) each)) {
            if (each < 0) {
                return line + "(end)";
            }
        }
        return line.toString();
    }

    static String peek() throws IOException {
        socket.setSoTimeout(100);
        try {
            return readLine();
        } catch (SocketTimeoutException e) {
            return "nothing yet";
        } finally {
            socket.setSoTimeout(0);
        }
    }

    /** One thread writes while this one reads, and the windows are too small for either to finish first. */
    static String echo(int count) throws Exception {
        byte[] data = new byte[count];
        new Random(1).nextBytes(data);
        Thread writer = new Thread(() -> {
            try {
                socket.getOutputStream().write(data);
            } catch (IOException e) {
                System.out.println(e);
            }
        });
        writer.start();
        byte[] back = socket.getInputStream().readNBytes(count);
        writer.join();
        return Arrays.equals(data, back) ? "ok" : "different";
    }

    static String closeUnderReader() throws Exception {
        String[] outcome = {null};
        Thread reader = new Thread(() -> {
            try {
                outcome[0] = readLine();
            } catch (IOException e) {
                outcome[0] = e.getClass().getName();
            }
        });
        reader.start();
        for (int i = 0; i < 100 && reader.getState() == Thread.State.RUNNABLE; i++) {
            Thread.sleep(1);
        }
        socket.close();
        reader.join();
        return outcome[0];
    }

    record Pin(X509Certificate expected) implements X509TrustManager {
        public void checkServerTrusted(X509Certificate[] chain, String type) throws CertificateException {
            if (!chain[0].getPublicKey().equals(expected.getPublicKey())) {
                throw new CertificateException("not the pinned key, by " + type);
            }
        }

        public void checkClientTrusted(X509Certificate[] chain, String type) throws CertificateException {
            throw new CertificateException();
        }

        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
