package java.net;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

final class SocketOutput extends OutputStream {
    private final Socket socket;

    SocketOutput(Socket socket) {
        this.socket = socket;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** The lock keeps the bytes of one call together, and the socket reachable. */
    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length > 0) {
            socket.connection.write(bytes, offset, length);
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
