package java.util.zip;

import java.io.IOException;

@SuppressWarnings("serial")
public class ZipException extends IOException {
    public ZipException() {}

    public ZipException(String message) {
        super(message);
    }
}
