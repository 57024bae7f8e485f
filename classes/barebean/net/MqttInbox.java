package barebean.net;

/**
 * What awaits the listeners, in order of arrival. An entry takes its room until its acknowledgement has left, so a
 * broker that sends and never reads cannot fill the heap. The session's lock guards it.
 */
final class MqttInbox {
    /** What a report of a problem counts for. */
    static final int PROBLEM_COST = 256;

    /** A message or a problem. */
    static final class Entry {
        MqttMessage message;
        MqttException problem;

        /** Whether a subscription covered the message when it came. */
        boolean isExpected;

        /** To be acknowledged, unless it is 0. */
        private int id;
        private int cost;
        private Entry next;
    }

    /** The entry that the listeners have, or get next. Those before it are done. */
    Entry current;

    int bytes;

    private Entry first;
    private Entry last;

    void add(Entry entry, int id, int cost) {
        entry.id = id;
        entry.cost = cost;
        if (first == null) {
            first = entry;
        } else {
            last.next = entry;
        }
        last = entry;
        current = current == null ? entry : current;
        bytes += cost;
    }

    void addProblem(MqttException problem) {
        Entry entry = new Entry();
        entry.problem = problem;
        add(entry, 0, PROBLEM_COST);
    }

    void finishCurrent() {
        current.message = null;
        current.problem = null;
        current = current.next;
        trim();
    }

    boolean owesAcknowledgement() {
        return first != current;
    }

    int nextAcknowledgement() {
        int id = first.id;
        first.id = 0;
        trim();
        return id;
    }

    /** The connection has ended, and its identifiers mean nothing to the next. The listeners still get its messages. */
    void forgetIds() {
        for (Entry entry = first; entry != null; entry = entry.next) {
            entry.id = 0;
        }
        trim();
    }

    /** Leaves the messages that no listener has begun unacknowledged, and so to the broker. */
    void dropMessages(boolean isCurrentBegun) {
        for (Entry entry = isCurrentBegun ? current.next : current; entry != null; entry = entry.next) {
            entry.id = 0;
            entry.message = null;
        }
    }

    private void trim() {
        while (first != current && first.id == 0) {
            bytes -= first.cost;
            first = first.next;
        }
        last = first == null ? null : last;
    }
}
