// test: boards lm3s6965evb microbit:sealed pico:sealed

/** Loops, conditions, switches and the paths through finally blocks. */
public class Control {
    static final StringBuilder trail = new StringBuilder();

    static boolean note(char mark, boolean value) {
        trail.append(mark);
        return value;
    }

    static void show(String what, Object value) {
        System.out.println(what + ": " + value + " " + trail);
        trail.setLength(0);
    }

    static long loops(int count, long far, int[] values) {
        long sum = 0;
        for (int i = 0; i < count; i++) sum += i;
        for (int i = 0; i <= count; i++) sum = sum * 3 + i;
        for (int i = count; i > 0; i--) sum ^= (long) i << i;
        for (int i = count; i != -2; i -= 1) sum += 7;
        for (int i = 0; i < 5; i++) sum += i++;
        for (int i = 32760; i <= 32767; i++) sum++;
        for (int i = Integer.MAX_VALUE - 2; i > 0; i++) sum++;
        for (int i = 0, end = count; i < end; i++) end--;
        for (int i = 0; count > i; i++) sum -= i;
        for (int i = 0; i < values.length - 1; i++) sum += values[i + 1] - values[i];
        for (long i = far; i < far + count; i++) sum += i;
        for (byte i = 125; i > 0; i++) sum += i;
        for (float x = 0; x < count; x += 0.75f) sum++;
        int i = 0;
        do {
            sum += ++i;
        } while (i < count);
        while (i-- > 0) sum <<= 1;
        return sum + i;
    }

    static int labels(int limit) {
        int visits = 0;
        rows:
        for (int row = 0; ; row++) {
            for (int column = 0; column < 6; column++) {
                if (column > row) continue rows;
                if (row * column > limit) break rows;
                if ((row + column) % 3 == 0) continue;
                block: {
                    if (column == 2) break block;
                    visits += 100;
                }
                visits++;
            }
        }
        return visits;
    }

    static int dense(int key) {
        switch (key) {
            case -2: return 10;
            case -1: case 0: return 11;
            case 2: return 12;
            case 3: return 1000;
            default: return -1;
        }
    }

    static int sparse(int key) {
        switch (key) {
            case Integer.MIN_VALUE: return 1;
            case -70000: return 2;
            case -1: return 3;
            case 3: return 4;
            case 255: return 5;
            case 4097: return 6;
            case Integer.MAX_VALUE: return 7;
            default: return 0;
        }
    }

    static int atTheEnds(int key) {
        int high = switch (key) {
            case Integer.MAX_VALUE - 2 -> 1;
            case Integer.MAX_VALUE - 1 -> 2;
            case Integer.MAX_VALUE -> 3;
            default -> 0;
        };
        switch (key) {
            default:
        }
        return high + 10 * switch (key) {
            case Integer.MIN_VALUE -> 1;
            case Integer.MIN_VALUE + 1 -> 2;
            case Integer.MIN_VALUE + 2 -> 3;
            default -> 0;
        };
    }

    @SuppressWarnings("fallthrough")
    static void fallThrough(char key) {
        switch (key) {
            case 'a': trail.append('a');
            default: trail.append('?');
            case 'b': trail.append('b'); break;
            case '\uFFFF': trail.append('z');
        }
    }

    static int byName(String name) {
        return switch (name) {
            case "Aa" -> 1;
            case "BB" -> 2;
            case "", "é€" -> 3;
            default -> {
                try {
                    yield 100 / (name.length() - 2);
                } catch (ArithmeticException e) {
                    yield -1;
                }
            }
        };
    }

    /** A machine whose switch jumps backwards, with a reference live around it. */
    static String machine(int state) {
        String text = "";
        while (true) {
            switch (state) {
                case 0 -> state = 3;
                case 1 -> { return text; }
                case 2 -> state = text.length() > 5 ? 1 : 0;
                default -> { text += state; state = 2; }
            }
        }
    }

    @SuppressWarnings("finally")
    static int leave(int how) {
        int value = 1;
        for (int round = 0; round < 2; round++) {
            try {
                try {
                    if (how == 0) return value;
                    if (how == 1) break;
                    if (how == 2) continue;
                    if (how >= 3) throw new IllegalStateException();
                } finally {
                    value += 10;
                    trail.append('i');
                    if (how == 4) return value;
                    if (how == 5) continue;
                }
            } catch (IllegalStateException e) {
                value += 100;
            } finally {
                trail.append('o');
            }
        }
        return value;
    }

    /** The handler sees each local as it was at the instruction that threw. */
    static String partly(int[] values, int divisor) {
        int step = 0;
        long wide = 0;
        Object last = "none";
        try {
            step = 1;
            wide = values[0];
            last = values.clone();
            step = 10 / divisor;
            last = "late";
            step = values[step];
            wide = values[++step];
        } catch (RuntimeException e) {
            trail.append('!');
        }
        return step + " " + wide + " " + (last instanceof int[] ? "array" : last);
    }

    static long mixed(long a, Object b, int c, double d) {
        return a + (b == null ? 0 : b.toString().length()) * 10 + c * 100 + (long) d * 1000;
    }

    public static void main(String[] arguments) {
        for (int count : new int[] {0, 1, 9}) {
            show("loops", loops(count, 0xFFFFFFFDL, new int[] {4, count, 9}));
        }
        show("labels", labels(11));
        for (int key : new int[] {Integer.MIN_VALUE, Integer.MIN_VALUE + 2, -70000, -3, -2, -1, 0, 1, 2, 3, 4, 255, 4097,
                Integer.MAX_VALUE - 3, Integer.MAX_VALUE}) {
            show("switch " + key, dense(key) + " " + sparse(key) + " " + atTheEnds(key));
        }
        for (char key : "abc\uFFFF".toCharArray()) fallThrough(key);
        show("fall through", "");
        for (String name : new String[] {"Aa", "BB", "C#", "", "é€", "other"}) show("name", byName(name));
        show("machine", machine(0));
        for (int how = -1; how <= 5; how++) show("finally " + how, leave(how));
        show("partly", partly(null, 1));
        for (int divisor : new int[] {0, 1, 5, 10}) show("partly", partly(new int[] {5, 0, 2}, divisor));
        for (int bits = 0; bits < 8; bits++) {
            boolean a = (bits & 1) != 0;
            boolean b = (bits & 2) != 0;
            boolean c = (bits & 4) != 0;
            show("logic", (note('a', a) && note('b', b) || !note('c', c)) + " " + (a ^ b | note('d', c) & a == b));
            Object same = a ? trail : null;
            Object other = b ? trail : c ? null : "text";
            show("references", (same == other) + " " + (same != other) + " " + (same == null) + " " + (other != null));
            show("stacked", mixed(a ? 1L : bits, b ? "xy" : null, c ? bits++ - bits-- : a ? 5 : 6, a != c ? 1.5 : bits));
        }
    }
}
