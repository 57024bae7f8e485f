/** Calls the C functions in checksum.c: barebean run --native checksum.c Checksum.java */
public final class Checksum {
    private Checksum() {}

    /** The CRC-16 that Modbus frames end in. */
    static native int modbus(byte[] frame, int length) throws IllegalArgumentException;

    static native String compiler();

    public static void main(String[] arguments) {
        byte[] frame = {0x01, 0x03, 0x00, 0x00, 0x00, 0x0A};
        System.out.println("CRC " + Integer.toHexString(modbus(frame, frame.length)) + ", from " + compiler());
        try {
            modbus(frame, 100);
        } catch (IllegalArgumentException refusal) {
            System.out.println(refusal);
        }
    }
}
