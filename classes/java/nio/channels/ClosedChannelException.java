package java.nio.channels;

import java.io.IOException;

@SuppressWarnings("serial")
public class ClosedChannelException extends IOException {
    public ClosedChannelException() {}
}
