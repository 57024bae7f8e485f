import java.util.concurrent.Callable;

/** Prints the result or the exception of each check, after its number. */
class NumberedChecks {
    static int checks;

    interface Action {
        void run() throws Exception;
    }

    static void show(Callable<?> check) {
        Object result;
        try {
            result = check.call();
        } catch (Exception e) {
            result = e;
        }
        System.out.println(++checks + ": " + result);
    }

    static void act(Action action) {
        show(() -> {
            action.run();
            return "done";
        });
    }

    /** For exceptions whose message is the virtual machine's. */
    static void kind(Callable<?> check) {
        show(() -> {
            try {
                return check.call();
            } catch (Exception e) {
                return e.getClass();
            }
        });
    }

    static Thread start(Action action) {
        Thread thread = new Thread(() -> {
            try {
                action.run();
            } catch (Exception e) {
                System.out.println("unexpected " + e);
            }
        });
        thread.start();
        return thread;
    }

    static void awaitState(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) {
            Thread.sleep(1);
        }
    }
}
