package java.nio.charset;

@SuppressWarnings("serial")
public class CoderMalfunctionError extends Error {
    public CoderMalfunctionError(Exception cause) {
        super(cause);
    }
}
