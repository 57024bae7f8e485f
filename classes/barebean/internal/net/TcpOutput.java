package barebean.internal.net;

/**
 * The half of a connection that sends, and its timers. Sequence numbers wrap, so they are compared by their difference.
 *
 * <pre>
 *   unacknowledged         nextToSend          highest
 *   | sent since a time-out | sent only before it | never sent | the FIN, once the output is shut
 *   |<------------------------ outgoing ---------------------->|
 * </pre>
 */
abstract class TcpOutput extends Endpoint {
    /** OPEN also stands for the standard's states of closing, which three flags tell apart. */
    static final byte NEW = 0;
    static final byte SYN_SENT = 1;
    static final byte SYN_RECEIVED = 2;
    static final byte OPEN = 3;
    static final byte TIME_WAIT = 4;
    static final byte ENDED = 5;

    /** Why a connection has ended. */
    static final String REFUSED = "Connection refused";
    static final String RESET = "Connection reset";
    static final String TIMED_OUT = "Connection timed out";
    static final String NO_ROUTE = "No route to host";

    /** Round trips are counted in units of 2 to this power of nanoseconds, which is about a millisecond. */
    private static final int TICK = 20;

    private static final int FIRST_TIMEOUT = 1000;
    private static final int LEAST_TIMEOUT = 200;
    private static final int LONGEST_TIMEOUT = 57_220;

    private static final int MOST_SYNS = 6;
    private static final int MOST_SYN_ACKS = 4;
    private static final int MOST_RETRIES = 15;
    private static final int MOST_KEEP_ALIVES = 9;

    /** How long a silence ends TIME_WAIT or a closed socket's wait for a FIN, or starts the keep-alives. */
    private static final long QUIET = 60 * Stack.SECOND;

    private static final long KEEP_ALIVE_INTERVAL = 10 * Stack.SECOND;
    private static final long ACK_DELAY = 20 * Stack.MILLISECOND;

    public boolean noDelay;
    public boolean keepAlive;

    final Ring outgoing = new Ring();
    final Ring incoming = new Ring();

    byte state;
    String failure;
    boolean isOutputShut;
    boolean isFinAcknowledged;
    boolean isFinReceived;

    /** Whether the program closed the socket on bytes that it had not read. A reset then follows the FIN. */
    boolean hasSpurned;

    int unacknowledged;
    int nextToSend;
    int highest;
    int peerWindow;
    int segmentSize;
    int congestionWindow;
    int slowStartLimit = 0xffff;

    /** The next byte to come, and the first that the peer has not been allowed to send. */
    int expected;
    int windowEnd;

    /** How many segments have come since the last acknowledgment. */
    byte owed;

    /** Time-outs since the peer was last heard. */
    byte retries;

    /** How often the time-out has been doubled. By Karn's rule, only a fresh measurement undoes that. */
    byte backOff;

    /** Whether {@code due} is for sending again or probing a shut window, rather than for a silence. */
    boolean isRetrying;

    /** Fast recovery lasts until {@code recoveryEnd} is acknowledged (RFC 6582). */
    boolean isRecovering;
    byte duplicates;
    int recoveryEnd;

    private boolean isTiming;
    private int timedEnd;
    private int timedAt;

    /** Eight times the mean round trip, and four times its mean deviation (RFC 6298). */
    private int roundTrip;
    private int deviation;

    private int lastSmallEnd;
    private long due = Stack.NEVER;
    private long acknowledgeAt;

    TcpOutput() {
        super(Ip.TCP);
    }

    final void open() {
        startTiming(highest);
        arm();
        sendSyn();
    }

    final void startAt(int first, byte newState) {
        state = newState;
        unacknowledged = first;
        lastSmallEnd = first;
        nextToSend = first + 1;
        highest = first + 1;
    }

    final void sendSyn() {
        transmit(unacknowledged, 0, state == SYN_SENT ? Tcp.SYN : Tcp.SYN | Tcp.ACK);
    }

