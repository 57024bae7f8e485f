import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;

/** Sends one datagram to the host, as its last act. */
public class Greeter {
    public static void main(String[] arguments) throws IOException {
        byte[] text = {'h', 'e', 'l', 'l', 'o'};
        InetAddress host = InetAddress.getByAddress(new byte[] {10, 0, 2, 2});
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.send(new DatagramPacket(text, text.length, host, 9000));
        }
    }
}
