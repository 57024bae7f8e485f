package java.security;

import barebean.internal.StandardDigest;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The algorithms are SHA-512, SHA-384, SHA-256, SHA-1 and MD5. There are no providers. */
public abstract class MessageDigest extends MessageDigestSpi {
    private final String algorithm;
    private boolean inProgress;

    protected MessageDigest(String algorithm) {
        this.algorithm = algorithm;
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        MessageDigest digest = StandardDigest.named(Objects.requireNonNull(algorithm, "null algorithm name"));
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
        inProgress = true;
    }

    public void update(byte[] bytes) {
        engineUpdate(bytes, 0, bytes.length);
        inProgress = true;
    }

    public void update(byte[] bytes, int offset, int length) {
        if (bytes == null || bytes.length - offset < length) {
            throw new IllegalArgumentException(bytes == null ? "No input buffer given" : "Input buffer too short");
        }
        engineUpdate(bytes, offset, length);
        inProgress = true;
    }

    public final void update(ByteBuffer buffer) {
        engineUpdate(Objects.requireNonNull(buffer));
        inProgress = true;
    }

    public byte[] digest() {
        byte[] digest = engineDigest();
        inProgress = false;
        return digest;
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public int digest(byte[] target, int offset, int length) throws DigestException {
        if (target == null || target.length - offset < length) {
            throw new IllegalArgumentException(
                    target == null ? "No output buffer given" : "Output buffer too small for specified offset and length");
        }
        int count = engineDigest(target, offset, length);
        inProgress = false;
        return count;
    }

    public void reset() {
        engineReset();
        inProgress = false;
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final int getDigestLength() {
        return engineGetDigestLength();
    }

    /** The built-in algorithms name the provider that has them on OpenJDK. */
    @Override
    public String toString() {
        return algorithm + " Message Digest from " + (this instanceof StandardDigest ? "SUN" : "(no provider)")
                + (inProgress ? ", <in progress>\n" : ", <initialized>\n");
    }
}
