import java.io.IOException;
import java.net.Socket;

/** A raw client over loopback. In its texts, a bar stands for CRLF. */
final class Client implements AutoCloseable {
    final Socket socket;

    Client(int port, String text) throws IOException {
        socket = new Socket("127.0.0.1", port);
        send(text);
    }

    /** The body of the response to a GET. */
    static String get(int port, String path) throws IOException {
        try (Client client = new Client(port, "GET " + path + " HTTP/1.0||")) {
            return client.body();
        }
    }

    void send(String text) throws IOException {
        socket.getOutputStream().write(text.replace("|", "\r\n").getBytes());
    }

    /** All up to the connection's end, which is marked if it was a reset. */
    String rest() {
        StringBuilder text = new StringBuilder();
        byte[] bytes = new byte[100];
        try {
            for (int count; (count = socket.getInputStream().read(bytes)) >= 0; ) {
                text.append(new String(bytes, 0, count));
            }
        } catch (IOException e) {
            text.append("<reset>");
        }
        return text.toString().replace("\r\n", "|");
    }

    String body() {
        String text = rest();
        return text.contains("||") ? text.substring(text.indexOf("||") + 2) : text;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
