import barebean.net.Network;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.ServerSocket;
import java.net.Socket;

/**
 * Does what HTTP requests to port 80 say. Its argument is a fixed address; or "late", to listen only after a line of
 * input.
 */
public class Node {
    private static final byte[] chunk = new byte[256];
    private static DatagramSocket datagrams;

    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0 && arguments[0].equals("late")) {
            Network.awaitAddress(0);
            System.out.println("waiting");
            System.in.read();
        } else if (arguments.length > 0) {
            Network.setAddress(arguments[0], "10.0.2.2", "10.0.2.3");
        }
        datagrams = new DatagramSocket(7);
        try (ServerSocket server = new ServerSocket(80)) {
            System.out.println("listening");
            for (boolean goesOn = true; goesOn; ) {
                try (Socket client = server.accept()) {
                    goesOn = serve(client);
                }
            }
        }
    }

    private static boolean serve(Socket client) throws IOException {
        String request = readHead(client.getInputStream());
        String path = request.substring("GET /".length(), request.indexOf(" HTTP"));
        String argument = path.substring(path.indexOf('/') + 1);
        OutputStream output = client.getOutputStream();
        if (path.startsWith("fetch/")) {
            fetch(argument, output);
            return true;
        }
        output.write("HTTP/1.0 200 OK\r\n\r\n".getBytes());
        if (path.equals("address")) {
            output.write(client.getLocalAddress().getHostAddress().getBytes());
        } else if (path.equals("echo")) {
            DatagramPacket packet = new DatagramPacket(chunk, chunk.length);
            datagrams.receive(packet);
            datagrams.send(packet);
        } else if (path.startsWith("last/")) {
            for (int i = 0; i < chunk.length; i++) {
                chunk[i] = (byte) i;
            }
            for (int left = Integer.parseInt(argument); left > 0; left--) {
                output.write(chunk);
            }
        }
        return !path.startsWith("last/");
    }

    private static void fetch(String host, OutputStream output) throws IOException {
        try (Socket server = new Socket(host, 8000)) {
            server.getOutputStream().write("GET /file HTTP/1.0\r\n\r\n".getBytes());
            InputStream input = server.getInputStream();
            for (int length; (length = input.read(chunk)) > 0; ) {
                output.write(chunk, 0, length);
            }
        }
    }

    private static String readHead(InputStream input) throws IOException {
        StringBuilder head = new StringBuilder();
        for (int lineEnds = 0, next; lineEnds < 4 && (next = input.read()) >= 0; ) {
            head.append((char) next);
            lineEnds = next == '\r' || next == '\n' ? lineEnds + 1 : 0;
        }
        return head.toString();
    }
}
