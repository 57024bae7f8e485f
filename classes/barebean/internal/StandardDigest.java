package barebean.internal;

import java.security.DigestException;
import java.security.MessageDigest;

/** What the built-in digests share: their names, and the checks of arrays. */
public abstract class StandardDigest extends MessageDigest implements Cloneable {
    /** The start of the object identifiers of the SHA-2 family. */
    private static final String SHA_2 = "2.16.840.1.101.3.4.2.";

    StandardDigest(String name) {
        super(name);
    }

    /** Returns null for an unknown algorithm. */
    public static MessageDigest named(String name) {
        if (name.equalsIgnoreCase("MD5")) {
            return new BlockDigest(name, BlockDigest.MD5);
        }
        if (name.equalsIgnoreCase("SHA") || isSha(name, "1", "1.3.14.3.2.26")) {
            return new BlockDigest(name, BlockDigest.SHA_1);
        }
        if (isSha(name, "256", SHA_2 + "1")) {
            return new BlockDigest(name, BlockDigest.SHA_256);
        }
        int size = isSha(name, "384", SHA_2 + "2") ? 48 : isSha(name, "512", SHA_2 + "3") ? 64 : 0;
        return size == 0 ? null : new WideDigest(name, size);
    }

    private static boolean isSha(String name, String number, String identifier) {
        return name.equalsIgnoreCase("SHA-".concat(number)) || name.equalsIgnoreCase("SHA".concat(number))
                || name.equals(identifier) || name.equalsIgnoreCase("OID.".concat(identifier));
    }

    @Override
    protected final void engineUpdate(byte[] bytes, int offset, int count) {
        if (count != 0 && (offset | count) < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        for (int i = 0; i < count; i++) {
            engineUpdate(bytes[offset + i]);
        }
    }

    /** A refusal leaves the digest as it was. */
    @Override
    protected final int engineDigest(byte[] target, int offset, int length) throws DigestException {
        int size = engineGetDigestLength();
        if (length < size) {
            String name = size == 16 ? "MD5" : size == 20 ? "SHA-1" : "SHA-" + 8 * size;
            throw new DigestException("Length must be at least " + size + " for " + name + "digests");
        }
        if (offset < 0 || offset > target.length - length) {
            throw new DigestException("Buffer too short to store digest");
        }
        return super.engineDigest(target, offset, length);
    }
}
