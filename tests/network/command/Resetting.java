import barebean.Board;
import barebean.net.Network;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;

/** Reads 'f' for a fixed address or 'd' for DHCP, tells one client which it has, and resets at the next byte. */
public class Resetting {
    public static void main(String[] arguments) throws IOException {
        System.out.println("started");
        long time = System.currentTimeMillis();
        Network.setEthernetAddress(new byte[] {2, 0, 0, (byte) (time >> 16), (byte) (time >> 8), (byte) time});
        if (System.in.read() == 'f') {
            Network.setAddress("10.0.2.50/24", null, null);
        }
        try (ServerSocket server = new ServerSocket(80)) {
            try (Socket client = server.accept()) {
                client.getInputStream().read(new byte[200]);
                String address = client.getLocalAddress().getHostAddress();
                client.getOutputStream().write(("HTTP/1.0 200 OK\r\n\r\n" + address).getBytes());
            }
            System.in.read();
            Board.reset();
        }
    }
}
