import barebean.net.MqttClient;
import barebean.net.MqttMessage;

/** The rules for strings, topics and filters. */
final class Strings extends Bench {
    private static final String[] TOPICS = {"a", "a/", "a/b", "a/b/c", "a//c", "/a", "/", "ab", "A", "$SYS/a", "b/$"};

    /** Each filter, and the topics that it matches. */
    private static final String[][] MATCHES = {
        {"#", "a a/ a/b a/b/c a//c /a / ab A b/$"}, {"+", "a ab A"}, {"a", "a"}, {"a/", "a/"},
        {"a/#", "a a/ a/b a/b/c a//c"}, {"a/+", "a/ a/b"}, {"a/+/c", "a/b/c a//c"}, {"+/+", "a/ a/b /a / b/$"},
        {"/+", "/a /"}, {"/#", "/a /"}, {"+/a", "/a"},
        {"a/+/#", "a/ a/b a/b/c a//c"}, {"$SYS/#", "$SYS/a"}, {"$share/group/a/+", "a/ a/b"}, {"a/b/c/d", ""}};

    static void run() throws Exception {
        check("bad strings are refused", () -> {
            String[] strings = {"\0", "a\n", "\u007f", "\u009f", "\ud800", "\udc00a", "\ud800a", "\ufdd0", "\uffff",
                "\ud83f\udffe", "\u20ac".repeat(21_845) + "a"};
            for (String bad : strings) {
                refused(() -> new MqttMessage(bad, ""));
                refused(() -> client.unsubscribe(bad));
                refused(() -> client.setLogin(bad, null));
                refused(() -> new MqttClient("host", 1, bad));
            }
            for (String bad : new String[] {"", "+", "a/#", "a+"}) {
                refused(() -> client.publish(bad, ""));
            }
            for (String bad : new String[] {"", "a#", "#/a", "#/", "a+", "+a", "a/+b/c", "++"}) {
                refused(() -> client.subscribe(bad, message -> { }));
            }
            refused(() -> client.subscribe("a", 2, message -> { }));
            refused(() -> new MqttMessage("a", "").withQos(2));
            refused(() -> client.setWill(new MqttMessage("a", new byte[65_536])));
            refused(() -> client.setKeepAlive(65_536));
            refused(() -> client.setReconnectDelay(2, 1));
            equal("done", outcome(() -> new MqttMessage("\u20ac".repeat(21_843) + "\ud83d\ude00\u00a0", "")));
        });
        check("filters match as the specification says", () -> {
            StringBuilder[] got = new StringBuilder[MATCHES.length];
            for (int i = 0; i < got.length; i++) {
                StringBuilder list = new StringBuilder();
                got[i] = list;
                client.subscribe(MATCHES[i][0], message -> list.append(' ').append(message.topic()));
            }
            start();
            for (String[] match : MATCHES) {
                peer.grant(match[0], 1);
            }
            for (String topic : TOPICS) {
                peer.send(Peer.message(topic, 1, ""));
                peer.expect(0x40, "\0\1");
            }
            for (int i = 0; i < got.length; i++) {
                equal(MATCHES[i][0] + ": " + MATCHES[i][1], MATCHES[i][0] + ": " + got[i].toString().trim());
            }
        });
    }

    private static void refused(Step step) {
        equal("IllegalArgumentException", outcome(step));
    }
}
