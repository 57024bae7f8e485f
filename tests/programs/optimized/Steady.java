/** Values that turn out to be the same in every round of a loop, or the same as another's, only once it is built. */
public class Steady {
    static int[] table = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3, 2, 3, 8, 4};

    static int scaled(int rounds) {
        int step = 5, sum = 0;
        for (int i = 0; i < rounds; i++) {
            sum = sum * 31 + (step * 3 ^ i);
            sum ^= step * 7;
            sum += table[step * 3];
            step = 5;
        }
        return sum;
    }

    static int shifted(int rounds, int seed) {
        int field = 6, sum = 0;
        for (int i = 0; i < rounds; i++) {
            sum += seed + (field << 4);
            sum += seed ^ field >>> 1;
            sum += seed | field << 9;
            sum += (field << 2) - seed;
            sum += table[seed + (field << 1)];
            field = 6;
        }
        return sum;
    }

    static int masked(int rounds, int seed) {
        int none = 0, all = -1, sum = 0;
        for (int i = 0; i < rounds; i++) {
            int value = seed * (i + 77);
            sum = sum * 31 + (value & none) + (value >>> 3 & all) + (value >> (i & none));
            if ((sum & none) != 0) {
                sum += 1000;
            }
            if ((value + 1 & all) == 0) {
                sum += 2000;
            }
            none = 0;
            all = -1;
        }
        return sum;
    }

    static long halves(int rounds, long left, long right, int salt) {
        long sum = 0;
        for (int i = 0; i < rounds; i++) {
            if ((i & 1) == 0) {
                sum += (int) (left + right) ^ salt;
            } else {
                sum ^= left + right;
            }
        }
        return sum;
    }

    static long halvesOfProduct(int rounds, int left, int right) {
        long sum = 0;
        for (int i = 0; i < rounds; i++) {
            if ((i & 1) == 0) {
                sum += (int) ((long) left * right) ^ rounds;
            } else {
                sum ^= (long) left * right;
            }
        }
        return sum;
    }

    static long halvesOfQuotient(int rounds, long left, long right) {
        long sum = (int) (left / 1000) ^ rounds, kept = left;
        for (int i = 0; i < rounds; i++) {
            sum += kept / 1000 + right;
            kept = left;
        }
        return sum;
    }

    static int weight(Object object) {
        return object instanceof String text ? text.length() : 1;
    }

    static int parts(Object object) {
        if (object instanceof Object[] array) {
            int count = array.length, weight = weight(object);
            return count == 0 ? -weight : weight + 100 / count;
        }
        return 0;
    }

    static int fromTheLeast(int[] values, int end) {
        int sum = 0;
        for (int i = Integer.MIN_VALUE; i < end; i++) {
            sum += values[i - 1];
            if (sum != 0) {
                throw new IllegalStateException("read beyond the array");
            }
        }
        return sum;
    }

    static int afterTheGreatest(int[] values, int last, int end) {
        int sum = 0;
        if (last >= 0) {
            for (int i = last + 1; i < end; i++) {
                sum += values[i - 1];
                if (sum != 0) {
                    throw new IllegalStateException("read beyond the array");
                }
            }
        }
        return sum;
    }

    public static void main(String[] args) {
        for (int round = 0; round < 2; round++) {
            int rounds = 4 + round + args.length;
            System.out.println(scaled(rounds) + " " + shifted(rounds, round + 1) + " " + masked(rounds, -rounds));
            System.out.println(halves(rounds, 0x123456789abL * rounds, 0x77777777777L << round, rounds));
            System.out.println(halvesOfProduct(rounds, 123456789 * rounds, -987654321 + round));
            System.out.println(halvesOfQuotient(rounds, 0x123456789abcdefL * rounds, round));
            for (Object object : new Object[] {new String[round], new Object[rounds], "text"}) {
                System.out.println(parts(object) + " " + weight(object));
            }
            try {
                System.out.println(fromTheLeast(table, rounds));
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
            try {
                System.out.println(afterTheGreatest(table, Integer.MAX_VALUE - args.length, rounds));
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
