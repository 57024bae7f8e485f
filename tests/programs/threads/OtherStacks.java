/** The stack trace of a thread that is new, waiting, and ended. */
public class OtherStacks extends NumberedChecks {
    static synchronized void descend(int depth) throws InterruptedException {
        if (depth > 0) {
            descend(depth - 1);
        } else {
            OtherStacks.class.wait();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println(new Thread().getStackTrace().length);
        Thread waiter = start(() -> descend(2));
        awaitState(waiter, Thread.State.WAITING);
        for (StackTraceElement frame : waiter.getStackTrace()) {
            if (frame.getMethodName().equals("descend")) {
                System.out.println(frame.getFileName() + ":" + frame.getLineNumber());
            }
        }
        synchronized (OtherStacks.class) {
            OtherStacks.class.notify();
        }
        waiter.join();
        System.out.println(waiter.getStackTrace().length);
    }
}