    final void acknowledge() {
        transmit(highest, 0, Tcp.ACK);
    }

    /** Acknowledges every second segment, and a single one soon, unless data has carried that by then. */
    final void acknowledgeInTime() {
        if (owed > 1) {
            acknowledge();
        } else if (owed == 1 && acknowledgeAt == 0) {
            acknowledgeAt = System.nanoTime() + ACK_DELAY;
            Stack.wakeBy(acknowledgeAt);
        }
    }

    /** Moves the window's end, but never by a sliver, which would invite tiny segments. */
    final boolean widenWindow() {
        int end = expected + receiveLimit - incoming.count;
        boolean isWorthIt = end - windowEnd >= Tcp.segmentSizeFor(receiveLimit);
        windowEnd = isWorthIt ? end : windowEnd;
        return isWorthIt;
    }

    private void transmit(int sequence, int length, int flags) {
        try {
            widenWindow();
            byte[] packet = Tcp.begin(length, sequence, expected, flags, Math.max(windowEnd - expected, 0));
            outgoing.get(sequence - unacknowledged, packet, Tcp.DATA, length);
            Tcp.send(packet, length, localAddress, remoteAddress, localPort << 16 | remotePort, trafficClass);
        } catch (VirtualMachineError heapIsFull) {
            // The segment is lost. The rest goes on, since ending a connection may be what frees the memory.
        }
        owed = 0;
        acknowledgeAt = 0;
    }

    /** Sends what the windows allow, and sets the timer. */
    final void push() {
        if (hasSpurned && isFinAcknowledged) {
            abort(null);
        }
        if (state == ENDED) {
            return;
        }
        arm();
        while (state == OPEN && !isFinAcknowledged) {
            int sent = nextToSend - unacknowledged;
            int unsent = outgoing.count - sent;
            int length = Math.max(Math.min(Math.min(unsent, segmentSize), Math.min(peerWindow, congestionWindow) - sent), 0);
            boolean isLast = isOutputShut && length == unsent && sent + length < peerWindow;
            // With bytes under way, a small segment waits for a wider window, and by Nagle's rule for the last small one.
            if (!isLast && (length == 0 || length < segmentSize && sent > 0
                    && (length < unsent || !noDelay && lastSmallEnd - unacknowledged > 0))) {
                return;
            }
            int end = nextToSend + length + (isLast ? 1 : 0);
            if (nextToSend == highest && !isTiming) {
                startTiming(end);
            }
            highest = end - highest > 0 ? end : highest;
            transmit(nextToSend, length, Tcp.ACK | (length == unsent ? Tcp.PSH : 0) | (isLast ? Tcp.FIN : 0));
            lastSmallEnd = length < segmentSize ? end : lastSmallEnd;
            nextToSend = end;
        }
    }

    final void resendFirst() {
        int sent = highest - unacknowledged;
        int length = Math.min(Math.min(sent, outgoing.count), segmentSize);
        isTiming = false;
        transmit(unacknowledged, length, length == outgoing.count && sent > length ? Tcp.ACK | Tcp.FIN : Tcp.ACK);
    }

    final void halveSlowStartLimit() {
        slowStartLimit = Math.max(highest - unacknowledged >> 1, 2 * segmentSize);
    }

    private void startTiming(int end) {
        timedEnd = end;
        timedAt = (int) (System.nanoTime() >> TICK);
        isTiming = true;
    }

    /** Follows each acknowledgment of something new. */
    final void measure() {
        if (isTiming && unacknowledged - timedEnd >= 0) {
            int sample = Math.min((int) (System.nanoTime() >> TICK) - timedAt + 1, LONGEST_TIMEOUT);
            if (roundTrip == 0) {
                roundTrip = 8 * sample;
                deviation = 2 * sample;
            } else {
                int error = sample - (roundTrip >> 3);
                roundTrip += error;
                deviation += Math.abs(error) - (deviation >> 2);
            }
            isTiming = false;
            backOff = 0;
        }
    }

