import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;

/** The program whose flash is measured. */
public class Echo {
    public static void main(String[] args) throws IOException {
        byte[] buffer = new byte[256];
        try (ServerSocket server = new ServerSocket(7)) {
            while (true) {
                try (Socket client = server.accept()) {
                    InputStream in = client.getInputStream();
                    OutputStream out = client.getOutputStream();
                    for (int count; (count = in.read(buffer)) >= 0; ) {
                        out.write(buffer, 0, count);
                    }
                }
            }
        }
    }
}
