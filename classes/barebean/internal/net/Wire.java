package barebean.internal.net;

import barebean.net.Link;
import barebean.vm.Threads;
import java.io.IOException;

/** The link, the thread that receives from it, and Ethernet's header. */
public final class Wire implements Runnable {
    /** Where the parts of Ethernet's header lie in a buffer. */
    static final int DESTINATION = 2;
    static final int SOURCE = 8;
    static final int TYPE = 14;

    static final int ADDRESS_LENGTH = 6;
    static final int IPV4 = 0x0800;
    static final int ARP = 0x0806;

    /** Where the shortest frame ends, and how much a link may touch beyond any frame. */
    static final int SHORTEST_END = DESTINATION + 60;
    static final int SLACK = 8;

    static final int LARGEST_MTU = 1500;
    private static final int SMALLEST_MTU = 296;

    /**
     * After this many frames in a period, the thread takes turns with the program's for the rest of it. Otherwise a
     * flood would starve them, since priorities are strict.
     */
    private static final int CALM_FRAMES = 4;
    private static final long PERIOD = 20 * Stack.MILLISECOND;

    private static final int LONGEST_REST_SECONDS = 8;

    /** The Ethernet address, or null on a line to one peer. */
    static byte[] address;

    static boolean isUp;

    /** Whether a frame has come since the link was started. */
    static boolean isHeard;

    /** Why the link is down, or null if it is up or has not been tried. */
    static String failure;

    /** The frame that is being received. */
    static byte[] frame;

    private static Link link;
    private static boolean isChosen;
    private static boolean isStarted;

    /** The thread while its priority is lowered, or null. */
    private static Thread yielding;

    private static long periodEnd;

    private int restSeconds = 1;

    private Wire() {}

    /** False if a link is in use. */
    public static boolean use(Link chosen) {
        synchronized (Stack.class) {
            if (!isStarted) {
                link = chosen;
                isChosen = true;
            }
            return !isStarted;
        }
    }

    static int mtu() {
        return frame == null ? LARGEST_MTU : frame.length - Ip.HEADER - SLACK;
    }

    static void start() {
        if (!isStarted) {
            Stack.start();
            failure = null;
            Stack.spawn(new Wire(), "network");
            isStarted = true;
        }
    }

    /** Sends what lies between Ip.HEADER and {@code end}. Its destination is in place. */
    static void send(byte[] buffer, int end, int type) {
        int start = Ip.HEADER;
        if (address != null) {
            start = DESTINATION;
            System.arraycopy(address, 0, buffer, SOURCE, ADDRESS_LENGTH);
            Bytes.put16(buffer, TYPE, type);
            Bytes.clear(buffer, end, SHORTEST_END);
            end = Math.max(end, SHORTEST_END);
        }
        try {
            if (isUp) {
                link.send(buffer, start, end - start);
            }
        } catch (IOException | RuntimeException lost) {
            // To the protocols, this is one more way to lose a frame.
        }
    }

    static void broadcast(byte[] buffer, int end, int type) {
        Bytes.put16(buffer, DESTINATION, -1);
        Bytes.put32(buffer, DESTINATION + 2, -1);
        send(buffer, end, type);
    }

    @Override
    public void run() {
        while (true) {
            try {
                try {
                    if (link == null && (link = BoardLink.create()) == null) {
                        fail("this board has no link of its own; give one to Network.use", true);
                        return;
                    }
                    bringUp(link.start(), link.mtu());
                    receive();
                } catch (IOException | RuntimeException | VirtualMachineError e) {
                    isUp = false;
                    Thread.interrupted();
                    fail(e.getMessage(), false);
                }
            } catch (VirtualMachineError heapIsFull) {
                // Nobody learns why the link is down.
            }
            Threads.park(restSeconds * Stack.SECOND);
            restSeconds += restSeconds < LONGEST_REST_SECONDS ? restSeconds : 0;
        }
    }

    /** Once the thread has ended, the next socket starts another. */
    private static void fail(String reason, boolean isEnding) {
        synchronized (Stack.class) {
            Stack.class.notifyAll();
            isStarted = !isEnding;
            failure = reason == null ? "the link failed" : reason;
        }
    }

    private static void bringUp(byte[] ownAddress, int ownMtu) {
        if (ownMtu < SMALLEST_MTU || ownMtu > LARGEST_MTU || ownAddress != null && ownAddress.length != ADDRESS_LENGTH) {
            throw new IllegalArgumentException("the link has a wrong MTU or address");
        }
        synchronized (Stack.class) {
            if (frame == null || mtu() != ownMtu) {
                frame = new byte[Ip.HEADER + ownMtu + SLACK];
            }
            // The linker can tell when this never happens, and then leaves ARP out.
            if (isChosen || !BoardLink.slip) {
                address = ownAddress;
            }
            isUp = true;
            isHeard = false;
            failure = null;
            Ip.linkReturned();
        }
    }

    private void receive() throws IOException {
        int start = address == null ? Ip.HEADER : DESTINATION;
        for (int frames = 0; ; ) {
            int length = link.receive(frame, start, frame.length - SLACK - start);
            restSeconds = 1;
            try {
                synchronized (Stack.class) {
                    long now = System.nanoTime();
                    if (now >= periodEnd && yielding == null) {
                        periodEnd = now + PERIOD;
                        frames = 0;
                    }
                    if (++frames == CALM_FRAMES) {
                        Stack.wakeBy(periodEnd);
                        yielding = Thread.currentThread();
                        yielding.setPriority(Thread.NORM_PRIORITY);
                    }
                    if (length == 0) {
                        Ip.linkReturned();
                    } else {
                        deliver(start + length - Ip.HEADER);
                    }
                }
            } catch (VirtualMachineError heapIsFull) {
                Stack.isShaken = true;
                Threads.unpark(Stack.timers);
                // A frame may be lost, but news of a cable comes again only with a new start.
                if (length == 0) {
                    throw heapIsFull;
                }
            }
        }
    }

    static void tick(long now) {
        if (address != null) {
            Arp.tick(now);
        }
        if (yielding != null && now >= periodEnd) {
            yielding.setPriority(Stack.PRIORITY);
            yielding = null;
        } else if (yielding != null) {
            Stack.wakeBy(periodEnd);
        }
    }

    /** Not every controller has a filter for addresses. */
    private static void deliver(int length) {
        if (address == null) {
            Ip.receive(frame, length);
        } else if ((frame[SOURCE] & 1) == 0
                && ((frame[DESTINATION] & 1) != 0 || Bytes.same(frame, DESTINATION, address, 0, ADDRESS_LENGTH))) {
            isHeard = true;
            int type = Bytes.get16(frame, TYPE);
            if (type == IPV4) {
                Ip.receive(frame, length);
            } else if (type == ARP) {
                Arp.receive(frame, length);
            }
        }
    }
}
