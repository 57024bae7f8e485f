import barebean.net.MqttMessage;

/** The queue. */
final class Publishing extends Bench {
    static void run() throws Exception {
        check("what is unacknowledged goes again, in order and with DUP", () -> {
            client.publish("a", "1");
            start();
            client.publish(new MqttMessage("a", "once").withQos(0));
            client.publish("a", "2");
            client.publish(new MqttMessage("a", "3").retained());
            String first = peer.take(0x32, "a", "1");
            peer.expect(0x30, "\0\1aonce");
            peer.acknowledge(peer.take(0x32, "a", "2"));
            String third = peer.take(0x33, "a", "3");
            peer.acknowledge(Peer.two(999));
            peer.expectSilence(20_000);
            accept();
            client.publish("a", "4");
            peer.welcome(true);
            equal(first, peer.take(0x3a, "a", "1"));
            equal(third, peer.take(0x3b, "a", "3"));
            peer.acknowledge(peer.take(0x32, "a", "4"));
            equal("TIMED_OUT", outcome(client::flush));
            equal(2, client.queued());
            peer.acknowledge(third);
            peer.acknowledge(first);
            client.flush();
            equal(0, client.queued());
        });
        check("sixteen are in flight, and a full queue holds the publisher back", () -> {
            start();
            fork(() -> {
                for (int i = 0; i < 200; i++) {
                    client.publish("a", "" + i);
                }
            });
            String[] ids = new String[200];
            for (int i = 0; i < 216; i++) {
                if (i == 16) {
                    peer.expectSilence(5000);
                }
                if (i >= 16) {
                    peer.acknowledge(ids[i - 16]);
                }
                if (i < 200) {
                    ids[i] = peer.take(0x32, "a", "" + i);
                }
            }
            expect("done");
        });
        check("a queue that stays full refuses, and close hands it back", () -> {
            client.setQueueLimit(100);
            equal("TOO_LARGE", outcome(() -> client.publish("a", "x".repeat(52))));
            client.publish("a", "1");
            client.publish("b", "2");
            long since = now();
            equal("QUEUE_FULL", outcome(() -> client.publish("c", "3")));
            start();
            equal("QUEUE_FULL", outcome(() -> client.publish("c", "3")));
            took(since, 10_000, 10_000);
            equal("UNDELIVERED [a 1, b 2]", outcome(client::close));
            peer.take(0x32, "a", "1");
            peer.take(0x32, "b", "2");
            peer.expect(0xe0, "");
        });
        check("close cuts a wait short to deliver, even in an interrupted thread", () -> {
            client.setReconnectDelay(600_000, 600_000);
            start();
            peer.socket.close();
            expect("EOFException");
            client.publish("a", "late");
            fork(() -> {
                Thread.currentThread().interrupt();
                client.close();
                note("" + Thread.interrupted());
            });
            accept().welcome(true).acknowledge(peer.take(0x32, "a", "late"));
            peer.expect(0xe0, "");
            expect("true", "done");
        });
        check("a message that the broker always hangs up on is handed back, and no other", () -> {
            client.publish("a", "innocent");
            client.publish("a", "poison");
            client.publish("a", "after");
            start();
            peer.take(0x32, "a", "innocent");
            peer.take(0x32, "a", "poison");
            peer.take(0x32, "a", "after");
            String id = accept().welcome(true).take(0x3a, "a", "innocent");
            peer.expectSilence(1000);
            peer.acknowledge(id);
            peer.take(0x3a, "a", "poison");
            peer.take(0x3a, "a", "after");
            for (int i = 0; i < 4; i++) {
                accept().welcome(true).take(0x3a, "a", "poison");
                peer.expectSilence(1000);
            }
            accept().welcome(true).acknowledge(peer.take(0x3a, "a", "after"));
            expect("EOFException", "EOFException", "EOFException", "EOFException", "EOFException", "EOFException",
                    "UNDELIVERED [a poison]");
        });
        check("a broker that keeps dying silently costs no message", () -> {
            client.publish("a", "1");
            start();
            for (int i = 0; i < 7; i++) {
                peer.take(i == 0 ? 0x32 : 0x3a, "a", "1");
                expect("SocketTimeoutException");
                accept().welcome(true);
            }
            peer.acknowledge(peer.take(0x3a, "a", "1"));
        });
        check("lengths at the borders of their encoding", () -> {
            client.setQueueLimit(20_000);
            start();
            for (int rest : new int[] {127, 128, 16_383, 16_384}) {
                String payload = "x".repeat(rest - 5);
                client.publish("a", payload);
                peer.acknowledge(peer.take(0x32, "a", payload));
            }
        });
    }

    static void wrapIdentifiers() throws Exception {
        check("an identifier that is in use is passed over", () -> {
            client.setKeepAlive(65_535);
            start();
            client.publish("a", "held");
            String held = peer.take(0x32, "a", "held");
            for (int i = 0; i < 66_000; i++) {
                client.publish("a", "");
                String id = peer.take(0x32, "a", "");
                equal(false, id.equals(held) || id.equals("\0\0"));
                peer.acknowledge(id);
            }
            peer.acknowledge(held);
        });
    }
}
