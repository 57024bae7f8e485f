import java.io.IOException;
import java.io.InputStream;
import java.net.ServerSocket;
import java.net.Socket;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** Caller's orders for when the heap or a buffer is full. */
public class Hardships {
    static Object[] ballast;

    /** Reads up to a line's end, and frees a little after each OutOfMemoryError, so that many allocations fail. */
    static String readWithFullHeap(Socket socket) throws IOException {
        InputStream in = socket.getInputStream();
        byte[] line = new byte[100];
        int count = in.read(line);
        Object[] crumbs = new Object[400];
        for (int i = 0; i < crumbs.length; i++) {
            crumbs[i] = new byte[16];
        }
        fillHeap();
        try {
            for (int freed = 0; line[count - 1] != '\n';) {
                try {
                    count += in.read(line, count, 1);
                } catch (OutOfMemoryError e) {
                    crumbs[freed++] = null;
                }
            }
        } finally {
            ballast = null;
        }
        return new String(line, 0, count - 1);
    }

    static void fillHeap() {
        for (int size = 1 << 20; size > 0;) {
            try {
                Object[] piece = new Object[size];
                piece[0] = ballast;
                ballast = piece;
            } catch (OutOfMemoryError e) {
                size /= 2;
            }
        }
    }

    /** Sends 9,000 bytes through a relay, which takes none of them until close() has returned. */
    static void closeBehindFullBuffer(SSLSocketFactory factory, String address, int port) throws Exception {
        try (ServerSocket door = new ServerSocket(0); Socket server = new Socket(address, port)) {
            door.setReceiveBufferSize(256);
            Socket plain = new Socket("127.0.0.1", door.getLocalPort());
            Socket relay = door.accept();
            Object gate = new Object();
            Thread up = pump(relay, server, gate);
            pump(server, relay, new Object());
            SSLSocket socket = (SSLSocket) factory.createSocket(plain, address, port, true);
            socket.getInputStream().read();
            synchronized (gate) {
                socket.setSendBufferSize(10_000);
                socket.getOutputStream().write(new byte[9000]);
                socket.setSendBufferSize(256);
                socket.close();
            }
            up.join();
            relay.close();
        }
    }

    static Thread pump(Socket from, Socket to, Object gate) {
        Thread pump = new Thread(() -> {
            byte[] piece = new byte[256];
            try {
                for (int count; (count = from.getInputStream().read(piece)) >= 0;) {
                    synchronized (gate) {
                        to.getOutputStream().write(piece, 0, count);
                    }
                }
            } catch (IOException e) {
                return;
            }
        });
        pump.start();
        return pump;
    }
}
