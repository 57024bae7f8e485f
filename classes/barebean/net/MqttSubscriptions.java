package barebean.net;

/** The filters that the program wants, and what the broker has been told of them. The session's lock guards it. */
final class MqttSubscriptions {
    static final class Entry {
        final String filter;

        /** The listeners' thread follows this without the lock. An entry that is removed keeps it. */
        volatile Entry next;

        /** Null while the broker has yet to confirm that the subscription has ended. */
        volatile MqttListener listener;

        boolean isAnswered;
        boolean isRefused;

        /** How many threads wait for the answer, and will throw a refusal. */
        int waiters;

        private int qos;

        /** That of the latest request, or 0 if one is due. */
        private int id;

        Entry(String filter, Entry next) {
            this.filter = filter;
            this.next = next;
        }

        MqttException refusal() {
            return new MqttException(MqttException.Reason.SUBSCRIPTION_REFUSED,
                    "the broker refused the subscription to " + filter);
        }
    }

    /** The newest, so that a message that is being delivered never meets a later subscription. */
    volatile Entry first;

    private int requests;

    /** A null listener ends the subscription. */
    Entry set(String filter, int qos, MqttListener listener) {
        Entry entry = first;
        while (entry != null && !entry.filter.equals(filter)) {
            entry = entry.next;
        }
        if (entry == null) {
            entry = new Entry(filter, first);
            first = entry;
        }
        entry.qos = qos;
        entry.listener = listener;
        entry.id = 0;
        entry.isAnswered = false;
        return entry;
    }

    /**
     * The next connection asks for all again. Even a broker that says it has the session may have restarted from an
     * older copy.
     */
    void rewind() {
        for (Entry entry = first; entry != null; entry = entry.next) {
            entry.id = 0;
            entry.isAnswered = false;
        }
    }

    /** The oldest request that is due, or null. */
    byte[] next() {
        Entry entry = find(0);
        if (entry == null) {
            return null;
        }
        entry.id = MqttOutbox.LAST_ID + 1 + (requests++ & MqttOutbox.LAST_ID);
        int type = entry.listener == null ? MqttPackets.UNSUBSCRIBE : MqttPackets.SUBSCRIBE;
        return MqttPackets.request(type, entry.id, entry.filter, entry.qos);
    }

    /** Returns the entry if it was refused and no thread waits to hear of it. */
    Entry answer(int id, boolean isRefused) {
        Entry entry = find(id);
        if (entry == null || entry.isAnswered) {
            return null;
        }
        entry.isAnswered = true;
        entry.isRefused = isRefused;
        if (isRefused || entry.listener == null) {
            remove(entry);
        }
        return isRefused && entry.waiters == 0 ? entry : null;
    }

    boolean areAnswered() {
        Entry entry = first;
        while (entry != null && entry.isAnswered) {
            entry = entry.next;
        }
        return entry == null;
    }

    /** A subscription that is ending counts too. */
    boolean cover(String topic) {
        Entry entry = first;
        while (entry != null && !MqttTopics.matches(entry.filter, topic)) {
            entry = entry.next;
        }
        return entry != null;
    }

    private Entry find(int id) {
        Entry found = null;
        for (Entry entry = first; entry != null; entry = entry.next) {
            found = entry.id == id ? entry : found;
        }
        return found;
    }

    private void remove(Entry entry) {
        if (first == entry) {
            first = entry.next;
            return;
        }
        Entry before = first;
        while (before.next != entry) {
            before = before.next;
        }
        before.next = entry.next;
    }
}
