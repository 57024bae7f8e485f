// test: skip stress
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;

/** Seeded random printing, parsing and bit operations of the boxes. The arguments are a seed and a count. */
public class Numbers {
    static Random random;

    static void show(String name, Supplier<Object> call) {
        try {
            System.out.println(name + " " + Arrays.deepToString(new Object[] {call.get()}));
        } catch (RuntimeException e) {
            System.out.println(name + " " + e);
        }
    }

    static void integers(long a, long b, int radix) {
        int x = (int) a;
        int y = (int) b;
        show("print",
                ()
                        -> new Object[] {a, x, Long.toString(a, radix), Long.toUnsignedString(a, radix),
                                Integer.toString(x, radix), Integer.toUnsignedString(x, radix), Long.toHexString(a),
                                Integer.toOctalString(x)});
        show("parse",
                ()
                        -> new Object[] {Long.parseLong(Long.toString(a, radix), radix),
                                Long.parseUnsignedLong(Long.toUnsignedString(a, radix), radix),
                                Integer.parseInt(Long.toString(a, radix), radix)});
        show("bits",
                ()
                        -> new long[] {Long.bitCount(a), Long.reverse(a), Long.reverseBytes(a), Long.highestOneBit(a),
                                Long.numberOfLeadingZeros(a), Long.numberOfTrailingZeros(a), Long.rotateLeft(a, y),
                                Long.hashCode(a), Long.compareUnsigned(a, b), Long.signum(a), Integer.reverse(x),
                                Integer.reverseBytes(x), Integer.bitCount(x), Integer.highestOneBit(x),
                                Integer.rotateRight(x, y), Short.reverseBytes((short) x),
                                Short.compareUnsigned((short) x, (short) y), Byte.compareUnsigned((byte) x, (byte) y)});
        show("divide", () -> new long[] {Long.divideUnsigned(a, b), Long.remainderUnsigned(a, b), Math.floorDiv(a, b),
            Math.floorMod(a, b), Integer.divideUnsigned(x, y), Integer.remainderUnsigned(x, y), Math.floorMod(x, y)});
        show("exact", () -> new long[] {Math.multiplyHigh(a, b), Math.addExact(a, b), Math.subtractExact(x, y)});
        show("product", () -> Math.multiplyExact(a, b));
    }

    /**
     * Before version 19, OpenJDK prints some numbers with more digits than they need. These few digits it gets right.
     */
    static void decimals() {
        String brief =
                (random.nextInt() >> random.nextInt(31)) + "." + random.nextInt(999) + "e" + (random.nextInt(16) - 14);
        show("brief", () -> new Object[] {brief, Double.valueOf(brief), Float.floatToIntBits(Float.parseFloat(brief))});
        double any = Double.longBitsToDouble(random.nextLong() >> random.nextInt(2) * 14);
        float single = Float.intBitsToFloat(random.nextInt());
        show("any", () -> new Object[] {Double.toHexString(any), Float.toHexString(single), Double.hashCode(any),
            Double.valueOf(Double.toString(any)).equals(any), Float.valueOf(Float.toString(single)).equals(single),
            Double.valueOf(Double.toHexString(any)).equals(any), random.nextDouble(), random.nextInt(99999) / 8f});
        double near = Math.scalb(random.nextDouble(), random.nextInt(120) - 60);
        BigDecimal tie = new BigDecimal(near).add(new BigDecimal(Math.ulp(near) / 2));
        show("tie", () -> Double.toHexString(Double.parseDouble(tie.toString())) + " "
                + Double.toHexString(Double.parseDouble(tie.toPlainString() + "001")));
    }

    public static void main(String[] args) {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 40; cases > 0; cases--) {
            integers(random.nextLong() >> random.nextInt(64), random.nextLong() >> random.nextInt(64),
                    2 + random.nextInt(35));
            decimals();
        }
        for (String text : new String[] {"", "-", "+1", "-0", "0x1F", "-#80", "017", "08", "1_0", " 1", "٤٢",
                     "2147483648", "-2147483648", "4294967295", "9223372036854775808", "128", null}) {
            show("int", () -> Integer.valueOf(text));
            show("unsigned", () -> Integer.parseUnsignedInt(text));
            show("long", () -> Long.decode(text));
            show("byte", () -> Byte.valueOf(text));
        }
        for (String text : new String[] {"", ".", "1.", ".5f", " 1e3d\n", "1e", "1.2.3", "-0", "NaN", "-Infinity",
                     "inf", "0x1.8p1", "0x1.8", "4.9e-324", "2.4e-324", "1.7976931348623159e308", "1e-9999999999",
                     "9999999", "1e7", "0.001", "0.00099", "3.4028236e38", "1.17549435e-38", "16777217"}) {
            show("decimal", () -> Double.valueOf(text) + " " + Float.toHexString(Float.valueOf(text)));
        }
        show("boxes",
                ()
                        -> new Object[] {Integer.valueOf(127) == Integer.valueOf(127),
                                Long.valueOf(-128) == Long.valueOf(-128),
                                Character.valueOf('a') == Character.valueOf('a'), Boolean.valueOf("TRUE"),
                                Boolean.hashCode(true), Double.compare(0.0, -0.0),
                                Float.valueOf(Float.NaN).equals(Float.NaN), Float.MIN_VALUE, Double.MAX_VALUE,
                                Double.valueOf(1e20).intValue(), Float.valueOf(300.7f).byteValue(), Integer.TYPE,
                                Void.TYPE});
    }
}
