// test: skip host host-sealed checked
import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/**
 * StrictMath must match bit for bit, and so must the parts of Math that are exact. The host port has another C
 * library. The arguments are a seed and a count.
 */
public class Functions {
    static final double[] SPECIAL = {0, -0.0, 1, -1, 0.5, -0.5, 2.5, -3, 0.49999999999999994, 1e22, 710,
            Double.MIN_VALUE, -Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};
    static long seed = 1;
    static int count = 30;

    static double number(Random random) {
        return Math.scalb(
                random.nextDouble() - 0.3, random.nextInt(4) == 0 ? random.nextInt(140) - 70 : random.nextInt(6));
    }

    static void compare(String name, int arity, DoubleBinaryOperator function) {
        long special = 0;
        for (double x : SPECIAL) {
            for (int i = 0; i < (arity == 1 ? 1 : SPECIAL.length); i++) {
                special = special * 31 + Double.hashCode(function.applyAsDouble(x, SPECIAL[i]));
            }
        }
        for (int exponent = -2; exponent < 66; exponent++) {
            double x = Math.scalb(1.2345678912345678, exponent);
            special = special * 31 + Double.hashCode(function.applyAsDouble(x, 3));
            special = special * 31 + Double.hashCode(function.applyAsDouble(-x, 0.7));
        }
        long ordinary = 0;
        Random random = new Random(seed);
        for (int i = 0; i < count; i++) {
            ordinary = ordinary * 31 + Double.hashCode(function.applyAsDouble(number(random), number(random)));
        }
        System.out.println(name + " " + special + " " + ordinary);
    }

    public static void main(String[] args) {
        if (args.length > 0) {
            seed = Long.parseLong(args[0]);
            count = Integer.parseInt(args[1]);
        }
        compare("sin", 1, (x, y) -> StrictMath.sin(x));
        compare("cos", 1, (x, y) -> StrictMath.cos(x));
        compare("tan", 1, (x, y) -> StrictMath.tan(x));
        compare("asin", 1, (x, y) -> StrictMath.asin(x));
        compare("acos", 1, (x, y) -> StrictMath.acos(x));
        compare("atan", 1, (x, y) -> StrictMath.atan(x));
        compare("sinh", 1, (x, y) -> StrictMath.sinh(x));
        compare("cosh", 1, (x, y) -> StrictMath.cosh(x));
        compare("tanh", 1, (x, y) -> StrictMath.tanh(x));
        compare("exp", 1, (x, y) -> StrictMath.exp(x));
        compare("expm1", 1, (x, y) -> StrictMath.expm1(x));
        compare("log", 1, (x, y) -> StrictMath.log(x));
        compare("log10", 1, (x, y) -> StrictMath.log10(x));
        compare("log1p", 1, (x, y) -> StrictMath.log1p(x));
        compare("sqrt", 1, (x, y) -> StrictMath.sqrt(x));
        compare("cbrt", 1, (x, y) -> StrictMath.cbrt(x));
        compare("atan2", 2, StrictMath::atan2);
        compare("hypot", 2, StrictMath::hypot);
        compare("pow", 2, StrictMath::pow);
        compare("IEEEremainder", 2, StrictMath::IEEEremainder);
        compare("ceil", 1, (x, y) -> Math.ceil(x));
        compare("floor", 1, (x, y) -> Math.floor(x));
        compare("rint", 1, (x, y) -> Math.rint(x));
        compare("round", 1, (x, y) -> Math.round(x));
        compare("abs", 1, (x, y) -> Math.abs(x));
        compare("signum", 1, (x, y) -> Math.signum(x));
        compare("ulp", 1, (x, y) -> Math.ulp(x));
        compare("nextUp", 1, (x, y) -> Math.nextUp(x));
        compare("nextDown", 1, (x, y) -> Math.nextDown(x));
        compare("getExponent", 1, (x, y) -> Math.getExponent(x));
        compare("float round", 1, (x, y) -> Math.round((float) x));
        compare("float ulp", 1, (x, y) -> Math.ulp((float) x));
        compare("float nextUp", 1, (x, y) -> Math.nextUp((float) x));
        compare("float getExponent", 1, (x, y) -> Math.getExponent((float) x));
        compare("max", 2, Math::max);
        compare("min", 2, Math::min);
        compare("nextAfter", 2, Math::nextAfter);
        compare("copySign", 2, StrictMath::copySign);
        compare("angles", 1, (x, y) -> Math.toRadians(x) + Math.toDegrees(x));
        compare("scalb", 2, (x, y) -> Math.scalb(x, (int) y) + Math.scalb((float) x, (int) y));
        compare("fma", 1, (x, y) -> Math.fma(x % 9, 0.1, x % 9 / -10));
        compare("remainder", 2, (x, y) -> x % y);
    }
}
