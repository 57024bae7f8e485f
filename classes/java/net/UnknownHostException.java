package java.net;

import java.io.IOException;

@SuppressWarnings("serial")
public class UnknownHostException extends IOException {
    public UnknownHostException() {}

    public UnknownHostException(String message) {
        super(message);
    }
}
