package java.net;

import java.io.IOException;

public class HttpRetryException extends IOException {
    private static final long serialVersionUID = 1L;

    private final int responseCode;
    private final String location;

    public HttpRetryException(String detail, int code) {
        this(detail, code, null);
    }

    public HttpRetryException(String detail, int code, String location) {
        super(detail);
        responseCode = code;
        this.location = location;
    }

    public int responseCode() {
        return responseCode;
    }

    public String getReason() {
        return getMessage();
    }

    public String getLocation() {
        return location;
    }
}
