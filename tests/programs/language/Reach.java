// test: heap 10k
// test: boards microbit:aot

/** More values than Thumb-1 has registers for, and offsets and branches beyond what its instructions reach. */
public class Reach {
    static class Near {
        long a0, a1, a2, a3, a4, a5;
    }

    static class Middle extends Near {
        byte small;
        short half;
        long b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11;
    }

    static class Far extends Middle {
        byte smaller;
        char unit;
        int word;
        long c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15, c16, c17, c18, c19, c20, c21, c22,
                c23, c24, c25, c26, c27, c28, c29, c30, c31, c32, c33, c34, c35, c36, c37, c38, c39, c40, c41, c42,
                c43;
    }

    static class Farthest extends Far {
        byte last;
        short lastHalf;
        int lastWord;
        Object held;
    }

    static Object garbage;

    static String fields(Farthest f, int rounds) {
        for (int i = 0; i < rounds; i++) {
            f.small += 100 + i;
            f.half -= f.small * 300;
            f.smaller ^= f.half;
            f.unit += f.smaller;
            f.word += f.unit;
            f.last -= f.word;
            f.lastHalf += f.last * 257;
            f.lastWord ^= f.lastHalf;
            f.c43 += f.lastWord;
            f.held = i % 2 == 0 ? f : null;
            garbage = new int[i];
        }
        return f.small + " " + f.half + " " + f.smaller + " " + (int) f.unit + " " + f.word + " " + f.last + " "
                + f.lastHalf + " " + f.lastWord + " " + f.c43 + " " + (f.held == f);
    }

