/** Bytes: packets are escaped into a ring buffer, and a state machine takes them out and checks their CRC. */
public class Framing {
    private static final int FLAG = 0x7E, ESCAPE = 0x7D;
    private static final int HUNTING = 0, LENGTH = 1, PAYLOAD = 2, CRC_HIGH = 3, CRC_LOW = 4;

    static final class Ring {
        private final byte[] bytes = new byte[256];
        private int head, tail;

        boolean isEmpty() {
            return head == tail;
        }

        void put(int value) {
            bytes[head++ & 255] = (byte) value;
        }

        int take() {
            return bytes[tail++ & 255] & 0xFF;
        }
    }

    private final Ring ring = new Ring();
    private final byte[] received = new byte[64];
    private int state, expected, count, crc, sentCrc, checksum;
    private boolean escaped;

    static int crcStep(int crc, int value) {
        int mixed = (crc >> 8 ^ value) & 0xFF;
        mixed ^= mixed >> 4;
        return (crc << 8 ^ mixed << 12 ^ mixed << 5 ^ mixed) & 0xFFFF;
    }

    void sendByte(int value) {
        if (value == FLAG || value == ESCAPE) {
            ring.put(ESCAPE);
            value ^= 0x20;
        }
        ring.put(value);
    }

    void send(byte[] payload, int length, int damage) {
        int sum = 0xFFFF;
        ring.put(FLAG);
        sendByte(length);
        for (int i = 0; i < length; i++) {
            sum = crcStep(sum, payload[i] & 0xFF);
            sendByte(payload[i] & 0xFF);
        }
        sendByte(sum >> 8);
        sendByte(sum & 0xFF ^ damage);
    }

    void receive(int value) {
        if (value == FLAG) {
            state = LENGTH;
            return;
        }
        if (value == ESCAPE) {
            escaped = true;
            return;
        }
        if (escaped) {
            value ^= 0x20;
            escaped = false;
        }
        switch (state) {
            case LENGTH -> {
                expected = value;
                count = 0;
                crc = 0xFFFF;
                state = value > 0 && value <= received.length ? PAYLOAD : HUNTING;
            }
            case PAYLOAD -> {
                received[count++] = (byte) value;
                crc = crcStep(crc, value);
                if (count == expected) {
                    state = CRC_HIGH;
                }
            }
            case CRC_HIGH -> {
                sentCrc = value << 8;
                state = CRC_LOW;
            }
            case CRC_LOW -> {
                checksum = checksum * 31 + ((sentCrc | value) == crc ? crc + received[count / 2] : 1);
                state = HUNTING;
            }
            default -> { }
        }
    }

    static int run(int packets) {
        Noise noise = new Noise(7);
        Framing link = new Framing();
        byte[] payload = new byte[64];
        for (int i = 0; i < packets; i++) {
            for (int change = 0; change < 4; change++) {
                payload[(i * 4 + change) % 64] = (byte) (100 + noise.below(60));
            }
            link.send(payload, 1 + noise.below(64), i % 16 == 0 ? 1 : 0);
            while (!link.ring.isEmpty()) {
                link.receive(link.ring.take());
            }
        }
        return link.checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Framing").stop(run(700));
    }
}