    /** The bytes, and the FIN, that the peer has yet to acknowledge. */
    final int unsettled() {
        return state == ENDED ? 0 : outgoing.count + (isOutputShut && !isFinAcknowledged ? 1 : 0);
    }

    /** Leaves a running timer for retries as it is. */
    private void arm() {
        if (state >= OPEN && unsettled() == 0) {
            isRetrying = false;
            due = state == TIME_WAIT || isClosed || keepAlive ? System.nanoTime() + QUIET : Stack.NEVER;
        } else if (!isRetrying) {
            long timeout = roundTrip == 0 ? FIRST_TIMEOUT : (roundTrip >> 3) + Math.max(deviation, LEAST_TIMEOUT);
            due = System.nanoTime() + (Math.min(timeout << backOff, LONGEST_TIMEOUT) << TICK);
            isRetrying = true;
        }
        Stack.wakeBy(due);
    }

    @Override
    final void tick(long now) {
        if (acknowledgeAt != 0 && now >= acknowledgeAt) {
            acknowledge();
        }
        if (now >= due) {
            expire(now);
        }
        Stack.wakeBy(acknowledgeAt != 0 && acknowledgeAt < due ? acknowledgeAt : due);
    }

    private void expire(long now) {
        int most = !isRetrying ? MOST_KEEP_ALIVES : state == SYN_SENT ? MOST_SYNS
                : state == SYN_RECEIVED ? MOST_SYN_ACKS : MOST_RETRIES;
        if (!isRetrying && (state == TIME_WAIT || isClosed)) {
            end(null);
        } else if (retries++ >= most) {
            abort(TIMED_OUT);
        } else if (isRetrying) {
            backOff += backOff < MOST_RETRIES ? (byte) 1 : 0;
            retry();
        } else {
            due = now + KEEP_ALIVE_INTERVAL;
            probe();
        }
    }

    private void retry() {
        if (retries > 1) {
            Arp.doubt(remoteAddress);
        }
        isTiming = false;
        isRetrying = false;
        arm();
        if (state != OPEN) {
            sendSyn();
            return;
        }
        if (nextToSend != unacknowledged) {
            halveSlowStartLimit();
            congestionWindow = segmentSize;
            nextToSend = unacknowledged;
            isRecovering = false;
            duplicates = 0;
        }
        if (peerWindow == 0) {
            probe();
        } else {
            push();
        }
    }

    /** A segment from before the window makes the peer say where it stands. */
    private void probe() {
        transmit(unacknowledged - 1, 0, Tcp.ACK);
    }

    @Override
    final void review(boolean hasNewWay) {
        if (state == NEW) {
            return;
        }
        if (Ip.address != 0 && !Ip.isOwn(localAddress)) {
            end("Network dropped connection on reset");
        } else if (!isRetrying) {
            if (state < OPEN || unsettled() > 0) {
                push();
            }
        } else if (hasNewWay && backOff > 0) {
            backOff = 0;
            retry();
        }
    }

    @Override
    final void undelivered(int reason) {
        // An open connection outlasts a pulled cable, and cannot be ended by a forged message.
        if (state == SYN_SENT) {
            end(reason == NO_PORT ? REFUSED : reason == NO_NETWORK ? Ip.UNREACHABLE : NO_ROUTE);
        }
    }

    final void abort(String reason) {
        if (state == SYN_RECEIVED || state == OPEN) {
            transmit(highest, 0, Tcp.RST | Tcp.ACK);
        }
        end(reason);
    }

    /** What has come can still be read. */
    final void end(String reason) {
        raise();
        unregister();
        failure = state == ENDED ? failure : reason;
        state = ENDED;
        due = Stack.NEVER;
        acknowledgeAt = 0;
        outgoing.clear();
    }
}
