package com.sun.net.httpserver;

import barebean.internal.net.Sockets;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;

/** A client's socket, with time-outs, and an account of how long the client has kept the server waiting. */
final class Peer {
    /** A long write goes in pieces, so that its progress shows. */
    private static final int PIECE = 1460;

    final Socket socket;
    final InputStream in = new Input();
    final OutputStream out = new Output();

    private final Connection connection;

    /** Whether reads share one deadline, as those of a head do. */
    private boolean hasDeadline;
    private long deadline;

    /** The time that reads and writes have waited, less what their bytes were worth, as of {@link #lastUse}. */
    private volatile long lag;
    private volatile long lastUse;
    private volatile boolean isReading;
    private volatile boolean isWriting;

    Peer(Connection connection, Socket socket) throws IOException {
        this.connection = connection;
        this.socket = socket;
        // A head and its body are two writes, and the second should not wait for an acknowledgment.
        socket.setTcpNoDelay(true);
        Sockets.setWriteTimeout(socket, Limits.TIME_OUT);
    }

    static long now() {
        return System.nanoTime() / 1_000_000;
    }

    /** Opens a new account. The reads that follow must end within the time, or with 0 are timed one by one. */
    void begin(int millis) {
        lag = 0;
        lastUse = now();
        hasDeadline = millis > 0;
        deadline = lastUse + millis;
    }

    /** How far behind the client is, or 0 unless the server is waiting for it now. */
    long lag() {
        try {
            return isWriting || isReading && in.available() == 0 ? lag + quiet() : 0;
        } catch (IOException e) {
            return 0;
        }
    }

    /** The time since a read or write last began or ended. */
    long quiet() {
        return now() - lastUse;
    }

    /**
     * Ends reads and writes, without waiting as a close may. A reset also drops what is still to be sent, and that is
     * always done to a client that has stopped taking it.
     */
    void cut(boolean resets) {
        try {
            if (resets || isWriting) {
                socket.setSoLinger(true, 0);
                socket.close();
            } else {
                socket.shutdownInput();
                socket.shutdownOutput();
            }
        } catch (IOException e) {
            // That has been done already.
        }
    }

    /** Bytes make up for time that was lost, but cannot be saved for later. */
    private void settle(int bytes) {
        long behind = Math.max(0, lag + quiet() - bytes * Limits.MILLIS_PER_BYTE);
        lastUse = now();
        lag = behind;
    }

    private final class Input extends InputStream {
        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            lastUse = now();
            int left = hasDeadline ? (int) (deadline - lastUse) : Limits.TIME_OUT;
            if (left <= 0) {
                throw new SocketTimeoutException("Read timed out");
            }
            socket.setSoTimeout(left);
            int count = 0;
            isReading = true;
            try {
                count = socket.getInputStream().read(bytes, offset, length);
                return count;
            } finally {
                isReading = false;
                settle(count);
            }
        }

        @Override
        public int available() throws IOException {
            return socket.getInputStream().available();
        }
    }

    private final class Output extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int piece; (piece = Math.min(length, PIECE)) > 0; offset += piece, length -= piece) {
                lastUse = now();
                isWriting = true;
                try {
                    socket.getOutputStream().write(bytes, offset, piece);
                } catch (IOException | OutOfMemoryError e) {
                    // An unknown part is missing, so nothing may follow.
                    connection.drop();
                    throw e;
                } finally {
                    isWriting = false;
                }
                settle(piece);
            }
        }
    }
}
