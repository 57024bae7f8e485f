package java.security;

import barebean.HardwareRandom;
import barebean.internal.BlockDigest;
import barebean.internal.Guard;
import barebean.internal.Seeds;
import java.util.Random;

/**
 * Hashes noise with SHA-256: the host's on an emulated board, and the chip's on a real one. On a real board with no
 * noise source, asking for bytes throws.
 */
@SuppressWarnings("serial")
public class SecureRandom extends Random {
    private static final int STATE_SIZE = 32;

    /** Null until the noise is first needed. */
    private byte[] state;
    /** Seeds add to the noise, and never replace it. */
    private MessageDigest digest;

    public SecureRandom() {
        super(0);
    }

    public SecureRandom(byte[] seed) {
        this();
        setSeed(seed);
    }

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
        return new SecureRandom();
    }

    private MessageDigest digest() {
        if (digest == null) {
            digest = BlockDigest.named("SHA-256");
        }
        return digest;
    }

    public synchronized void setSeed(byte[] seed) {
        digest().update(seed);
    }

    @Override
    public synchronized void setSeed(long seed) {
        for (; seed != 0; seed >>>= 8) {
            digest().update((byte) seed);
        }
    }

    public byte[] generateSeed(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("numBytes cannot be negative");
        }
        Guard.check("random", "");
        byte[] seed = new byte[count];
        if (!Seeds.fromHost(seed)) {
            HardwareRandom.nextBytes(seed);
        }
        return seed;
    }

    @Override
    public synchronized void nextBytes(byte[] bytes) {
        if (state == null) {
            state = generateSeed(2 * STATE_SIZE);
        }
        for (int done = 0; done < bytes.length; done += STATE_SIZE) {
            // The state moves on after each block, so it never reveals earlier output.
            byte[] key = digest().digest(state);
            state = derive(key, 0);
            System.arraycopy(derive(key, 1), 0, bytes, done, Math.min(STATE_SIZE, bytes.length - done));
        }
    }

    private byte[] derive(byte[] key, int purpose) {
        digest.update((byte) purpose);
        return digest.digest(key);
    }

    @Override
    protected final int next(int bits) {
        byte[] bytes = new byte[4];
        nextBytes(bytes);
        return (bytes[0] << 24 | (bytes[1] & 0xff) << 16 | (bytes[2] & 0xff) << 8 | bytes[3] & 0xff) >>> 32 - bits;
    }
}
