package barebean.net;

import barebean.vm.Threads;

/** One of a client's threads. It outlives a full heap, so a step must be safe to begin again from any point. */
abstract class MqttWorker implements Runnable {
    private static final long PAUSE_NANOS = 100 * MqttSession.MILLISECOND;

    final MqttSession session;
    private Thread thread;

    MqttWorker(MqttSession session) {
        this.session = session;
    }

    /** False at the end of its work. */
    abstract boolean step();

    final void start(String name, boolean isDaemon) {
        thread = new Thread(this, name);
        thread.setDaemon(isDaemon);
        thread.start();
    }

    final boolean isCaller() {
        return thread == Thread.currentThread();
    }

    /** With the lock: waits for a change, or until the time. Nobody may interrupt these threads. */
    final void await(long deadline) {
        Thread.interrupted();
        session.await(deadline);
    }

    /** Gives the program time to free some memory. */
    static void pause() {
        Thread.interrupted();
        Threads.park(PAUSE_NANOS);
    }

    @Override
    public final void run() {
        for (boolean hasMore = true; hasMore; ) {
            try {
                hasMore = step();
            } catch (VirtualMachineError heapIsFull) {
                pause();
            }
        }
    }
}
