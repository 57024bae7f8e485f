package barebean.net;

/**
 * The messages that were published and that the broker does not have yet, in order. Those before {@code unsent} await
 * their acknowledgements on this connection. The session's lock guards it.
 *
 * <p>What a listener publishes is a <i>reply</i>. When messages come faster than the listeners take them, the
 * acknowledgements of the replies are stuck behind those messages, and no queue of any size is sure to be enough. So a
 * reply that has been sent can be <i>shed</i>: only counted, and no longer kept. That is sound because a reply goes out
 * before the acknowledgement of its cause. A broker that never got the one never got the other, and sends the cause
 * again.
 */
final class MqttOutbox {
    /** Subscriptions have the identifiers above this. */
    static final int LAST_ID = 0x7fff;

    /** Brokers limit how many messages may await an acknowledgement, commonly to 20 or more. */
    private static final int WINDOW = 16;

    /** The window for replies. It keeps the searches short. */
    private static final int WIDE_WINDOW = 1024;

    /** Few enough that no identifier comes round again. */
    private static final int MOST_SHED = LAST_ID / 2;

    /** A broker can refuse a message only by hanging up. After so many times, the message is taken for the cause. */
    private static final int MOST_STRIKES = 5;

    static final class Entry {
        final byte[] packet;
        final int cost;
        Entry next;

        /** 0 until it is first sent. */
        private int id;
        private int serial;
        private boolean isReply;

        Entry(byte[] packet, int cost) {
            this.packet = packet;
            this.cost = cost;
        }
    }

    /** Without those that were shed. */
    int count;
    int bytes;

    /** How many replies were shed and await acknowledgement, and how many more lost their connection meanwhile. */
    int shed;
    int lost;

    /** How many entries were ever added. It may wrap. */
    int added;

    private Entry first;
    private Entry last;
    private Entry unsent;
    private int inFlight;
    private int lastId;
    private int unsentReplies;

    /** No reply that was shed has an earlier serial number. */
    private int shedSince;

    /** How many connections in a row ended soon after they carried the first message. */
    private int strikes;

    void add(Entry entry, boolean isReply) {
        entry.isReply = isReply;
        unsentReplies += isReply ? 1 : 0;
        entry.serial = added++;
        if (first == null) {
            first = entry;
        } else {
            last.next = entry;
        }
        last = entry;
        unsent = unsent == null ? entry : unsent;
        count++;
        bytes += entry.cost;
    }

    /** How many of the entries that were ever added have left, with all before them. */
    int settled() {
        int kept = first == null ? added : first.serial;
        return shed > 0 && shedSince - kept < 0 ? shedSince : kept;
    }

    /** A message that is under suspicion goes alone, so that nothing else can be the reason for a hang-up. */
    boolean hasNext(boolean isLineQuiet) {
        return isUrgent() || unsent != null && inFlight < WINDOW && (strikes == 0 || inFlight == 0 && isLineQuiet);
    }

    /** Whether the next must go before any acknowledgement, for the sake of a reply. */
    boolean isUrgent() {
        return unsentReplies > 0 && inFlight < WIDE_WINDOW && strikes == 0;
    }

    /** Does something that makes room without an acknowledgement, if it can. */
    boolean shedReply() {
        if (strikes > 0) {
            strikes = 0;
            return true;
        }
        for (Entry entry = first; entry != unsent && shed < MOST_SHED; entry = entry.next) {
            if (entry.isReply) {
                shedSince = shed++ == 0 ? entry.serial : shedSince;
                inFlight--;
                remove(entry);
                return true;
            }
        }
        return false;
    }

    byte[] next() {
        Entry entry = unsent;
        unsent = entry.next;
        unsentReplies -= entry.isReply ? 1 : 0;
        if ((entry.packet[0] & MqttPackets.QOS_1) == 0) {
            remove(entry);
            return entry.packet;
        }
        if (entry.id == 0) {
            do {
                lastId = lastId % LAST_ID + 1;
            } while (findInFlight(lastId) != null);
            entry.id = lastId;
            MqttPackets.identify(entry.packet, lastId);
        } else {
            entry.packet[0] |= MqttPackets.DUPLICATE;
        }
        inFlight++;
        return entry.packet;
    }

    void acknowledge(int id) {
        Entry entry = findInFlight(id);
        if (entry != null) {
            inFlight--;
            remove(entry);
        } else if (shed > 0) {
            shed--;
            shedSince++;
        }
    }

    /** The connection has ended, and the next one starts from the oldest message. */
    void rewind(boolean isStrike) {
        if (inFlight > 0) {
            strikes = isStrike ? strikes + 1 : 0;
        }
        // Those that go again are replies no longer. Their causes may have been acknowledged, so they must be kept.
        for (Entry entry = first; entry != null; entry = entry.next) {
            entry.isReply = false;
        }
        unsentReplies = 0;
        unsent = first;
        inFlight = 0;
        lost += shed;
        shed = 0;
    }

    /** Between connections: the message that the broker will not take, or null. */
    Entry rejected() {
        return strikes >= MOST_STRIKES ? first : null;
    }

    void removeRejected() {
        Entry entry = first;
        unsent = entry.next;
        remove(entry);
        entry.next = null;
    }

    /** Returns the list that it had. */
    Entry clear() {
        Entry all = first;
        first = null;
        last = null;
        unsent = null;
        count = 0;
        bytes = 0;
        shed = 0;
        lost = 0;
        unsentReplies = 0;
        inFlight = 0;
        return all;
    }

    private Entry findInFlight(int id) {
        for (Entry entry = first; entry != unsent; entry = entry.next) {
            if (entry.id == id) {
                return entry;
            }
        }
        return null;
    }

    private void remove(Entry entry) {
        Entry before = null;
        if (entry == first) {
            first = entry.next;
            strikes = 0;
        } else {
            before = first;
            while (before.next != entry) {
                before = before.next;
            }
            before.next = entry.next;
        }
        last = entry == last ? before : last;
        count--;
        bytes -= entry.cost;
    }
}
