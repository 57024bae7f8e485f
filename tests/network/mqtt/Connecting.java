import barebean.net.MqttClient;
import barebean.net.MqttMessage;

/** The handshake, keep-alive and back-off. */
final class Connecting extends Bench {
    static void run() throws Exception {
        check("CONNECT has every setting", () -> {
            client.setLogin("us\u00e9r", "word").setWill(new MqttMessage("w", "bye").retained()).setKeepAlive(258)
                    .useCleanSession();
            fork(client::connect);
            accept().expect(0x10, "\0\4MQTT\4\u00ee\1\2\0\2id\0\1w\0\3bye\0\5us\u00c3\u00a9r\0\4word");
            peer.send("\40\2\0\0");
            expect("done");
            equal("IllegalStateException", outcome(() -> client.setKeepAlive(1)));
            equal("IllegalStateException", outcome(client::start));
            fork(client::close);
            peer.expect(0xe0, "");
            equal("end", peer.read());
            peer.socket.close();
            expect("done");
            equal("CLOSED", outcome(() -> client.publish("a", "")));
        });
        check("only a client with a name keeps its session", () -> {
            fork(client::connect);
            accept().expect(0x10, "\0\4MQTT\4\0\0\74\0\2id");
            fork(new MqttClient("127.0.0.1", server.getLocalPort(), "")::connect);
            accept().expect(0x10, "\0\4MQTT\4\2\0\74\0\0");
            expect("EOFException", "SocketTimeoutException");
        });
        check("connect throws each refusal, and can be tried again", () -> {
            String[] reasons = {"UNSUPPORTED_VERSION", "IDENTIFIER_REJECTED", "UNAVAILABLE", "BAD_CREDENTIALS",
                "NOT_AUTHORIZED", "PROTOCOL_ERROR", "PROTOCOL_ERROR", "done"};
            for (int i = 0; i < reasons.length; i++) {
                fork(client::connect);
                accept().read();
                peer.send(i == 6 ? "HTTP/1.1 400 Bad Request\r\n" : "\40\2\0" + (char) ((i + 1) % 8));
                expect(reasons[i]);
                equal(i == 7, client.isConnected());
            }
        });
        check("a close ends an attempt", () -> {
            fork(client::connect);
            accept().read();
            long since = now();
            client.close();
            expect("SocketException");
            took(since, 0, 0);
        });
        check("the waits double, vary, and start again after a connection that lasted", () -> {
            client.start();
            boolean varies = false;
            long since = now();
            for (int delay : new int[] {0, 1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000}) {
                accept().read();
                took(since, delay / 2, delay);
                varies |= now() - since < delay - 200;
                // A connection that ends at once is no better than a refusal.
                peer.send(delay == 4000 ? "\40\2\0\0" : "\40\2\0\4");
                peer.socket.close();
                expect(delay == 4000 ? "EOFException" : "BAD_CREDENTIALS");
                since = now();
            }
            equal(true, varies);
            accept().welcome(false).expect(0xc0, "");
            since = now();
            accept();
            took(since, 500, 1000);
        });
        check("pings keep a quiet connection, and find a dead broker", () -> {
            start();
            for (int i = 0; i < 3; i++) {
                long since = now();
                peer.expect(0xc0, "");
                took(since, 60_000, 60_000);
                peer.send(i < 2 ? "\u00d0\0" : "");
            }
            long since = now();
            expect("SocketTimeoutException");
            took(since, 10_000, 10_000);
        });
        check("a client that only sends, or only receives, pings too", () -> {
            client.subscribe("a", message -> { });
            start();
            peer.grant("a", 1);
            for (boolean sends : new boolean[] {true, false}) {
                Thread.sleep(40_000);
                if (sends) {
                    client.publish(new MqttMessage("b", "").withQos(0));
                    peer.expect(0x30, "\0\1b");
                } else {
                    peer.send(Peer.message("a", 0, ""));
                }
                long since = now();
                peer.expect(0xc0, "");
                took(since, 20_000, 20_000);
                peer.send("\u00d0\0");
            }
        });
        for (boolean talks : new boolean[] {false, true}) {
            check("a stuck write ends the connection of a broker that " + (talks ? "talks" : "is silent"), () -> {
                client.setQueueLimit(100_000);
                start();
                client.publish(new MqttMessage("a", new byte[40_000]));
                long since = now();
                for (int i = 0; talks && i < 10; i++) {
                    Thread.sleep(7010);
                    peer.send("\u00d0\0");
                }
                expect("SocketTimeoutException");
                took(since, 70_000, 70_000);
                String again = accept().welcome(true).read();
                equal(40_006, again.length());
                peer.acknowledge(again.substring(4, 6));
            });
        }
    }
}
