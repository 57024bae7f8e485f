import barebean.net.MqttListener;

/** Subscriptions and their listeners. */
final class Listening extends Bench {
    static Object hoard;

    private static void subscribed(MqttListener listener) throws Exception {
        client.subscribe("a", listener);
        start();
        peer.grant("a", 1);
    }

    static void run() throws Exception {
        check("a slow listener delays the acknowledgement, and keeps the connection", () -> {
            subscribed(message -> Thread.sleep(200_000));
            peer.send(Peer.message("a", 7, ""));
            for (int i = 0; i < 3; i++) {
                peer.expect(0xc0, "");
                peer.send("\u00d0\0");
            }
            peer.expect(0x40, "\0\7");
        });
        check("a flood behind a slow listener is held back, and none of it is lost", () -> {
            subscribed(message -> {
                Thread.sleep(message.text().startsWith("1 ") ? 290_000 : 0);
                note(message.text().trim());
            });
            long before = heap();
            fork(() -> {
                for (int i = 1; i <= 100; i++) {
                    peer.send(Peer.message("a", i, i + " ".repeat(1000)));
                }
            });
            for (int i = 0; i < 4; i++) {
                peer.expect(0xc0, "");
            }
            equal(true, heap() - before < 50_000);
            for (int i = 1; i <= 100; i++) {
                peer.expect(0x40, Peer.two(i));
            }
            for (int i = 1; i <= 100; ) {
                String event = nextEvent();
                equal(true, event.equals("done") || event.equals("" + i++));
            }
        });
        check("a listener may throw, and interrupt itself", () -> {
            Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> note("caught " + thrown.getMessage()));
            subscribed(message -> {
                Thread.sleep(1);
                Thread.currentThread().interrupt();
                throw new Error(message.text());
            });
            peer.send(Peer.message("a", 1, "x") + Peer.message("a", 2, "y"));
            peer.expect(0x40, "\0\1");
            peer.expect(0x40, "\0\2");
            expect("caught x", "caught y");
            Thread.setDefaultUncaughtExceptionHandler(null);
        });
        check("a listener may publish, flush, subscribe and close", () -> {
            subscribed(message -> {
                client.publish("reply", "");
                client.flush();
                note(outcome(() -> client.subscribe("b", other -> { })));
                client.close();
                Thread.sleep(1000);
            });
            peer.send(Peer.message("a", 1, "") + Peer.message("a", 2, "never begun"));
            peer.acknowledge(peer.take(0x32, "reply", ""));
            peer.grant("b", 0x80);
            expect("SUBSCRIPTION_REFUSED");
            peer.expect(0x40, "\0\1");
            peer.expect(0xe0, "");
        });
        check("a listener never waits for an answer that is behind its own messages", () -> {
            client.setQueueLimit(50).setIncomingLimit(10);
            subscribed(message -> {
                if (message.qos() == 1) {
                    Thread.sleep(100);
                    long since = now();
                    client.subscribe("b", other -> { });
                    client.publish("r", "2");
                    client.publish("r", "3");
                    note(outcome(client::flush));
                    took(since, 0, 0);
                }
            });
            client.publish("r", "1");
            String kept = peer.take(0x32, "r", "1");
            peer.send(Peer.message("a", 1, "") + Peer.message("a", 0, "").repeat(5));
            peer.grant("b", 0x80);
            peer.acknowledge(kept);
            peer.acknowledge(peer.take(0x32, "r", "2"));
            peer.acknowledge(peer.take(0x32, "r", "3"));
            expect("TIMED_OUT", "SUBSCRIPTION_REFUSED");
        });
        for (boolean acknowledges : new boolean[] {true, false}) {
            check("a backlog's replies go first, and are " + (acknowledges ? "settled" : "reported"), () -> {
                subscribed(message -> outcome(() -> client.publish("r", message.text())));
                String backlog = "";
                for (int i = 1; i <= 60; i++) {
                    backlog += Peer.message("a", i, i + "x".repeat(200));
                }
                peer.send(backlog);
                int replies = 0;
                for (int acknowledged = 0; acknowledged < 60; ) {
                    String packet = peer.read();
                    if (packet.charAt(0) == 0x40) {
                        equal("@" + Peer.two(++acknowledged), packet);
                        equal(true, acknowledged <= replies);
                    } else {
                        equal(++replies + "x".repeat(200), packet.substring(6));
                        if (acknowledges) {
                            peer.acknowledge(packet.substring(4, 6));
                        } else if (replies == 25) {
                            break;
                        }
                    }
                }
                if (acknowledges) {
                    client.flush();
                    equal(0, client.queued());
                } else {
                    peer.socket.setSoLinger(true, 0);
                    peer.socket.close();
                    String events = nextEvent() + " " + nextEvent();
                    equal("SocketException UNDELIVERED", events);
                    equal(true, outcome(client::close).startsWith("UNDELIVERED [r "));
                }
            });
        }
        check("close lets a listener finish, reply and be acknowledged", () -> {
            subscribed(message -> {
                fork(client::close);
                Thread.sleep(2000);
                client.publish("reply", "");
            });
            peer.send(Peer.message("a", 1, ""));
            peer.acknowledge(peer.take(0x32, "reply", ""));
            peer.expect(0x40, "\0\1");
            peer.expect(0xe0, "");
            expect("done");
        });
        check("a new connection subscribes again, and gets no old acknowledgement", () -> {
            client.onConnect(() -> note("connected"));
            subscribed(message -> {
                Thread.sleep(5000);
                note(message.text() + " " + message.isDuplicate() + " " + message.isRetained());
            });
            peer.send(Peer.message("a", 1, "x"));
            accept().welcome(true).grant("a", 1);
            expect("connected", "x false false", "EOFException", "connected");
            peer.expectSilence(1000);
            peer.send(Peer.packet(0x3b, "\0\1a\0\1x"));
            peer.expect(0x40, "\0\1");
            expect("x true true");
        });
        check("unsubscribing holds at once, and outlasts the connection", () -> {
            subscribed(message -> note("wrong"));
            fork(() -> client.unsubscribe("a"));
            equal("\0\1a", peer.read().substring(3));
            peer.send(Peer.message("a", 1, ""));
            peer.expect(0x40, "\0\1");
            String request = accept().welcome(true).read();
            equal(0xa2, (int) request.charAt(0));
            peer.send(Peer.packet(0xb0, request.substring(1, 3)));
            accept().welcome(true).expectSilence(1000);
            equal(false, (nextEvent() + nextEvent() + nextEvent()).contains("wrong"));
        });
        check("a kept session's messages wait for a late subscription", () -> {
            client.start();
            accept().welcome(true).send(Peer.message("a", 1, "kept") + Peer.message("stale", 2, ""));
            peer.expectSilence(3000);
            client.subscribe("a", message -> note(message.text()));
            peer.grant("a", 1);
            expect("kept", "NO_LISTENER");
            peer.expect(0x40, "\0\1");
            peer.expect(0x40, "\0\2");
        });
        check("an oversize message is skipped, and acknowledged in its turn", () -> {
            subscribed(message -> note("" + message.payload().length));
            fork(() -> peer.send(Peer.message("a", 1, "x".repeat(2047)) + Peer.message("a", 2, "x".repeat(2048))
                    + Peer.message("a".repeat(30_000), 3, "") + Peer.message("a", 4, "")));
            for (int id = 1; id <= 4; id++) {
                peer.expect(0x40, Peer.two(id));
            }
            String events = nextEvent() + nextEvent() + nextEvent() + nextEvent() + nextEvent();
            equal("2047TOO_LARGETOO_LARGE0", events.replace("done", ""));
        });
        check("a listener's failure is told before it is acknowledged, though it left the heap full", () -> {
            Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> note(thrown.getClass().getName()
                    + new String(new byte[900]).trim()));
            subscribed(message -> {
                hoard = fillHeap();
                throw new OutOfMemoryError();
            });
            peer.send(Peer.message("a", 1, ""));
            Thread.sleep(3000);
            hoard = null;
            expect("java.lang.OutOfMemoryError");
            Thread.setDefaultUncaughtExceptionHandler(null);
        });
        check("a full heap costs a connection at most", () -> {
            client.setKeepAlive(1).setTimeout(1000);
            subscribed(message -> note(message.text().substring(0, 1)));
            String message = Peer.message("a", 1, "x".repeat(2000));
            byte[] bytes = message.getBytes(java.nio.charset.StandardCharsets.ISO_8859_1);
            client.publish("b", "1");
            peer.take(0x32, "b", "1");
            peer.socket.getOutputStream().write(bytes, 0, 4);
            Thread.sleep(10);
            peer.socket.getOutputStream().write(bytes, 4, 1);
            hoard = fillHeap();
            Thread.sleep(2500);
            hoard = null;
            accept().welcome(true).grant("a", 1);
            peer.acknowledge(peer.take(0x3a, "b", "1"));
            peer.send(message);
            peer.expect(0x40, "\0\1");
        });
    }

    private static Object fillHeap() {
        Object[] ballast = null;
        for (int size = 1 << 18; size > 0; ) {
            try {
                Object[] more = new Object[size];
                more[0] = ballast;
                ballast = more;
            } catch (OutOfMemoryError e) {
                size /= 2;
            }
        }
        return ballast;
    }
}
