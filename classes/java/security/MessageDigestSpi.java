package java.security;

import java.nio.ByteBuffer;

public abstract class MessageDigestSpi {
    public MessageDigestSpi() {}

    protected int engineGetDigestLength() {
        return 0;
    }

    protected abstract void engineUpdate(byte value);

    protected abstract void engineUpdate(byte[] bytes, int offset, int length);

    protected void engineUpdate(ByteBuffer buffer) {
        byte[] chunk = new byte[Math.min(buffer.remaining(), 128)];
        while (buffer.hasRemaining()) {
            int count = Math.min(buffer.remaining(), chunk.length);
            buffer.get(chunk, 0, count);
            engineUpdate(chunk, 0, count);
        }
    }

    protected abstract byte[] engineDigest();

    protected int engineDigest(byte[] target, int offset, int length) throws DigestException {
        byte[] digest = engineDigest();
        if (length < digest.length) {
            throw new DigestException("partial digests not returned");
        }
        if (target.length - offset < digest.length) {
            throw new DigestException("insufficient space in the output buffer to store the digest");
        }
        System.arraycopy(digest, 0, target, offset, digest.length);
        return digest.length;
    }

    protected abstract void engineReset();

    @Override
    public Object clone() throws CloneNotSupportedException {
        return super.clone();
    }
}
