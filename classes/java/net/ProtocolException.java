package java.net;

import java.io.IOException;

@SuppressWarnings("serial")
public class ProtocolException extends IOException {
    public ProtocolException() {}

    public ProtocolException(String message) {
        super(message);
    }
}
