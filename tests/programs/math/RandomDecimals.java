// test: skip stress
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;

/** Seeded random BigDecimal arithmetic. The arguments are a seed and a count. */
public class RandomDecimals extends NamedChecks {
    static Random random;

    static {
        showsMessages = false;
    }

    static BigDecimal number() {
        StringBuilder digits = new StringBuilder(random.nextInt(3) == 0 ? "-" : "");
        String alphabet = random.nextBoolean() ? "0123456789" : random.nextBoolean() ? "0005" : "99925";
        for (int count = 1 + random.nextInt(random.nextInt(4) == 0 ? 24 : 4); count > 0; count--) {
            digits.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        return new BigDecimal(digits + "e" + (random.nextInt(5) == 0 ? random.nextInt(60) - 30 : random.nextInt(8) - 5));
    }

    static void operate(BigDecimal a, BigDecimal b, MathContext context, int n) {
        RoundingMode mode = context.getRoundingMode();
        show("pair", () -> new Object[] {a, b, context, n, a.toPlainString(), a.toEngineeringString(), a.precision()});
        show("exact", () -> new Object[] {a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.stripTrailingZeros(),
            a.movePointLeft(n), a.scaleByPowerOfTen(n), a.ulp(), a.hashCode(), a.longValue(), a.toBigInteger()});
        show("rounded", () -> new Object[] {a.add(b, context), a.multiply(b, context), a.round(context), a.setScale(n, mode)});
        show("divide", () -> a.divide(b));
        show("divide rounded", () -> new Object[] {a.divide(b, n, mode), a.divide(b, context)});
        show("integral", () -> a.divideAndRemainder(b));
        show("integral rounded", () -> a.divideAndRemainder(b, context));
        show("power", () -> a.pow(n, context));
        show("root", () -> a.sqrt(context));
        show("narrow", a::intValueExact);
        show("real", () -> new BigDecimal(a.doubleValue(), MathContext.DECIMAL128) + " " + Float.floatToIntBits(a.floatValue()));
    }

    public static void main(String[] args) {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 80; cases > 0; cases--) {
            MathContext context = new MathContext(random.nextInt(12), RoundingMode.values()[random.nextInt(8)]);
            operate(number(), number(), context, random.nextInt(10) - 3);
        }
        for (String text : new String[] {"", ".", "-.5", "5.", "1.2.3", "1e", "1e+3", "1E-2147483648", "0x1", "0e5", "e5"}) {
            show("parse", () -> new BigDecimal(text).toEngineeringString());
        }
        BigDecimal tiny = new BigDecimal("1e-900000000");
        show("far apart", () -> new Object[] {BigDecimal.ONE.add(tiny, new MathContext(5, RoundingMode.UP)),
            tiny.compareTo(BigDecimal.ONE), tiny.round(MathContext.DECIMAL32), tiny.doubleValue()});
        show("overflow", () -> tiny.pow(3));
        show("context", () -> new MathContext("precision=3 roundingMode=FLOOR") + " " + BigDecimal.valueOf(0.1));
    }
}
