package java.net;

import java.io.IOException;

@SuppressWarnings("serial")
public class UnknownServiceException extends IOException {
    public UnknownServiceException() {}

    public UnknownServiceException(String message) {
        super(message);
    }
}
