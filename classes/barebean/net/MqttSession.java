package barebean.net;

import barebean.net.MqttException.Reason;
import java.io.IOException;
import java.net.SocketTimeoutException;

/**
 * What a client keeps from one connection to the next, and the lock that guards it. Every change is announced to all
 * who wait, and nobody has the lock while using a socket's streams or calling a listener.
 *
 * <p>Three threads serve it, so that neither a stuck write nor a slow listener can stop the rest: {@link MqttReader},
 * {@link MqttWriter} and {@link MqttDispatcher}. This class has the waits of the program's own threads.
 */
final class MqttSession {
    static final long MILLISECOND = 1_000_000;
    static final long NEVER = Long.MAX_VALUE;

    // The phases, in order.
    static final int NEW = 0;
    static final int RUNNING = 1;
    /** The queue is being delivered for the last time. Only a listener that is under way may add to it. */
    static final int DRAINING = 2;
    /** DISCONNECT is due, or has been sent. */
    static final int LEAVING = 3;
    static final int CLOSED = 4;

    final MqttSettings settings = new MqttSettings();
    final MqttOutbox outbox = new MqttOutbox();
    final MqttInbox inbox = new MqttInbox();
    final MqttSubscriptions subscriptions = new MqttSubscriptions();
    final MqttDispatcher dispatcher = new MqttDispatcher(this);

    int phase;

    /** The one that is up or being made, or null. */
    MqttConnection connection;
    boolean isConnected;

    /** Why there is no connection, or null. */
    Throwable failure;

    /** In the list of {@link MqttFarewell}. */
    MqttSession next;
    boolean isConfined;

    /** No wait for the broker lasts beyond this. */
    long lastDeadline = NEVER;

    /** The room that the reader waits for in the inbox, or 0. */
    private int wanted;

