import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Never closes a socket. Kept open, they would fill its heap many times over. */
public class Forgetful {
    public static void main(String[] args) throws IOException {
        ServerSocket server = new ServerSocket(0);
        int sum = 0;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            new Socket(InetAddress.getLoopbackAddress(), server.getLocalPort()).getOutputStream().write(new byte[] {1, 2});
            sum += server.accept().getInputStream().read();
            new DatagramSocket();
        }
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            new Socket().setTcpNoDelay(true);
        }
        System.out.println(sum);
    }
}
