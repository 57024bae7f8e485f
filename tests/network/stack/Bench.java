import barebean.net.Link;
import java.util.ArrayDeque;
import java.util.Arrays;

/** A link whose other end is the test itself. With --count, its waits take no real time. */
class Bench implements Link {
    static final int BOARD = 0x0a00_0001, PEER = 0x0a00_0002;

    /** Given in place of a frame, it makes the link fail. */
    static final byte[] FAILURE = {};

    private final ArrayDeque<byte[]> toBoard = new ArrayDeque<>();
    private final ArrayDeque<byte[]> fromBoard = new ArrayDeque<>();
    private final byte[] address;
    private boolean isIdle;
    private boolean isStarving;
    private int spare = -1;

    /** A second start means that the stack threw. */
    int starts;

    Bench(byte[] address) {
        this.address = address;
    }

    static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    @Override
    public byte[] start() {
        starts++;
        return address;
    }

    @Override
    public synchronized int receive(byte[] buffer, int offset, int capacity) {
        if (isStarving) {
            Ballast.bytes = null;
            isStarving = false;
        }
        while (toBoard.isEmpty()) {
            isIdle = true;
            notifyAll();
            await(0);
        }
        byte[] frame = toBoard.remove();
        if (frame == FAILURE) {
            throw new IllegalStateException();
        }
        System.arraycopy(frame, 0, buffer, offset, frame.length);
        if (spare >= 0) {
            Ballast.leave(spare);
            isStarving = true;
            spare = -1;
        }
        return frame.length;
    }

    @Override
    public synchronized void send(byte[] buffer, int offset, int length) {
        fromBoard.add(Arrays.copyOfRange(buffer, offset, offset + length));
        notifyAll();
    }

    /** Returns once the board has handled the frame. */
    synchronized void give(byte[] frame) {
        toBoard.add(frame);
        isIdle = false;
        notifyAll();
        while (!isIdle) {
            await(0);
        }
    }

    /** The board handles the frame with only some bytes of the heap free. */
    void giveInFamine(byte[] frame, int spare) {
        System.gc();
        this.spare = spare;
        give(frame);
    }

    /** The board's next frame, or null if it sends none in time. */
    synchronized byte[] take(long timeoutMillis) {
        long deadline = millis() + timeoutMillis;
        for (long left; fromBoard.isEmpty() && (left = deadline - millis()) > 0; ) {
            await(left);
        }
        return fromBoard.poll();
    }

    private void await(long millis) {
        try {
            wait(millis);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
