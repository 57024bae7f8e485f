package barebean.internal.http;

import java.net.ProtocolException;

/** A peer's message breaks HTTP's rules, or a limit. */
public final class BadMessageException extends ProtocolException {
    private static final long serialVersionUID = 1L;

    /** What a server answers to a request with this fault. */
    public final int status;

    public BadMessageException(int status, String message) {
        super(message);
        this.status = status;
    }
}
