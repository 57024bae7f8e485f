package barebean.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;

/** A connection to a file, whose stream knows how long it is. */
abstract class StreamConnection extends URLConnection {
    private InputStream stream;
    private int length;

    StreamConnection(URL url) {
        super(url);
    }

    abstract InputStream open() throws IOException;

    public void connect() throws IOException {
        if (!connected) {
            stream = open();
            length = stream.available();
            connected = true;
        }
    }

    public InputStream getInputStream() throws IOException {
        connect();
        return stream;
    }

    public long getContentLengthLong() {
        try {
            connect();
            return length;
        } catch (IOException missing) {
            return -1;
        }
    }
}
