public class Check {
    public interface Action {
        Object run() throws Exception;
    }

    /** Prints the result, or the kind of failure and of its cause. */
    public static void show(String what, Action action) {
        try {
            System.out.println(what + ": " + action.run());
        } catch (Throwable e) {
            Throwable cause = e.getCause();
            System.out.println(what + ": " + e.getClass().getName()
                    + (cause == null ? "" : " from " + cause.getClass().getName()));
        }
    }
}
