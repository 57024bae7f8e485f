import barebean.Interrupts;
import barebean.net.Link;
import barebean.net.Network;
import barebean.net.Slip;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Links on streams: SLIP's framing, and the manual's Modem under the stack, which gets the ping in the argument. */
public class Lines {
    private static final int MTU = 296;
    private static final byte[] SPECIAL = {(byte) 0xc0, (byte) 0xdb, (byte) 0xdc, (byte) 0xdd};

    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        new Slip(InputStream.nullInputStream(), sample, MTU).send(HexFormat.of().parseHex("0901c0dbdcdd09"), 1, 5);
        List<String> words = new ArrayList<>();
        for (byte each : sample.toByteArray()) {
            words.add(Integer.toHexString(each & 0xff));
        }
        System.out.println(String.join(" ", words));
        passAmongDamage(new Random(14));
        for (int mtu : new int[] {295, 1501}) {
            try {
                new Slip(System.in, System.out, mtu);
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
        }
        int refused = 0;
        for (byte[] address : new byte[][] {new byte[6], {2, 0, 0, 0, 1}, {1, 2, 3, 4, 5, 6}, {2, 2, 3, 4, 5, 6}}) {
            try {
                Network.setEthernetAddress(address);
            } catch (IllegalArgumentException e) {
                refused++;
            }
        }
        System.out.println(refused + " addresses refused");
        pingThroughModem(HexFormat.of().parseHex(args[0]));
        confine();
    }

    private static byte[] packet(Random random, int length) {
        byte[] packet = new byte[length];
        for (int i = 0; i < length; i++) {
            packet[i] = random.nextBoolean() ? SPECIAL[random.nextInt(4)] : (byte) random.nextInt();
        }
        return packet;
    }

    private static void passAmongDamage(Random random) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        Slip sender = new Slip(InputStream.nullInputStream(), line, MTU);
        List<byte[]> packets = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            switch (random.nextInt(5)) {
                case 0 -> sender.send(packet(random, 1000), 0, MTU + 1 + random.nextInt(2) * 700);
                case 1 -> line.write(new byte[] {1, 2, (byte) 0xdb});
                case 2 -> line.write(new byte[] {1, (byte) 0xdb, (byte) 0xdb, 2});
                default -> { }
            }
            packets.add(packet(random, i % 10 == 0 ? MTU : 1 + random.nextInt(40)));
            sender.send(packets.get(i), 0, packets.get(i).length);
        }
        ByteArrayInputStream heard = new ByteArrayInputStream(line.toByteArray());
        Slip receiver = new Slip(new InputStream() {
            @Override
            public int read() {
                return heard.read();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                if (random.nextInt(50) == 0) {
                    throw new InterruptedIOException();
                }
                return heard.read(bytes, offset, 1 + random.nextInt(length));
            }
        }, line, MTU);
        byte[] buffer = new byte[16 + MTU];
        int survivors = 0;
        for (byte[] packet : packets) {
            int length = receiver.receive(buffer, 16, MTU);
            survivors += Arrays.equals(buffer, 16, 16 + length, packet, 0, packet.length) ? 1 : 0;
        }
        System.out.println(survivors + " packets survived");
        try {
            receiver.receive(buffer, 16, MTU);
        } catch (IOException e) {
            System.out.println(e.getMessage());
        }
    }

    /** One direction of a line. */
    private static final class Wire extends InputStream {
        private final BlockingQueue<Integer> bytes = new LinkedBlockingQueue<>();

        final OutputStream start = new OutputStream() {
            @Override
            public void write(int value) {
                bytes.add(value & 0xff);
            }
        };

        @Override
        public int read() throws IOException {
            try {
                return bytes.take();
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
        }
    }

    /** The manual has the class, so it is not there when this folder is linted. */
    private static Link modem(Wire input, Wire output) throws ReflectiveOperationException {
        return (Link) Class.forName("Modem").getConstructor(InputStream.class, OutputStream.class)
                .newInstance(input, output.start);
    }

    private static void pingThroughModem(byte[] ping) throws Exception {
        Wire there = new Wire();
        Wire back = new Wire();
        Network.use(modem(there, back));
        Network.setAddress("10.0.0.2/24", null, null);
        Network.awaitAddress(0);
        Link peer = modem(back, there);
        peer.send(new byte[700], 0, 700);
        peer.send(ping, 0, ping.length);
        byte[] answer = new byte[100];
        int length = peer.receive(answer, 0, answer.length);
        System.out.println("type " + answer[20] + ": " + new String(answer, 28, length - 28));
    }

    @SuppressWarnings("removal")
    private static void confine() {
        System.setSecurityManager(new SecurityManager());
        byte[] address = {2, 0, 0, 0, 0, 1};
        Runnable[] attempts = {() -> Interrupts.await(5, 1), () -> Network.setEthernetAddress(address)};
        for (Runnable attempt : attempts) {
            try {
                attempt.run();
            } catch (java.security.AccessControlException e) {
                System.out.println("refused " + e.getPermission().getName());
            }
        }
    }
}
