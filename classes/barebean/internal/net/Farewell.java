package barebean.internal.net;

/** What a kernel does when a process ends: it closes the sockets, and still delivers what was written to them. */
final class Farewell implements Runnable {
    /** The end waits for as long as some peer takes bytes, and then this much longer. */
    private static final long PATIENCE = 10 * Stack.SECOND;

    private static final long GLANCE = 5 * Stack.MILLISECOND;

    /** From then on, other threads stop for good where they would learn that their sockets are closed. */
    static boolean hasBegun;

    @Override
    public void run() {
        long deadline = 0;
        for (int least = Integer.MAX_VALUE; least > 0; ) {
            int unsent;
            synchronized (Stack.LOCK) {
                hasBegun = true;
                unsent = Arp.queued();
                for (Endpoint endpoint = Stack.endpoints; endpoint != null; endpoint = endpoint.next) {
                    unsent += endpoint.leave();
                }
            }
            long now = System.nanoTime();
            if (unsent < least) {
                least = unsent;
                deadline = now + PATIENCE;
            } else if (now > deadline) {
                return;
            } else {
                Stack.pause(GLANCE);
            }
        }
    }
}
