import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;

/**
 * Prints the instructions that it takes to receive some bytes, and to send them, over one connection and over ten.
 * Arguments: the port of a peer at 10.0.2.2, which sends to a client that says 'r' and reads from any other; and the count.
 *
 * <p>The time spent waiting for the peer is real, and must not count. So a thread of the least priority spins whenever
 * the core would sleep, and its instructions are taken off.
 */
public class Bulk {
    private static volatile long spins;
    private static double instructionsPerSpin;

    public static void main(String[] args) throws IOException, InterruptedException {
        Thread spinner = new Thread(() -> {
            while (true) {
                spins++;
            }
        });
        spinner.setPriority(Thread.MIN_PRIORITY);
        spinner.setDaemon(true);
        spinner.start();
        Thread.sleep(1);
        long start = System.nanoTime(), spinsBefore = spins;
        Thread.sleep(50);
        instructionsPerSpin = (double) (System.nanoTime() - start) / (spins - spinsBefore);
        for (int connections : new int[] {1, 10}) {
            for (char direction : new char[] {'r', 's'}) {
                System.out.println(measure(Integer.parseInt(args[0]), Integer.parseInt(args[1]), connections, direction));
            }
        }
    }

    private static long measure(int port, int count, int connections, char direction) throws IOException, InterruptedException {
        // The bytes mean nothing, so one array serves all threads.
        byte[] buffer = new byte[1024];
        Thread[] threads = new Thread[connections];
        for (int i = 0; i < connections; i++) {
            Socket socket = new Socket("10.0.2.2", port);
            threads[i] = new Thread(() -> move(socket, buffer, count / connections, direction));
        }
        long start = System.nanoTime(), spinsBefore = spins;
        for (Thread thread : threads) {
            thread.start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        return System.nanoTime() - start - (long) ((spins - spinsBefore) * instructionsPerSpin);
    }

    private static void move(Socket socket, byte[] buffer, int count, char direction) {
        try (socket) {
            socket.getOutputStream().write((direction + " " + count + "\n").getBytes());
            int moved = 0;
            if (direction == 's') {
                for (; moved < count; moved += buffer.length) {
                    socket.getOutputStream().write(buffer);
                }
                socket.shutdownOutput();
            }
            for (int length; (length = socket.getInputStream().read(buffer)) >= 0; ) {
                moved += length;
            }
            if (moved != count) {
                throw new IOException("moved " + moved + " of " + count + " bytes");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
