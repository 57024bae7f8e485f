package barebean.internal;

import java.security.MessageDigest;

/** SHA-256 and SHA-1 of FIPS 180-4, and MD5 of RFC 1321, which pad and chain 64-byte blocks alike. */
public final class BlockDigest extends StandardDigest {
    /** An algorithm is known by the number of words in its state. */
    static final int MD5 = 4;
    static final int SHA_1 = 5;
    static final int SHA_256 = 8;

    private static final int[] SHORT_START = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
    /** The fractions of the square and cube roots of the first primes. */
    private static final int[] SQUARE_ROOTS = {
        0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    private static final int[] CUBE_ROOTS = {
        0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
        0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
        0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
        0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
        0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
        0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
        0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
        0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};
    /** The fractions of the sines of 1 to 64. */
    private static final int[] SINES = {
        0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
        0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
        0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
        0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
        0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
        0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
        0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
        0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};
    private static final String MD5_ROTATIONS = "\7\14\21\26\5\11\16\24\4\13\20\27\6\12\17\25";

    private int[] state;
    private int[] block = new int[16];
    private long length;

    BlockDigest(String name, int words) {
        super(name);
        state = new int[words];
        engineReset();
    }

    public static MessageDigest md5() {
        return new BlockDigest("MD5", MD5);
    }

    @Override
    protected int engineGetDigestLength() {
        return 4 * state.length;
    }

    @Override
    protected void engineReset() {
        for (int i = 0; i < state.length; i++) {
            state[i] = state.length == SHA_256 ? SQUARE_ROOTS[i] : SHORT_START[i];
        }
        length = 0;
    }

    @Override
    protected void engineUpdate(byte value) {
        int at = (int) length++ & 63;
        int word = block[at >> 2];
        block[at >> 2] = state.length == MD5 ? word >>> 8 | value << 24 : word << 8 | value & 0xff;
        if (at == 63) {
            int[] mixed = state.length == SHA_256 ? mixSha256() : state.length == SHA_1 ? mixSha1() : mixMd5();
            for (int i = 0; i < state.length; i++) {
                state[i] += mixed[i];
            }
        }
    }

    @Override
    protected byte[] engineDigest() {
        long bits = 8 * length;
        int flip = state.length == MD5 ? 0 : 7;
        engineUpdate((byte) 0x80);
        while ((length & 63) != 56) {
            engineUpdate((byte) 0);
        }
        for (int i = 0; i < 8; i++) {
            engineUpdate((byte) (bits >> 8 * (i ^ flip)));
        }
        byte[] digest = new byte[4 * state.length];
        for (int i = 0; i < digest.length; i++) {
            digest[i] = (byte) (state[i / 4] >> 8 * (i ^ flip));
        }
        engineReset();
        return digest;
    }

    @Override
    public Object clone() throws CloneNotSupportedException {
        BlockDigest copy = (BlockDigest) super.clone();
        copy.state = state.clone();
        copy.block = block.clone();
        return copy;
    }

    private int[] mixSha256() {
        int[] w = block;
        int[] v = state.clone();
        for (int i = 0; i < 64; i++) {
            if (i >= 16) {
                int x = w[i + 1 & 15];
                int y = w[i + 14 & 15];
                w[i & 15] += w[i + 9 & 15] + (x >>> 7 ^ x << 25 ^ x >>> 18 ^ x << 14 ^ x >>> 3)
                        + (y >>> 17 ^ y << 15 ^ y >>> 19 ^ y << 13 ^ y >>> 10);
            }
            // The eight variables stay where they are, and their names move round by one each time.
            int a = v[-i & 7];
            int b = v[1 - i & 7];
            int e = v[4 - i & 7];
            int sum = v[7 - i & 7] + (e >>> 6 ^ e << 26 ^ e >>> 11 ^ e << 21 ^ e >>> 25 ^ e << 7)
                    + (e & v[5 - i & 7] ^ ~e & v[6 - i & 7]) + CUBE_ROOTS[i] + w[i & 15];
            v[3 - i & 7] += sum;
            v[7 - i & 7] = sum + (a >>> 2 ^ a << 30 ^ a >>> 13 ^ a << 19 ^ a >>> 22 ^ a << 10)
                    + (a & b | (a | b) & v[2 - i & 7]);
        }
        return v;
    }

    private int[] mixSha1() {
        int[] w = block;
        int a = state[0];
        int b = state[1];
        int c = state[2];
        int d = state[3];
        int e = state[4];
        for (int i = 0; i < 80; i++) {
            if (i >= 16) {
                w[i & 15] = Integer.rotateLeft(w[i + 13 & 15] ^ w[i + 8 & 15] ^ w[i + 2 & 15] ^ w[i & 15], 1);
            }
            int sum = Integer.rotateLeft(a, 5) + e + w[i & 15];
            sum += switch (i / 20) {
                case 0 -> (b & c | ~b & d) + 0x5a827999;
                case 1 -> (b ^ c ^ d) + 0x6ed9eba1;
                case 2 -> (b & c | (b | c) & d) + 0x8f1bbcdc;
                default -> (b ^ c ^ d) + 0xca62c1d6;
            };
            e = d;
            d = c;
            c = Integer.rotateLeft(b, 30);
            b = a;
            a = sum;
        }
        return new int[] {a, b, c, d, e};
    }

    private int[] mixMd5() {
        int a = state[0];
        int b = state[1];
        int c = state[2];
        int d = state[3];
        for (int i = 0; i < 64; i++) {
            int sum = a + SINES[i];
            sum += switch (i >> 4) {
                case 0 -> (b & c | ~b & d) + block[i];
                case 1 -> (d & b | ~d & c) + block[5 * i + 1 & 15];
                case 2 -> (b ^ c ^ d) + block[3 * i + 5 & 15];
                default -> (c ^ (b | ~d)) + block[7 * i & 15];
            };
            a = d;
            d = c;
            c = b;
            b += Integer.rotateLeft(sum, MD5_ROTATIONS.charAt(i >> 4 << 2 | i & 3));
        }
        return new int[] {a, b, c, d};
    }
}
