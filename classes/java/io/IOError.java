package java.io;

@SuppressWarnings("serial")
public class IOError extends Error {
    public IOError(Throwable cause) {
        super(cause);
    }
}
