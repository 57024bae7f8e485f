package barebean.internal.net;

/** What NetworkInterface shows of the link, at one moment. */
public final class Attachment {
    /** 0 while the board has none. */
    public final int address;

    public final int mask;
    public final int mtu;
    public final boolean isUp;

    /** Null on a line to one peer. */
    public final byte[] hardwareAddress;

    public Attachment() {
        synchronized (Stack.class) {
            address = Ip.address;
            mask = Ip.mask;
            mtu = Wire.mtu();
            isUp = Wire.isUp;
            hardwareAddress = Wire.address == null ? null : Wire.address.clone();
        }
    }
}