    /** Its loop keeps references in every register that outlasts a call, while callees that do so too move them. */
    static int nested(int depth, int[] a, int[] b, int[] c, int[] d, int[] e, int[] f) {
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            garbage = new byte[700];
            sum += depth > 0 ? nested(depth - 1, b, c, d, e, f, new int[] {sum, i, depth}) : 12 / a[i];
            sum = sum * 3 + a[i] - b[i] + (c[i] ^ d[i]) + e[i] * f[i];
        }
        return sum;
    }

    /** The same, when the callees' frames are thrown away. */
    static int catching(int[] a, int[] b, int[] c, int[] d, int[] e, int[] f, int limit) {
        int sum = 0;
        for (int i = 0; i < limit; i++) {
            try {
                sum += nested(i, a, b, c, d, e, f);
            } catch (ArithmeticException zero) {
                sum -= 1000;
            }
            sum += a[i % 3] + b[1] + c[2] + d[0] + e[1] + f[2];
        }
        return sum;
    }

    static int steady(int[] a, int[] b, int low, int high, int step, int bias, Object mark, Object[] marks) {
        int sum = 0, count = 0;
        for (int i = low; i < high; i += step) {
            sum += a[i] * b[high - i] + bias + (i + low);
            count += marks[i & 1] == mark ? step : high + 300;
        }
        return sum * 31 + count;
    }

    static int scramble(int x) {
        garbage = new long[x & 63];
        return x * 0x9E3779B1 >>> 3;
    }

    /** All of these outlast calls, so the frame has more than 64 words. */
    static int frame(int p, int q, int r, int s, int t, Object u) {
        int v0 = scramble(p), v1 = scramble(v0), v2 = scramble(v1), v3 = scramble(v2), v4 = scramble(v3),
                v5 = scramble(v4), v6 = scramble(v5), v7 = scramble(v6), v8 = scramble(v7), v9 = scramble(v8),
                v10 = scramble(v9), v11 = scramble(v10), v12 = scramble(v11), v13 = scramble(v12),
                v14 = scramble(v13), v15 = scramble(v14), v16 = scramble(v15), v17 = scramble(v16),
                v18 = scramble(v17), v19 = scramble(v18), v20 = scramble(v19), v21 = scramble(v20),
                v22 = scramble(v21), v23 = scramble(v22), v24 = scramble(v23), v25 = scramble(v24),
                v26 = scramble(v25), v27 = scramble(v26), v28 = scramble(v27), v29 = scramble(v28),
                v30 = scramble(v29), v31 = scramble(v30), v32 = scramble(v31), v33 = scramble(v32),
                v34 = scramble(v33), v35 = scramble(v34), v36 = scramble(v35), v37 = scramble(v36),
                v38 = scramble(v37), v39 = scramble(v38), v40 = scramble(v39), v41 = scramble(v40),
                v42 = scramble(v41), v43 = scramble(v42), v44 = scramble(v43), v45 = scramble(v44),
                v46 = scramble(v45), v47 = scramble(v46), v48 = scramble(v47), v49 = scramble(v48),
                v50 = scramble(v49), v51 = scramble(v50), v52 = scramble(v51), v53 = scramble(v52),
                v54 = scramble(v53), v55 = scramble(v54), v56 = scramble(v55), v57 = scramble(v56),
                v58 = scramble(v57), v59 = scramble(v58), v60 = scramble(v59), v61 = scramble(v60),
                v62 = scramble(v61), v63 = scramble(v62), v64 = scramble(v63), v65 = scramble(v64),
                v66 = scramble(v65), v67 = scramble(v66), v68 = scramble(v67), v69 = scramble(v68);
        for (int i = 0; i < q; i++) {
            int first = v0;
            v0 = v1; v1 = v2; v2 = v3; v3 = v4; v4 = v5; v5 = v6; v6 = v7; v7 = v8; v8 = v9;
            v9 = v10; v10 = v11; v11 = v12; v12 = v13; v13 = v14; v14 = v15; v15 = v16; v16 = v17; v17 = v18;
            v18 = v19; v19 = v20; v20 = v21; v21 = v22; v22 = v23; v23 = v24; v24 = v25; v25 = v26; v26 = v27;
            v27 = v28; v28 = v29; v29 = v30; v30 = v31; v31 = v32; v32 = v33; v33 = v34; v34 = v35; v35 = v36;
            v36 = v37; v37 = v38; v38 = v39; v39 = v40; v40 = v41; v41 = v42; v42 = v43; v43 = v44; v44 = v45;
            v45 = v46; v46 = v47; v47 = v48; v48 = v49; v49 = v50; v50 = v51; v51 = v52; v52 = v53; v53 = v54;
            v54 = v55; v55 = v56; v56 = v57; v57 = v58; v58 = v59; v59 = v60; v60 = v61; v61 = v62; v62 = v63;
            v63 = v64; v64 = v65; v65 = v66; v66 = v67; v67 = v68; v68 = v69;
            v69 = first + r;
        }
        return v0 + v1 - v2 ^ v3 + v4 - v5 ^ v6 + v7 - v8 ^ v9 + v10 - v11 ^ v12 + v13 - v14 ^ v15 + v16 - v17 ^ v18 +
                v19 - v20 ^ v21 + v22 - v23 ^ v24 + v25 - v26 ^ v27 + v28 - v29 ^ v30 + v31 - v32 ^ v33 + v34 - v35 ^
                v36 + v37 - v38 ^ v39 + v40 - v41 ^ v42 + v43 - v44 ^ v45 + v46 - v47 ^ v48 + v49 - v50 ^ v51 + v52 -
                v53 ^ v54 + v55 - v56 ^ v57 + v58 - v59 ^ v60 + v61 - v62 ^ v63 + v64 - v65 ^ v66 + v67 - v68 ^ v69 +
                s * t + u.hashCode();
    }

    /** Each test may find the flags set by the instruction before it, or by one that was skipped. */
    static int flags(int x, int y, long z) {
        int bits = x - y < 0 ? 1 : 0;
        int least = Math.min(x, 0), chosen = x < y ? 0 : y;
        bits |= chosen == 0 ? 2 : 0;
        bits |= least < 0 ? 4 : 0;
        if (x + y >= 0) bits += 8;
        if ((x & 0x100) != 0) bits += 16;
        if ((x & -256) == 0) bits += 32;
        if ((y & 0x7FF) != 0) bits += 64;
        if (x > -7) bits += 128;
        if (y == -1) bits += 256;
        if (z - 255 < x) bits += 512;
        if (z + -200 >= 255) bits += 1024;
        return bits;
    }

    public static void main(String[] arguments) {
        System.out.println(fields(new Farthest(), 91));
        int[] ones = {1, 2, 3}, zero = {4, 0, 5};
        System.out.println(nested(3, ones, ones.clone(), ones.clone(), ones.clone(), new int[] {7, 8, 9}, zero));
        System.out.println(catching(ones, zero, ones.clone(), zero.clone(), new int[] {7, 8, 9}, ones, 5));
        int[] squares = new int[90];
        for (int i = 0; i < squares.length; i++) squares[i] = i * i;
        for (int step = 1; step < 4; step++) {
            System.out.println(steady(squares, squares.clone(), step, 86 + step, step, -step, ones,
                    new Object[] {ones, zero}));
            System.out.println(frame(step, 40 * step, 3, 4, step + 5, "u" + step));
        }
        int[] edges = {Integer.MIN_VALUE, -257, -8, -7, -1, 0, 1, 255, 256, 455, 2048, Integer.MAX_VALUE};
        for (int x : edges) {
            int hash = 0;
            for (int y : edges) hash = hash * 31 + flags(x, y, y) * 7 + flags(y, x, (long) x * y);
            System.out.println(hash);
        }
    }
}
