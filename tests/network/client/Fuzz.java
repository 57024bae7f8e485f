import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URL;
import java.util.Arrays;
import java.util.Random;

/**
 * Random responses over loopback. A whole one gives its body, one that is cut anywhere throws, and one that is damaged
 * gives something or throws an IOException.
 */
public class Fuzz {
    static volatile byte[] response;

    static void serve(ServerSocket listener) {
        while (true) {
            try (Socket client = listener.accept()) {
                client.setTcpNoDelay(true);
                InputStream in = client.getInputStream();
                for (int last = 0, c; last != 0x0D0A0D0A && (c = in.read()) >= 0; ) {
                    last = last << 8 | c;
                }
                byte[] bytes = response;
                OutputStream out = client.getOutputStream();
                Random pieces = new Random(bytes.length);
                for (int at = 0, count; at < bytes.length; at += count) {
                    out.write(bytes, at, count = Math.min(1 + pieces.nextInt(200), bytes.length - at));
                    Thread.yield();
                }
            } catch (IOException gone) {
                // The client has seen enough.
            }
        }
    }

    static byte[] wrap(byte[] body, Random random) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(((random.nextInt(4) == 0 ? "HTTP/1.1 100 Continue\r\n\r\n" : "") + "HTTP/1.1 200 OK\r\n"
                + "Date: Sun, 06 Nov 1994 08:49:37 GMT\r\n" + "A: b\r\n c\r\n".repeat(random.nextInt(3))).getBytes());
        if (random.nextBoolean()) {
            out.write(("content-length: " + body.length + "\r\n\r\n").getBytes());
            out.write(body);
            return out.toByteArray();
        }
        out.write("Transfer-Encoding: Chunked\r\n\r\n".getBytes());
        for (int at = 0, count; at < body.length; at += count) {
            count = 1 + random.nextInt(body.length - at);
            out.write((Integer.toHexString(count) + (random.nextBoolean() ? ";a=b\r\n" : "\r\n")).getBytes());
            out.write(body, at, count);
            out.write("\r\n".getBytes());
        }
        out.write((random.nextBoolean() ? "0\r\n\r\n" : "000\r\nT: u\r\n\r\n").getBytes());
        return out.toByteArray();
    }

    /** Null for an IOException. */
    static byte[] fetch(URL url, byte[] bytes, Random random) {
        response = bytes;
        try {
            HttpURLConnection connection = (HttpURLConnection) url.openConnection();
            connection.getDate();
            connection.getHeaderFields();
            try (InputStream in = connection.getInputStream()) {
                ByteArrayOutputStream body = new ByteArrayOutputStream();
                body.write(in.readNBytes(random.nextInt(200)));
                body.write(in.readAllBytes());
                return body.toByteArray();
            } finally {
                connection.disconnect();
            }
        } catch (IOException refused) {
            return null;
        }
    }

    public static void main(String[] arguments) throws IOException {
        ServerSocket listener = new ServerSocket(80);
        Thread server = new Thread(() -> serve(listener));
        server.setDaemon(true);
        server.start();
        URL url = new URL("http://127.0.0.1/");
        int whole = 0;
        int cut = 0;
        int refused = 0;
        for (int seed = 0; seed < Integer.parseInt(arguments[0]); seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            byte[] body = new byte[random.nextInt(1 << random.nextInt(11))];
            random.nextBytes(body);
            byte[] bytes = wrap(body, random);
            whole += Arrays.equals(body, fetch(url, bytes, random)) ? 1 : 0;
            cut += fetch(url, Arrays.copyOf(bytes, random.nextInt(bytes.length)), random) == null ? 1 : 0;
            for (int i = random.nextInt(3); i >= 0; i--) {
                bytes[random.nextInt(Math.min(bytes.length, 160))] =
                        (byte) (random.nextBoolean() ? random.nextInt() : "\r\n :;,+-09f".charAt(random.nextInt(11)));
            }
            refused += fetch(url, bytes, random) == null ? 1 : 0;
        }
        System.out.println(whole + " " + cut + " " + refused);
    }
}