    /** With the lock: waits for a change. False if the deadline has passed, or the thread is interrupted. */
    boolean await(long deadline) {
        long left = deadline == NEVER ? 0 : deadline - System.nanoTime();
        if (deadline != NEVER && left <= 0) {
            return false;
        }
        try {
            wait(left / MILLISECOND, (int) (left % MILLISECOND));
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    long deadline() {
        return Math.min(lastDeadline, System.nanoTime() + settings.timeoutMillis * MILLISECOND);
    }

    synchronized void publish(MqttMessage message) throws MqttException {
        byte[] topic = MqttPackets.encode(message.topic);
        int cost = topic.length + message.payload.length + MqttSettings.OVERHEAD;
        if (cost > settings.queueLimit) {
            throw new MqttException(Reason.TOO_LARGE,
                    "the message needs a queue of " + cost + " bytes; see setQueueLimit");
        }
        long deadline = deadline();
        checkOpen();
        while (outbox.bytes + cost > settings.queueLimit) {
            boolean isSelfBlocked = isSelfBlocked();
            if (isSelfBlocked && outbox.shedReply()) {
                notifyAll();
            } else if (isSelfBlocked && outbox.bytes <= settings.queueLimit) {
                // Other messages fill the queue. This one goes over the limit, and the next can shed it.
                break;
            } else if (!awaitBroker(deadline)) {
                throw new MqttException(Reason.QUEUE_FULL, "the queue of messages is full", failure);
            }
            checkOpen();
        }
        MqttOutbox.Entry entry = new MqttOutbox.Entry(MqttPackets.publish(message, topic), cost);
        if (phase == NEW) {
            MqttFarewell.add(this);
        }
        outbox.add(entry, dispatcher.isCaller());
        notifyAll();
    }

    synchronized void flush() throws MqttException {
        checkOpen();
        if (!awaitDelivery(outbox.added)) {
            throw new MqttException(Reason.TIMED_OUT, "messages still await the broker", failure);
        }
        // A close meanwhile may have emptied the queue by giving it up.
        if (phase > DRAINING) {
            checkOpen();
        }
    }

    /** Waits, for as long as the broker takes messages, until the queue is settled up to a mark. */
    private boolean awaitDelivery(int mark) {
        long deadline = deadline();
        for (int settled = outbox.settled(); mark - settled > 0; ) {
            if (!awaitBroker(deadline)) {
                return false;
            }
            if (settled != outbox.settled()) {
                settled = outbox.settled();
                deadline = deadline();
            }
        }
        return true;
    }

    /** As await, but it gives up at once where nothing can come. */
    private boolean awaitBroker(long deadline) {
        return phase != NEW && !isSelfBlocked() && await(deadline);
    }

    /**
     * Whether the caller is a listener, all has been sent that can be, and the answers are behind the listener's own
     * work.
     */
    private boolean isSelfBlocked() {
        return dispatcher.isCaller() && isStalled() && !connection.isWriting && !inbox.owesAcknowledgement()
                && !outbox.hasNext(subscriptions.areAnswered());
    }

    /** A null listener unsubscribes. */
    synchronized void subscribe(String filter, int qos, MqttListener listener) throws MqttException {
        checkOpen();
        MqttSubscriptions.Entry entry = subscriptions.set(filter, qos, listener);
        notifyAll();
        entry.waiters++;
        try {
            awaitAnswer(entry);
        } finally {
            entry.waiters--;
        }
        if (entry.isRefused) {
            throw entry.refusal();
        }
    }

    /** Waits for one subscription, or with null for all, while an answer can come. */
    synchronized void awaitAnswer(MqttSubscriptions.Entry entry) {
        long deadline = deadline();
        boolean isInTime = true;
        while (isInTime && isConnected && !isStalled()
                && !(entry == null ? subscriptions.areAnswered() : entry.isAnswered)) {
            isInTime = await(deadline);
        }
    }

    void checkOpen() throws MqttException {
        if (phase > DRAINING || phase == DRAINING && !dispatcher.isCaller()) {
            throw new MqttException(Reason.CLOSED, "the client is closed");
        }
    }

    /**
     * Closes the client. At the program's end, a client that was not closed before says no DISCONNECT, so that the
     * broker publishes its will.
     */
    synchronized void close(boolean isProgramEnding) throws MqttException {
        boolean wasInterrupted = Thread.interrupted();
        boolean isInListener = dispatcher.isCaller();
        boolean isOrderly = !isProgramEnding || phase > RUNNING;
        if (phase == RUNNING) {
            phase = DRAINING;
            inbox.dropMessages(dispatcher.hasBegunEntry());
        }
        notifyAll();
        if (phase == DRAINING) {
            drain(isInListener);
        }
        int count = outbox.count + outbox.shed + outbox.lost;
        MqttOutbox.Entry abandoned = outbox.clear();
        Throwable cause = failure;

        if (isOrderly && isConnected && phase < CLOSED) {
            phase = LEAVING;
            notifyAll();
            // The listener's own acknowledgement goes before DISCONNECT, so it cannot wait for that.
            boolean isInTime = isProgramEnding || !isInListener;
            for (long deadline = deadline(); isInTime && phase < CLOSED; ) {
                isInTime = await(deadline);
            }
        }
        if (phase != LEAVING || !isInListener || isProgramEnding) {
            end();
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
        if (count > 0) {
            MqttException loss = new MqttException(Reason.UNDELIVERED, "closed with messages undelivered: " + count,
                    cause);
            loss.abandoned = abandoned;
            throw loss;
        }
    }

    private void drain(boolean isInListener) {
        boolean isInTime = !isInListener && !dispatcher.isExcused;
        for (long deadline = deadline(); isInTime && dispatcher.isBusy(); ) {
            isInTime = await(deadline);
        }
        isInTime = awaitDelivery(outbox.added);
        long deadline = deadline();
        while (isInTime && isConnected && (connection.isWriting || inbox.owesAcknowledgement())) {
            isInTime = await(deadline);
        }
    }

    /** With the lock. */
    void end() {
        phase = CLOSED;
        isConnected = false;
        notifyAll();
        MqttFarewell.remove(this);
        if (connection != null) {
            connection.hangUp();
        }
    }

    // The rest is what the connection tells of its packets.

    /** The broker talks, but that does not show that it listens. */
    synchronized void heard() throws IOException {
        connection.heardAt = System.nanoTime();
        if (connection.failure != null || connection.isWriting && connection.heardAt >= writeDeadline()) {
            throw new SocketTimeoutException("the broker takes no data");
        }
    }

    private long writeDeadline() {
        return (connection.isWriting ? connection.wroteAt : System.nanoTime())
                + settings.patienceMillis() * MILLISECOND;
    }

    synchronized void acknowledged(int id) {
        outbox.acknowledge(id);
        notifyAll();
    }

    synchronized void answered(int id, boolean isRefused) {
        MqttSubscriptions.Entry unheard = subscriptions.answer(id, isRefused);
        if (unheard != null) {
            inbox.addProblem(unheard.refusal());
        }
        notifyAll();
    }

    /** While this waits, nothing is read, and TCP holds the broker back. False if messages are no longer wanted. */
    synchronized boolean awaitRoom(int cost) throws IOException {
        try {
            wanted = cost;
            if (isStalled()) {
                notifyAll();
            }
            while (isStalled()) {
                Thread.interrupted();
                await(writeDeadline());
                heard();
            }
        } finally {
            wanted = 0;
        }
        return phase == RUNNING;
    }

    private boolean isStalled() {
        return wanted != 0 && phase == RUNNING && !hasRoom(wanted);
    }

    /** There is room for two of the largest: one with the listeners, and one that arrives. */
    boolean hasRoom(int cost) {
        return inbox.bytes == 0 || inbox.bytes + cost <= 2 * (settings.incomingLimit + MqttSettings.OVERHEAD);
    }

    synchronized void received(MqttInbox.Entry entry, int id, int cost) {
        if (phase == RUNNING) {
            entry.isExpected = entry.message != null && subscriptions.cover(entry.message.topic);
            inbox.add(entry, id, cost);
            notifyAll();
        }
    }
}
