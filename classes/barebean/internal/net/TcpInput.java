package barebean.internal.net;

/** The half of a connection that receives. Blind resets and SYNs are met as RFC 5961 says. */
abstract class TcpInput extends TcpOutput {
    private static final int LARGEST_WINDOW = 0xffff;
    private static final int DUPLICATES_OF_A_LOSS = 3;
    private static final int FIRST_SEGMENTS = 4;
    private static final int MOST_ISLANDS = 4;

    /** Who will give the connection to the program, or null once it has it. */
    TcpListener listener;

    boolean isInputShut;

    /** Whether the peer's FIN came before the output was shut, which spares TIME_WAIT. */
    private boolean isPassiveCloser;

    /** The sequence number of the segment that gave {@code peerWindow}. */
    private int windowSequence;

    /** The starts and ends of bytes that have come after a gap. An empty pair is free. */
    private int[] islands;

    /** Learns where the peer's numbers start. */
    final void synchronize(int peerFirst, int peerSegmentSize) {
        expected = peerFirst + 1;
        windowEnd = expected + receiveLimit;
        windowSequence = peerFirst;
        segmentSize = Math.min(peerSegmentSize, Tcp.segmentSizeFor(sendLimit));
        congestionWindow = FIRST_SEGMENTS * segmentSize;
    }

    /** One thread may write to itself before it reads, as a kernel's large buffers let it. */
    final void widenForLoopback() {
        if (Ip.isOwn(remoteAddress)) {
            receiveLimit = receiveLimit == Budget.buffer() ? Budget.queue() : receiveLimit;
            sendLimit = sendLimit == Budget.buffer() ? Budget.queue() : sendLimit;
        }
    }

    @Override
    final void receive(byte[] packet, int at, int length) {
        int flags = Tcp.flags;
        int sequence = Tcp.sequence;
        if (state == NEW || state < OPEN && (flags & Tcp.ACK) != 0 && Tcp.acknowledgment != highest) {
            Tcp.refuse();
            return;
        }
        if (state == SYN_SENT && !answerToSyn(flags)) {
            return;
        }
        int ahead = sequence - expected;
        int room = Math.max(windowEnd - expected, 0);
        if ((flags & Tcp.RST) != 0) {
            if (ahead == 0) {
                // Only this gets a peer past TIME_WAIT, if it begins anew from the same port with a lower number.
                end(state == TIME_WAIT ? null : state == SYN_RECEIVED ? REFUSED : RESET);
            } else if (ahead > 0 && ahead < room) {
                acknowledge();
            }
            return;
        }
        if ((flags & Tcp.SYN) != 0) {
            if (state != SYN_RECEIVED || ahead != -1 || (flags & Tcp.ACK) == 0) {
                meetSyn(packet, at, ahead);
                return;
            }
            ahead = 0;
            sequence++;
            owed = 2;
        }
        if ((flags & Tcp.ACK) == 0) {
            return;
        }
        int acknowledged = Tcp.acknowledgment - unacknowledged;
        // Some peers count the byte with which they have probed a shut window.
        if (ahead > Math.max(room, 1) || ahead < -LARGEST_WINDOW || acknowledged > highest - unacknowledged
                || acknowledged < -LARGEST_WINDOW) {
            acknowledge();
            return;
        }
        if (state == SYN_RECEIVED) {
            if (listener != null) {
                listener.admit((TcpConnection) this);
            }
            state = OPEN;
            unacknowledged++;
            acknowledged = 0;
            isRetrying = false;
            measure();
        }
        if (acknowledged >= 0) {
            takeAcknowledgment(acknowledged, sequence);
        }
        takeData(packet, at, length, ahead, room);
        if (state == OPEN && isFinAcknowledged && isFinReceived) {
            state = TIME_WAIT;
            if (isPassiveCloser) {
                end(null);
            }
        }
        raise();
        push();
        if (state != ENDED) {
            acknowledgeInTime();
        }
    }

    /** True if the segment is the awaited SYN with an acknowledgment, which is then handled like any other. */
    private boolean answerToSyn(int flags) {
        if ((flags & (Tcp.RST | Tcp.ACK)) == (Tcp.RST | Tcp.ACK)) {
            end(REFUSED);
        }
        if ((flags & (Tcp.RST | Tcp.SYN)) != Tcp.SYN) {
            return false;
        }
        synchronize(Tcp.sequence, Tcp.segmentSize);
        state = SYN_RECEIVED;
        return true;
    }

    private void meetSyn(byte[] packet, int at, int ahead) {
        if (state == SYN_RECEIVED && ahead == -1) {
            sendSyn();
        } else if (Tcp.flags == Tcp.SYN && (state == TIME_WAIT && ahead >= 0 || state == SYN_RECEIVED && listener != null)) {
            // The peer has begun anew from the same port.
            end(null);
            Tcp.deliver(packet, at);
        } else {
            acknowledge();
        }
    }

