// test: boards lm3s6965evb microbit:sealed

import java.util.Arrays;

/** Records, enums, sealed classes, boxing, string literals and concatenation. */
public class DataTypes {
    record Empty() {}

    record Everything(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text) {}

    record Pair<A, B>(A first, B second) {}

    record Range(int low, int high) {
        Range {
            if (low > high) throw new IllegalArgumentException(low + " > " + high);
        }
    }

    sealed interface Term permits Literal, Sum, Open {}

    record Literal(long value) implements Term {}

    record Sum(Term left, Term right) implements Term {}

    non-sealed interface Open extends Term {}

    enum Operation {
        ADD("+") {
            @Override
            int apply(int a, int b) {
                return a + b;
            }
        },
        FIRST("<"),
        LAST(">");

        final String sign;

        Operation(String sign) {
            this.sign = sign;
        }

        int apply(int a, int b) {
            return switch (this) {
                case ADD, FIRST -> a;
                case LAST -> b;
            };
        }
    }

    static final String CONSTANT = "con" + "stant" + 1;

    static long evaluate(Term term) {
        if (term instanceof Literal literal) return literal.value();
        return term instanceof Sum sum ? evaluate(sum.left()) + evaluate(sum.right()) : -1;
    }

    static Everything everything(int changed, float f, double d) {
        return new Everything(changed == 0, (byte) (changed == 1 ? 1 : -1), changed == 2 ? 'é' : '€',
                (short) (changed == 3 ? 3 : -3), changed == 4 ? 4 : -4, changed == 5 ? 5 : 5 + (1L << 40), f, d,
                changed == 6 ? null : new String("text"));
    }

    static void records() {
        Everything usual = everything(-1, 0, Double.NaN);
        for (int changed = -1; changed < 9; changed++) {
            Everything other = everything(changed, changed == 7 ? -0f : 0, changed == 8 ? 1 : Double.NaN);
            System.out.println(other + " " + other.hashCode() + " " + other.equals(usual) + " " + usual.equals(other));
        }
        Pair<Empty, Pair<Integer, Range>> nested = new Pair<>(new Empty(), new Pair<>(1000, new Range(1, 2)));
        System.out.println(nested + " " + nested.hashCode() + " " + nested.equals(null) + " " + nested.equals(usual)
                + " " + nested.first().equals(new Empty()) + " " + Range.class.getSuperclass().getName());
        try {
            System.out.println(new Range(2, 1));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(evaluate(new Sum(new Literal(1L << 33), new Sum(new Open() {}, new Literal(5)))));
    }

    static void enums() {
        for (Operation operation : Operation.values()) {
            System.out.println(operation + operation.sign + operation.ordinal() + " " + operation.apply(3, 4) + " "
                    + operation.compareTo(Operation.FIRST) + " " + operation.getClass().getName() + " "
                    + operation.getDeclaringClass().getName() + " " + (Operation.valueOf(operation.name()) == operation));
        }
        Operation.values()[0] = null;
        System.out.println(Arrays.toString(Operation.values()));
        try {
            Operation.valueOf("NONE");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }

    static void concatenation(byte b, short s, char c, int i, long j, float f, double d, Object o, String text) {
        Object shy = new Object() {
            @Override
            public String toString() {
                return null;
            }
        };
        System.out.println(b + s + "|" + b + s + c + i + j + f + d + o + text + shy + (i < 0) + null + 'x' + 1.0f);
        System.out.println("\u0001" + i + "\u0002\u0001" + c + "\0" + j + "é" + f + "€" + d + "\uD83D\uDE00");
        System.out.println(i + (text + (j + "(" + (c + 1) + ")") + (char) (c + 1)) + i++ + i + (text = "new") + text);
        text += c;
        text += d;
        o += text;
        CharSequence sequence = text;
        sequence = sequence + "!";
        System.out.println(o + "" + sequence.length() + ("" + text == text));
    }

    static void identities(String suffix) {
        Integer small = 127;
        Integer sameSmall = 127;
        Character letter = 'a';
        Long counter = 5L;
        counter++;
        counter <<= small;
        letter++;
        System.out.println((small == sameSmall) + " " + counter + letter + (suffix.isEmpty() ? small : 1.0f));
        System.out.println((CONSTANT == "constant1") + " " + ("constant" + suffix == CONSTANT) + " "
                + (("constant" + suffix).intern() == CONSTANT) + " " + (Operation.ADD.sign == "+"));
        System.out.print("""
                a text block\tkeeps "quotes" \
                and joins lines
                """);
        System.out.println(int.class + " " + int[][].class + " " + Term.class + " " + Empty[].class.getName());
    }

    public static void main(String[] arguments) {
        records();
        enums();
        concatenation((byte) -1, (short) -2, 'c', Integer.MIN_VALUE, Long.MIN_VALUE, 1e-3f, 1e7, null, null);
        concatenation((byte) 1, (short) 2, '€', 0, 1L << 40, Float.NaN, -0.0, new Empty(), "text");
        identities("1");
    }
}
