package java.util.logging;

public class ErrorManager {
    public static final int GENERIC_FAILURE = 0;
    public static final int WRITE_FAILURE = 1;
    public static final int FLUSH_FAILURE = 2;
    public static final int CLOSE_FAILURE = 3;
    public static final int OPEN_FAILURE = 4;
    public static final int FORMAT_FAILURE = 5;

    private boolean hasReported;

    public ErrorManager() {}

    public synchronized void error(String message, Exception failure, int code) {
        if (hasReported) {
            return;
        }
        hasReported = true;
        System.err.println("java.util.logging.ErrorManager: " + code + (message == null ? "" : ": " + message));
        if (failure != null) {
            failure.printStackTrace();
        }
    }
}