    private void takeAcknowledgment(int acknowledged, int sequence) {
        int window = Tcp.window;
        boolean isDuplicate = acknowledged == 0 && Tcp.dataLength == 0 && Tcp.flags == Tcp.ACK && window == peerWindow;
        // Of two segments that differ only in their windows, the one with the narrower is the older.
        if (acknowledged > 0 || sequence - windowSequence > 0 || sequence == windowSequence && window > peerWindow) {
            if (peerWindow == 0 && window > 0 && isRetrying) {
                isRetrying = false;
                backOff = 0;
                retries = 0;
            }
            peerWindow = window;
            windowSequence = sequence;
        }
        // A peer may keep its window shut for ever, unless the program has gone.
        if (!isRetrying || window == 0 && !isClosed) {
            retries = 0;
        }
        if (acknowledged > 0) {
            advance(acknowledged);
        } else if (isDuplicate && window > 0 && highest - unacknowledged > segmentSize) {
            countDuplicate();
        }
    }

    private void advance(int acknowledged) {
        int bytes = Math.min(acknowledged, outgoing.count);
        outgoing.drop(bytes);
        unacknowledged += acknowledged;
        nextToSend = nextToSend - unacknowledged < 0 ? unacknowledged : nextToSend;
        isFinAcknowledged = acknowledged > bytes;
        isRetrying = false;
        retries = 0;
        duplicates = 0;
        if (isFinAcknowledged) {
            outgoing.clear();
        }
        measure();
        if (isRecovering) {
            congestionWindow = slowStartLimit;
            isRecovering = unacknowledged - recoveryEnd < 0;
            if (isRecovering) {
                resendFirst();
            }
        } else if (congestionWindow < sendLimit) {
            int step = Math.min(bytes, segmentSize);
            congestionWindow += congestionWindow < slowStartLimit ? step : step * segmentSize / congestionWindow + 1;
        }
    }

    /** With few segments under way, fewer duplicates must do as the sign of a loss (RFC 5827). */
    private void countDuplicate() {
        if (isRecovering) {
            congestionWindow = Math.min(congestionWindow + segmentSize, LARGEST_WINDOW);
        } else if (++duplicates >= DUPLICATES_OF_A_LOSS || (duplicates + 1) * segmentSize >= highest - unacknowledged) {
            halveSlowStartLimit();
            congestionWindow = slowStartLimit + duplicates * segmentSize;
            recoveryEnd = highest;
            isRecovering = true;
            resendFirst();
        }
    }

    /** The data starts {@code ahead} bytes after the one that is expected. A FIN counts only in its turn. */
    private void takeData(byte[] packet, int at, int length, int ahead, int room) {
        boolean hasFin = (Tcp.flags & Tcp.FIN) != 0;
        int finSequence = expected + ahead + length;
        int start = Math.max(ahead, 0);
        int end = Math.min(ahead + length, room);
        if (end > start && !isFinReceived) {
            hasSpurned |= isInputShut && isOutputShut;
            if (!isInputShut) {
                incoming.put(incoming.count + start, packet, at + start - ahead, end - start, receiveLimit);
            }
            if (start > 0 || islands != null) {
                end = joinIslands(expected + start, expected + end) - expected;
                owed = 2;
            }
            expected += end;
            incoming.count += isInputShut ? 0 : end;
            owed++;
        }
        if (hasFin && finSequence == expected && !isFinReceived) {
            expected++;
            isFinReceived = true;
            isPassiveCloser = highest - unacknowledged <= outgoing.count && !isFinAcknowledged;
        }
        // What is odd is answered at once, so that the peer can mend it. On loopback, waiting saves nothing.
        if (hasFin || ahead < 0 || length > 0 && (length > room || ahead > 0 || Ip.isOwn(remoteAddress))) {
            owed = 2;
        }
    }

    /** Notes bytes that have come, unless there are too many gaps. Returns the first that is still missing. */
    private int joinIslands(int start, int end) {
        int[] known = islands == null ? new int[2 * MOST_ISLANDS] : islands;
        int free = -1;
        boolean hasOthers = false;
        // Islands never touch each other, so one pass finds all that the new one joins.
        for (int i = 0; i < known.length; i += 2) {
            if (known[i] != known[i + 1] && known[i] - end <= 0 && known[i + 1] - start >= 0) {
                start = known[i] - start < 0 ? known[i] : start;
                end = known[i + 1] - end > 0 ? known[i + 1] : end;
                known[i] = known[i + 1];
            }
            if (known[i] == known[i + 1]) {
                free = i;
            } else {
                hasOthers = true;
            }
        }
        if (start == expected) {
            islands = hasOthers ? known : null;
            return end;
        }
        if (free >= 0) {
            known[free] = start;
            known[free + 1] = end;
        }
        islands = known;
        return expected;
    }
}
