import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;

/**
 * The broker's end of a connection, which does only what a test tells it. Packets are text, with a character a byte.
 */
final class Peer {
    final Socket socket;
    private final DataInputStream in;

    Peer(ServerSocket server) throws IOException {
        socket = server.accept();
        socket.setTcpNoDelay(true);
        socket.setSendBufferSize(1024);
        socket.setSoTimeout(1_000_000);
        in = new DataInputStream(socket.getInputStream());
    }

    /** Takes CONNECT, and accepts it. */
    Peer welcome(boolean hasSession) throws IOException {
        Bench.equal(0x10, (int) read().charAt(0));
        send(packet(0x20, two(hasSession ? 0x100 : 0)));
        return this;
    }

    /** The next packet without its length, or "end". */
    String read() throws IOException {
        int first;
        try {
            first = in.read();
        } catch (SocketException reset) {
            first = -1;
        }
        if (first < 0) {
            return "end";
        }
        int length = 0;
        for (int shift = 0, group = 128; group >= 128; shift += 7) {
            group = in.readUnsignedByte();
            length += group % 128 << shift;
        }
        byte[] rest = new byte[length];
        in.readFully(rest);
        StringBuilder text = new StringBuilder().append((char) first);
        for (byte b : rest) {
            text.append((char) (b & 0xff));
        }
        return text.toString();
    }

    void expect(int first, String rest) throws IOException {
        Bench.equal((char) first + rest, read());
    }

    void expectSilence(int millis) throws IOException {
        socket.setSoTimeout(millis);
        try {
            throw new AssertionError("unexpected " + Bench.visible(read()));
        } catch (SocketTimeoutException e) {
            socket.setSoTimeout(1_000_000);
        }
    }

    /** Takes a SUBSCRIBE with QoS 1, and answers it. */
    void grant(String filter, int code) throws IOException {
        String request = read();
        String id = request.substring(1, 3);
        Bench.equal((char) 0x82 + id + field(filter) + "\1", request);
        send(packet(0x90, id + (char) code));
    }

    /** Takes a PUBLISH, and returns its identifier. */
    String take(int first, String topic, String payload) throws IOException {
        String got = read();
        String id = got.length() < 5 + topic.length() ? "" : got.substring(3 + topic.length(), 5 + topic.length());
        Bench.equal((char) first + field(topic) + id + payload, got);
        return id;
    }

    void acknowledge(String id) throws IOException {
        send(packet(0x40, id));
    }

    void send(String bytes) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int i = 0; i < bytes.length(); i++) {
            all.write(bytes.charAt(i));
        }
        all.writeTo(socket.getOutputStream());
    }

    /** With QoS 0 if the identifier is 0. */
    static String message(String topic, int id, String payload) {
        return packet(id == 0 ? 0x30 : 0x32, field(topic) + (id == 0 ? "" : two(id)) + payload);
    }

    static String packet(int first, String rest) {
        return (char) first + length(rest.length()) + rest;
    }

    static String length(int length) {
        return length < 128 ? "" + (char) length : (char) (128 + length % 128) + length(length / 128);
    }

    static String field(String text) {
        return two(text.length()) + text;
    }

    static String two(int value) {
        return "" + (char) (value / 256) + (char) (value % 256);
    }
}
