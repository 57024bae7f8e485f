package barebean.internal.net;

import barebean.net.Link;
import java.io.IOException;

/**
 * The link of an emulated board that has no hardware to spare, and of the host port: the command passes its frames
 * over the host channel (hal/channel.h). That has no interrupt, so it is polled, more slowly the longer it is quiet.
 */
final class HostLink implements Link {
    private static final int LONGEST_PAUSE_MILLIS = 16;
    private static final int NONE = 0;

    private int pauseMillis;

    @Override
    public byte[] start() throws IOException {
        if (transfer(true, new byte[0], 0, 0) < 0) {
            throw new IOException("this board has no link but that of 'barebean run --net'; give one to Network.use");
        }
        return EthernetAddress.toBytes(EthernetAddress.choose(0));
    }

    @Override
    public int receive(byte[] buffer, int offset, int capacity) throws IOException {
        while (true) {
            int length = exchange(false, buffer, offset, capacity);
            if (length == NONE) {
                pause();
            } else if (length <= capacity) {
                pauseMillis = 0;
                return length;
            }
        }
    }

    @Override
    public void send(byte[] buffer, int offset, int length) throws IOException {
        exchange(true, buffer, offset, length);
        expectAnswer();
    }

    private synchronized void pause() {
        pauseMillis = Math.min(pauseMillis + 1, LONGEST_PAUSE_MILLIS);
        try {
            wait(pauseMillis);
        } catch (InterruptedException e) {
            // It only ends the pause early.
        }
    }

    private synchronized void expectAnswer() {
        pauseMillis = 0;
        notify();
    }

    private static int exchange(boolean sends, byte[] buffer, int offset, int length) throws IOException {
        if ((offset | length) < 0 || length > buffer.length - offset) {
            throw new IndexOutOfBoundsException();
        }
        int result = transfer(sends, buffer, offset, length);
        if (result < 0) {
            throw new IOException("the command does not answer");
        }
        return result;
    }

    /** Returns the frame's length, or -1. Of a frame that is too long, only the length is received. */
    private static native int transfer(boolean sends, byte[] buffer, int offset, int length);
}
