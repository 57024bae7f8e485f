import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;

/** Echoes for one client, and prints the most of the heap that the network held meanwhile. */
public class EchoMemory {
    public static void main(String[] args) throws IOException {
        byte[] buffer = new byte[256];
        long before = heapInUse();
        long most = 0;
        try (ServerSocket server = new ServerSocket(7); Socket client = server.accept()) {
            InputStream in = client.getInputStream();
            OutputStream out = client.getOutputStream();
            for (int count; (count = in.read(buffer)) >= 0; ) {
                out.write(buffer, 0, count);
                most = Math.max(most, heapInUse() - before);
            }
        }
        System.out.println(most);
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
