package barebean.internal.net;

import barebean.vm.Threads;

/** What a kernel does when a process ends: it closes the sockets, and still delivers what was written to them. */
final class Farewell implements Runnable {
    /** The end waits for as long as some peer takes bytes, and then this much longer. */
    private static final long PATIENCE = 10 * Stack.SECOND;

    private static final long GLANCE = 5 * Stack.MILLISECOND;

    /** From then on, other threads stop for good where they would learn that their sockets are closed. */
    static boolean hasBegun;

    @Override
    public void run() {
        long deadline = System.nanoTime() + PATIENCE;
        int least = Integer.MAX_VALUE;
        // The last pause lets a controller send the frame that it holds.
        for (boolean isOver = false; !isOver; Threads.park(GLANCE)) {
            long now = System.nanoTime();
            isOver = now > deadline;
            try {
                int unsent = leave(isOver);
                isOver |= unsent == 0;
                if (unsent < least) {
                    least = unsent;
                    deadline = now + PATIENCE;
                }
            } catch (VirtualMachineError heapIsFull) {
                // Each connection that ends frees some.
            }
        }
    }

    private static int leave(boolean isLastCall) {
        Thread.interrupted();
        synchronized (Stack.class) {
            hasBegun = true;
            int unsent = Arp.queued();
            for (Endpoint endpoint = Stack.endpoints; endpoint != null; endpoint = endpoint.next) {
                unsent += endpoint.leave(isLastCall);
            }
            return unsent;
        }
    }
}
