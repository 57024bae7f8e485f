package java.security;

public abstract class MessageDigestSpi {
    public MessageDigestSpi() {}

    protected int engineGetDigestLength() {
        return 0;
    }

    protected abstract void engineUpdate(byte value);

    protected abstract void engineUpdate(byte[] bytes, int offset, int length);

    protected abstract byte[] engineDigest();

    protected abstract void engineReset();

    @Override
    public Object clone() throws CloneNotSupportedException {
        return super.clone();
    }
}
