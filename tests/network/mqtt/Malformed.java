import java.io.IOException;
import java.util.Random;

/** A broker that sends what it must not. */
final class Malformed extends Bench {
    private static final String[] FORBIDDEN = {"\0\0", "\20\0", "\40\2\0\0", "\u00f0\0", "\u00d0\1x", "\u00d1\0",
        "\u00c0\0", "\100\2\0\0", "\100\3\0\1x", "\102\2\0\1", "\120\2\0\1", "\u0090\3\0\1\3", "\u0090\2\0\1",
        "\u00b0\1x",
        "\60\u00ff\u00ff\u00ff\u00ff\1", "\60\0", "\60\2\0\0", "\60\3\0\0x", "\60\3\0\2a", "\62\4\0\1a\0",
        "\62\5\0\1a\0\0", "\64\5\0\1a\0\1", "\66\5\0\1a\0\1", "\60\3\0\1#", "\60\3\0\1\0", "\60\3\0\1\u00ff",
        "\60\4\0\2\u00c0\u00af",
        "\60\5\0\3\u00ed\u00a0\u0080"};

    static void run(int seeds) throws Exception {
        check("each forbidden packet ends the connection", () -> {
            client.start();
            for (String packet : FORBIDDEN) {
                accept().welcome(false).send(packet);
                equal(visible(packet) + " PROTOCOL_ERROR", visible(packet) + " " + nextEvent());
                equal("end", peer.read());
            }
        });
        check("damaged streams leave the client working, and its heap level", () -> {
            client.setIncomingLimit(200).subscribe("#", message -> note(message.topic()));
            client.start();
            long before = 0;
            for (int seed = 1; seed <= seeds; seed++) {
                fuzz(seed);
                before = seed == seeds / 4 ? heap() : before;
            }
            equal(true, heap() - before < 3000);
            accept().welcome(false).grant("#", 1);
            peer.send(Peer.message("\u00c3\u00a9", 1, ""));
            expect("\u00e9");
        });
    }

    private static void fuzz(int seed) throws Exception {
        Random random = new Random(seed);
        StringBuilder stream = new StringBuilder("\40\2\0\0" + Peer.message("intact", 0, ""));
        int intact = stream.length();
        for (int i = 0; i < 6; i++) {
            stream.append(switch (random.nextInt(8)) {
                case 0 -> Peer.packet(0x40, Peer.two(1 + random.nextInt(3)));
                case 1 -> Peer.packet(0x90, Peer.two(1 + random.nextInt(3)) + "\1");
                case 2 -> Peer.packet(0xb0, Peer.two(1 + random.nextInt(3)));
                case 3 -> Peer.packet(0xd0, "");
                case 4 -> "\60" + Peer.length(random.nextInt(1 << 28)) + "\0\1a";
                default -> Peer.message("t/\u00c3\u00a9".repeat(1 + random.nextInt(2)), random.nextInt(3),
                        "x".repeat(random.nextInt(250)));
            });
            // The damage goes where the structure is: near the start of a packet.
            if (random.nextInt(3) == 0) {
                stream.setCharAt(Math.min(intact + random.nextInt(8), stream.length() - 1), (char) random.nextInt(256));
            }
            intact = stream.length();
        }
        accept().read();
        try {
            for (int at = 0, end; at < stream.length(); at = end) {
                end = Math.min(stream.length(), at + 1 + random.nextInt(1 << random.nextInt(10)));
                peer.send(stream.substring(at, end));
                Thread.sleep(1);
            }
            peer.socket.shutdownOutput();
        } catch (IOException hungUp) {
            // The client has found the damage.
        }
        while (!peer.read().equals("end")) {
            Thread.yield();
        }
        Thread.sleep(100);
        note("last");
        // An exception of the parser's own would come wrapped in a plain IOException.
        String events = "";
        for (String event; !(event = nextEvent()).equals("last"); ) {
            events += " " + event;
        }
        if (!events.contains(" intact") || events.contains(" IOException") || events.contains("Timeout")) {
            throw new AssertionError("seed " + seed + ":" + visible(events));
        }
    }
}
