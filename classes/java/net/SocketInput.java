package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

final class SocketInput extends InputStream {
    private final Socket socket;
    private boolean hasEnded;

    SocketInput(Socket socket) {
        this.socket = socket;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = length == 0 ? 0 : hasEnded ? -1 : socket.connection.read(bytes, offset, length, socket.timeout);
        // This use of the stream also keeps the socket reachable during the read.
        hasEnded |= count < 0;
        return count;
    }

    @Override
    public int available() throws IOException {
        return socket.connection.available();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
