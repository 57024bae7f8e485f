import barebean.Board;
import barebean.net.Network;
import barebean.net.Sntp;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Echoes on TCP's and UDP's port 7, and answers each line of its input with one of output. */
public class Node {
    interface Job {
        void run() throws IOException;
    }

    static void start(Job job) {
        Thread thread = new Thread(() -> {
            try {
                job.run();
            } catch (IOException reset) {
                // The tests' clients see for themselves what is missing.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    static void echo(Socket socket) throws IOException {
        try (socket) {
            byte[] buffer = new byte[700];
            for (int count; (count = socket.getInputStream().read(buffer)) >= 0; ) {
                socket.getOutputStream().write(buffer, 0, count);
            }
        }
    }

    static Object obey(String[] words) throws IOException {
        switch (words[0]) {
            case "address":
                return Network.awaitAddress(0).getHostAddress();
            case "find":
                return InetAddress.getByName(words[1]).getHostAddress();
            case "ping":
                return InetAddress.getByName(words[1]).isReachable(Integer.parseInt(words[2]));
            case "time":
                barebean.WallClock.set(0);
                Sntp.setClock();
                return System.currentTimeMillis();
            case "heap":
                System.gc();
                return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
            case "tell":
                // The socket is left open, with bytes to deliver.
                new Socket(words[1], Integer.parseInt(words[2])).getOutputStream().write(new byte[5000]);
                return "told";
            default:
                Board.reset();
                return null;
        }
    }

    public static void main(String[] args) throws IOException {
        ServerSocket server = new ServerSocket(7);
        DatagramSocket port = new DatagramSocket(7);
        start(() -> {
            while (true) {
                Socket client = server.accept();
                start(() -> echo(client));
            }
        });
        start(() -> {
            for (byte[] buffer = new byte[3000]; ; ) {
                DatagramPacket packet = new DatagramPacket(buffer, buffer.length);
                port.receive(packet);
                port.send(packet);
            }
        });
        System.out.println("started");
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in), 64);
        for (String line; (line = orders.readLine()) != null; ) {
            try {
                System.out.println(obey(line.split(" ")));
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }
}
