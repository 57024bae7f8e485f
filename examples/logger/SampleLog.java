import barebean.devices.At24c;

/**
 * A ring of samples in an EEPROM. An erased slot marks the end, so no one place is written for every sample
 * and worn out. A sample is stored with an offset, which keeps it from looking erased.
 */
final class SampleLog {
    private static final int SLOT_SIZE = 2;
    private static final int ERASED = 0xffff;
    private static final int OFFSET = 0x4000;

    private final At24c memory;
    private final int slots;
    private int end;
    private int count;
    private long appended;

    SampleLog(At24c memory) {
        this.memory = memory;
        slots = memory.size() / SLOT_SIZE;
        while (end < slots - 1 && read(end) != ERASED) {
            end++;
        }
        // Once the ring has gone round, the slot before the first is in use.
        count = read(slots - 1) == ERASED ? end : slots - 2;
    }

    synchronized int count() {
        return count;
    }

    /** Marks the new end first, so that a power cut loses this sample at most. */
    synchronized void append(int sample) {
        int next = (end + 1) % slots;
        write(next, ERASED);
        write(end, sample + OFFSET);
        end = next;
        count = Math.min(count + 1, slots - 2);
        appended++;
        notifyAll();
    }

    /** Waits until more samples than that have been added in this run, and returns how many have. */
    synchronized long awaitAppend(long known) throws InterruptedException {
        while (appended == known) {
            wait();
        }
        return appended;
    }

    /** Up to that many of the newest samples, the oldest first. */
    synchronized int[] latest(int most) {
        int[] samples = new int[Math.min(most, count)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = read((end + slots - samples.length + i) % slots) - OFFSET;
        }
        return samples;
    }

    private int read(int slot) {
        byte[] bytes = new byte[SLOT_SIZE];
        memory.read(slot * SLOT_SIZE, bytes);
        return (bytes[0] & 0xff) << 8 | bytes[1] & 0xff;
    }

    private void write(int slot, int value) {
        memory.write(slot * SLOT_SIZE, (byte) (value >> 8), (byte) value);
    }
}
