package barebean.net;

/**
 * The messages that were published and that the broker does not have yet, in order. Those before {@code unsent} await
 * their acknowledgements on this connection. The session's lock guards it.
 */
final class MqttOutbox {
    /** Subscriptions have the identifiers above this. */
    static final int LAST_ID = 0x7fff;

    /** Brokers limit how many messages may await an acknowledgement, commonly to 20 or more. */
    private static final int WINDOW = 16;

    /** A broker can refuse a message only by hanging up. After so many times, the message is taken for the cause. */
    private static final int MOST_STRIKES = 5;

    static final class Entry {
        final byte[] packet;
        final int cost;
        Entry next;

        /** 0 until it is first sent. */
        private int id;
        private int serial;

        Entry(byte[] packet, int cost) {
            this.packet = packet;
            this.cost = cost;
        }
    }

    int count;
    int bytes;

    /** How many entries were ever added. It may wrap. */
    int added;

    private Entry first;
    private Entry last;
    private Entry unsent;
    private int inFlight;
    private int lastId;

    /** How many connections in a row ended soon after they carried the first message. */
    private int strikes;

    void add(Entry entry) {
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
        return first == null ? added : first.serial;
    }

    /** A message that is under suspicion goes alone, so that nothing else can be the reason for a hang-up. */
    boolean hasNext(boolean isLineQuiet) {
        return unsent != null && inFlight < WINDOW && (strikes == 0 || inFlight == 0 && isLineQuiet);
    }

    byte[] next() {
        Entry entry = unsent;
        unsent = entry.next;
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
        }
    }

    /** The connection has ended, and the next one starts from the oldest message. */
    void rewind(boolean isStrike) {
        if (inFlight > 0) {
            strikes = isStrike ? strikes + 1 : 0;
        }
        unsent = first;
        inFlight = 0;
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
