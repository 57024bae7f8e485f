/** Runs the checks against a scripted broker, and then ends the program from a listener, with messages in the queue. */
public class Scripted extends Bench {
    public static void main(String[] args) throws Exception {
        int seeds = Integer.parseInt(args[0]);
        if (seeds > 0) {
            Connecting.run();
            Publishing.run();
            Listening.run();
            Strings.run();
            Malformed.run(seeds);
        }
        if (args[1].equals("wrap")) {
            Publishing.wrapIdentifiers();
        }
        check("unreached", () -> {
            client.subscribe("a", message -> {
                client.publish("r", "taken");
                client.publish("r", "ignored");
                System.exit(7);
            });
            if (args[1].equals("hook")) {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.err.println(outcome(client::close))));
            }
            start();
            peer.grant("a", 1);
            peer.send(Peer.message("a", 9, ""));
            for (String packet; !(packet = peer.read()).equals("end"); ) {
                System.out.println("at the end: " + visible(packet.charAt(0) == 0x32 ? packet.substring(6) : packet));
                if (packet.endsWith("taken")) {
                    peer.acknowledge(packet.substring(4, 6));
                }
            }
            Thread.sleep(1_000_000);
        });
    }
}
