import barebean.net.Network;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Random;

/**
 * Fills the heap at some moment of a conversation, by a seed, and empties it again. Every byte must then arrive, unless a
 * call that cannot be repeated threw. Arguments: the first seed and the last.
 */
public class Famine {
    static final int LENGTH = 2500;

    static ServerSocket server;
    static volatile boolean isExcused;
    static volatile String complaint;

    /** One end, which writes and reads in either order. */
    static final class End extends Thread {
        private final byte[] buffer = new byte[LENGTH];
        private final InetSocketAddress peer;
        private Socket socket;

        End(InetSocketAddress peer) {
            this.peer = peer;
            setDaemon(true);
            start();
        }

        @Override
        public void run() {
            try {
                if (peer != null) {
                    socket = new Socket();
                    socket.connect(peer);
                    write();
                    socket.shutdownOutput();
                    read();
                } else {
                    socket = server.accept();
                    read();
                    write();
                }
            } catch (VirtualMachineError heapIsFull) {
                isExcused = true;
            } catch (IOException e) {
                complaint = isExcused ? complaint : "an end failed";
            }
            while (socket != null) {
                try {
                    socket.close();
                    socket = null;
                } catch (VirtualMachineError | IOException again) {
                    // The ballast's thread has a higher priority.
                }
            }
        }

        private void write() throws IOException {
            for (int i = 0; i < LENGTH; i++) {
                buffer[i] = (byte) (i % 251);
            }
            socket.getOutputStream().write(buffer);
        }

        private void read() throws IOException {
            int at = 0;
            for (int count = 0; count >= 0; ) {
                try {
                    count = socket.getInputStream().read(buffer, 0, 700);
                } catch (VirtualMachineError again) {
                    continue;
                }
                for (int i = 0; i < count; i++) {
                    complaint = buffer[i] == (byte) (at++ % 251) ? complaint : "wrong bytes came";
                }
            }
            complaint = at == LENGTH || isExcused ? complaint : "bytes were lost";
        }
    }

    public static void main(String[] args) throws Exception {
        Network.use(new Mirror());
        Network.setAddress("10.0.0.1/24", null, null);
        Network.awaitAddress(0);
        InetSocketAddress peer = new InetSocketAddress(InetAddress.getByAddress(new byte[] {10, 0, 0, 2}), 7);
        Thread.currentThread().setPriority(Thread.MAX_PRIORITY);
        long before = 0;
        int first = Integer.parseInt(args[0]), last = Integer.parseInt(args[1]), whole = 0;
        for (int seed = first; seed <= last; seed++) {
            Random random = new Random(7919L * seed);
            isExcused = false;
            server = new ServerSocket(7);
            End[] ends = {new End(null), new End(peer)};
            Thread.sleep(random.nextInt(25), 1 + random.nextInt(999_999));
            Ballast.leave(random.nextInt(1 << 7 + random.nextInt(5)));
            try {
                Thread.sleep(12);
            } catch (VirtualMachineError heapIsFull) {
                // This famine is a short one.
            }
            Ballast.bytes = null;
            ends[1].join(300_000);
            ends[0].join(300_000);
            complaint = ends[1].isAlive() || ends[0].isAlive() && !isExcused ? "an end hangs" : complaint;
            whole += isExcused ? 0 : 1;
            isExcused = true;
            server.close();
            Thread.sleep(700_000);
            if (complaint != null) {
                System.out.println("seed " + seed + ": " + complaint);
                complaint = null;
            }
            before = seed == first ? Ballast.heapInUse() : before;
        }
        System.out.println("conversations that had to be whole: " + (2 * whole > last - first ? "most" : whole));
        System.out.println("the heap " + (Ballast.heapInUse() < before + 2048 ? "is level" : "has grown"));
    }
}
