import barebean.HardwareException;

/** Prints how an action ends. */
final class Attempt {
    interface Action {
        void run() throws Exception;
    }

    private Attempt() {
    }

    /** With the exception's message. */
    static void explain(String name, Action action) {
        System.out.println(name + ": " + outcome(action, true));
    }

    static void show(String name, Action action) {
        System.out.println(name + ": " + outcome(action, false));
    }

    private static String outcome(Action action, boolean explained) {
        try {
            action.run();
            return "done";
        } catch (Exception e) {
            String kind = e instanceof HardwareException hardware ? hardware.reason().name() : e.getClass().getName();
            return explained ? kind + " " + e.getMessage() : kind;
        }
    }
}
