import barebean.net.Link;
import barebean.net.Network;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Has the stack talk to itself, through a link that swaps each packet's addresses, and drops, repeats, delays and damages
 * packets by a seed. Arguments: the first seed and the last. Each seed also chooses the buffers and the sizes of writes.
 */
public class Mirror implements Link {
    record Flight(long due, byte[] packet) {}

    private final List<Flight> flights = new ArrayList<>();
    private Random faults = new Random(0);
    private int percent;
    private int starts;

    @Override
    public byte[] start() {
        starts++;
        return null;
    }

    @Override
    public synchronized int receive(byte[] buffer, int offset, int capacity) {
        try {
            for (long left = 0; flights.isEmpty() || (left = flights.get(0).due - Bench.millis()) > 0; left = 0) {
                wait(left);
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        byte[] packet = flights.remove(0).packet;
        System.arraycopy(packet, 0, buffer, offset, packet.length);
        return packet.length;
    }

    @Override
    public synchronized void send(byte[] buffer, int offset, int length) {
        for (int copies = happens() ? 0 : happens() ? 2 : 1; copies > 0; copies--) {
            byte[] packet = Arrays.copyOfRange(buffer, offset, offset + length);
            System.arraycopy(buffer, offset + 12, packet, 16, 4);
            System.arraycopy(buffer, offset + 16, packet, 12, 4);
            if (happens()) {
                packet[faults.nextInt(length)] ^= (byte) (1 + faults.nextInt(255));
            }
            Flight flight = new Flight(Bench.millis() + 2 + (happens() ? faults.nextInt(300) : 0), packet);
            int place = flights.size();
            while (place > 0 && flights.get(place - 1).due > flight.due) {
                place--;
            }
            flights.add(place, flight);
        }
        notifyAll();
    }

    private boolean happens() {
        return faults.nextInt(100) < percent;
    }

    interface Job {
        void run() throws IOException, InterruptedException;
    }

    static Thread start(Job job) {
        Thread thread = new Thread(() -> {
            try {
                job.run();
            } catch (IOException | InterruptedException | AssertionError e) {
                e.printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        });
        thread.start();
        return thread;
    }

    static void pour(Socket socket, byte[] data, Random random) throws IOException, InterruptedException {
        OutputStream out = socket.getOutputStream();
        int most = 1 << 4 + random.nextInt(10);
        for (int at = 0, count; at < data.length; at += count) {
            count = Math.min(1 + random.nextInt(most), data.length - at);
            out.write(data, at, count);
            Thread.sleep(random.nextInt(50) == 0 ? 500 : 0);
        }
        socket.shutdownOutput();
    }

    static void drink(Socket socket, byte[] data, Random random) throws IOException, InterruptedException {
        InputStream in = socket.getInputStream();
        byte[] buffer = new byte[1 << 5 + random.nextInt(8)];
        int at = 0;
        for (int count; (count = in.read(buffer)) >= 0; at += count) {
            if (!Arrays.equals(buffer, 0, count, data, at, at + count)) {
                throw new AssertionError("wrong bytes after " + at);
            }
            Thread.sleep(random.nextInt(50) == 0 ? 3000 : 0);
        }
        if (at != data.length) {
            throw new AssertionError(at + " of " + data.length + " bytes came");
        }
    }

    public static void main(String[] args) throws Exception {
        Mirror link = new Mirror();
        Network.use(link);
        Network.setAddress("10.0.0.1/24", null, null);
        ServerSocket server = new ServerSocket(7);
        byte[] noise = new byte[20_000];
        new Random(0).nextBytes(noise);
        for (int seed = Integer.parseInt(args[0]); seed <= Integer.parseInt(args[1]); seed++) {
            Random random = new Random(7919L * seed);
            link.faults = new Random(random.nextLong());
            link.percent = seed % 4 * 3;
            server.setReceiveBufferSize(256 + random.nextInt(1 << 6 + random.nextInt(9)));
            try (Socket client = new Socket()) {
                client.setReceiveBufferSize(256 + random.nextInt(1 << 6 + random.nextInt(9)));
                client.setSendBufferSize(256 + random.nextInt(1 << 6 + random.nextInt(9)));
                client.setTcpNoDelay(random.nextBoolean());
                client.connect(new InetSocketAddress(InetAddress.getByAddress(new byte[] {10, 0, 0, 2}), 7));
                // A listener gives up after five tries, which this link sometimes spoils. Each try of a byte is one more.
                client.getOutputStream().write(seed);
                try (Socket served = server.accept()) {
                    if (served.getInputStream().read() != (seed & 0xff)) {
                        throw new AssertionError("the first byte is wrong");
                    }
                    List<Thread> threads = new ArrayList<>();
                    for (Socket from : List.of(client, served)) {
                        byte[] data = Arrays.copyOfRange(noise, random.nextInt(noise.length + 1), noise.length);
                        Random writes = new Random(random.nextLong()), reads = new Random(random.nextLong());
                        threads.add(start(() -> pour(from, data, writes)));
                        threads.add(start(() -> drink(from == client ? served : client, data, reads)));
                    }
                    for (Thread thread : threads) {
                        thread.join();
                    }
                }
            }
            System.out.println("seed " + seed + " lost nothing");
        }
        System.out.println("starts of the link: " + link.starts);
    }
}
