package java.net;

import java.io.IOException;

@SuppressWarnings("serial")
public class MalformedURLException extends IOException {
    public MalformedURLException() {}

    public MalformedURLException(String message) {
        super(message);
    }
}
