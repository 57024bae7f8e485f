package java.security;

import barebean.internal.BlockDigest;
import barebean.internal.WideDigest;
import java.nio.ByteBuffer;

/** The algorithms are SHA-512, SHA-384, SHA-256, SHA-1 and MD5. There are no providers. */
public abstract class MessageDigest extends MessageDigestSpi {
    private final String algorithm;

    protected MessageDigest(String algorithm) {
        this.algorithm = algorithm;
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        MessageDigest digest = BlockDigest.named(algorithm);
        digest = digest != null ? digest : WideDigest.named(algorithm);
        if (digest == null) {
            throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        }
        return digest;
    }

    /** Takes a time that depends only on the length of the first array. */
    public static boolean isEqual(byte[] a, byte[] b) {
        if (a == null || b == null || b.length == 0) {
            return a == b || a != null && b != null && a.length == 0;
        }
        int difference = a.length ^ b.length;
        for (int i = 0; i < a.length; i++) {
            difference |= a[i] ^ b[i & i - b.length >> 31];
        }
        return difference == 0;
    }

    public void update(byte value) {
        engineUpdate(value);
    }

    public void update(byte[] bytes) {
        engineUpdate(bytes, 0, bytes.length);
    }

    public void update(byte[] bytes, int offset, int length) {
        if (bytes == null || bytes.length - offset < length) {
            throw new IllegalArgumentException(bytes == null ? "No input buffer given" : "Input buffer too short");
        }
        engineUpdate(bytes, offset, length);
    }

    public final void update(ByteBuffer buffer) {
        while (buffer.hasRemaining()) {
            engineUpdate(buffer.get());
        }
    }

    public byte[] digest() {
        return engineDigest();
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public int digest(byte[] target, int offset, int length) throws DigestException {
        if (target.length - offset < length) {
            throw new IllegalArgumentException("Output buffer too small for specified offset and length");
        }
        if (length < getDigestLength()) {
            throw new DigestException(
                    "Length must be at least " + getDigestLength() + " for " + standardName() + "digests");
        }
        byte[] digest = engineDigest();
        System.arraycopy(digest, 0, target, offset, digest.length);
        return digest.length;
    }

    private String standardName() {
        int length = getDigestLength();
        return length == 16 ? "MD5" : length == 20 ? "SHA-1" : "SHA-" + 8 * length;
    }

    public void reset() {
        engineReset();
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final int getDigestLength() {
        return engineGetDigestLength();
    }
}
