package barebean.net;

import java.io.IOException;

/** The thread that calls the program's listeners, one at a time. The session's lock guards its fields. */
final class MqttDispatcher extends MqttWorker {
    // A handler that runs out of heap is called again once this much is free, and so often in all.
    private static final int REPORT_BYTES = 1024;
    private static final int MOST_REPORTS = 3;

    // News of the connection is not queued. While the listeners are busy, the latest takes the place of the earlier.
    private Throwable failure;
    private boolean hasConnected;

    /** Until then, a message of a session from an earlier run waits for the program to subscribe. */
    private long graceEnd;

    private boolean isCalling;

    /** Its listener has ended the program, so it will take nothing more. */
    boolean isExcused;

    /** The inbox's current entry, once the listeners have it. */
    private MqttInbox.Entry begun;

    /** What System.err was last told, since the last connection. */
    private String printed;

    /** What a listener threw, until the thread's handler has had it. Only this thread uses it. */
    private Throwable untold;

    MqttDispatcher(MqttSession session) {
        super(session);
    }

    void connected(boolean isSessionInherited) {
        hasConnected = true;
        graceEnd = isSessionInherited ? session.deadline() : graceEnd;
    }

    void failed(Throwable cause) {
        failure = cause;
        hasConnected = false;
    }

    boolean hasBegunEntry() {
        return begun != null;
    }

    boolean isBusy() {
        return isCalling || session.inbox.current != null;
    }

    /** The listeners have ended. */
    void finish() {
        if (begun != null) {
            session.inbox.finishCurrent();
            begun = null;
        }
        isCalling = false;
        session.notifyAll();
    }

    @Override
    boolean step() {
        report();
        Throwable cause = null;
        MqttMessage message = null;
        boolean isConnection = false;
        synchronized (session) {
            if (isCalling) {
                finish();
            }
            MqttInbox.Entry entry = session.inbox.current;
            boolean isRunning = session.phase == MqttSession.RUNNING;
            if (isRunning && failure != null) {
                cause = failure;
                failure = null;
            } else if (isRunning && session.outbox.lost > 0) {
                cause = new MqttException(MqttException.Reason.UNDELIVERED,
                        "messages of listeners may be lost with the connection: " + session.outbox.lost);
                session.outbox.lost = 0;
            } else if (isRunning && hasConnected) {
                isConnection = true;
                hasConnected = false;
            } else if (entry == null) {
                if (session.phase >= MqttSession.LEAVING) {
                    return false;
                }
                await(MqttSession.NEVER);
                return true;
            } else {
                message = entry.message;
                boolean isWanted = message == null || entry.isExpected || session.subscriptions.cover(message.topic);
                if (!isWanted && isRunning && System.nanoTime() < graceEnd) {
                    await(graceEnd);
                    return true;
                }
                cause = isWanted ? entry.problem : new MqttException(MqttException.Reason.NO_LISTENER,
                        "skipped a message on " + message.topic + ", which has no listener; see unsubscribe");
                begun = entry;
            }
            isCalling = true;
        }

        Thread.interrupted();
        try {
            if (cause != null) {
                tell(cause instanceof IOException problem ? problem : new IOException(cause));
            } else if (message != null) {
                deliver(message);
            } else if (isConnection) {
                printed = null;
                if (session.settings.connectListener != null) {
                    session.settings.connectListener.onConnect();
                }
            }
        } catch (Throwable thrown) {
            untold = untold != null ? untold : thrown;
        }
        return true;
    }

    private void deliver(MqttMessage message) {
        for (MqttSubscriptions.Entry entry = session.subscriptions.first; entry != null; entry = entry.next) {
            MqttListener listener = entry.listener;
            try {
                if (listener != null && MqttTopics.matches(entry.filter, message.topic)) {
                    listener.onMessage(message);
                }
            } catch (Throwable thrown) {
                untold = thrown;
                report();
            }
        }
    }

    private void tell(IOException problem) {
        if (session.settings.problemListener != null) {
            session.settings.problemListener.accept(problem);
            return;
        }
        String text = problem.toString();
        // An outage would print the same line for ever.
        if (begun != null || !text.equals(printed)) {
            print(session, text);
            printed = text;
        }
    }

    static void print(MqttSession session, String text) {
        System.err.println("barebean: MQTT at " + session.settings.host + ": " + text);
    }

    /** The message is acknowledged after this, so a full heap must not hide that its listener failed. */
    private void report() {
        Thread thread = Thread.currentThread();
        for (int attempt = 1; untold != null && attempt <= MOST_REPORTS; attempt++) {
            try {
                thread.getUncaughtExceptionHandler().uncaughtException(thread, untold);
                break;
            } catch (VirtualMachineError heapIsFull) {
                while (session.phase != MqttSession.CLOSED && !hasRoomToReport()) {
                    pause();
                }
            } catch (RuntimeException | Error e) {
                // As when a thread ends, what the handler throws is ignored.
                break;
            }
        }
        untold = null;
    }

    private static boolean hasRoomToReport() {
        try {
            return new byte[REPORT_BYTES].length > 0;
        } catch (VirtualMachineError heapIsFull) {
            return false;
        }
    }
}
