package java.lang;

import barebean.vm.Leaf;
import java.math.BigDecimal;
import java.util.Random;

/** The C library computes the natives. This class is not final only so that StrictMath can inherit it all. */
public class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;
    private static Random random;

    Math() {}

    @Leaf
    public static native double sin(double value);

    @Leaf
    public static native double cos(double value);

    @Leaf
    public static native double tan(double value);

    @Leaf
    public static native double asin(double value);

    @Leaf
    public static native double acos(double value);

    @Leaf
    public static native double atan(double value);

    @Leaf
    public static native double sinh(double value);

    @Leaf
    public static native double cosh(double value);

    @Leaf
    public static native double tanh(double value);

    @Leaf
    public static native double exp(double value);

    @Leaf
    public static native double expm1(double value);

    @Leaf
    public static native double log(double value);

    @Leaf
    public static native double log10(double value);

    @Leaf
    public static native double log1p(double value);

    @Leaf
    public static native double sqrt(double value);

    @Leaf
    public static native double cbrt(double value);

    @Leaf
    public static native double ceil(double value);

    @Leaf
    public static native double floor(double value);

    @Leaf
    public static native double rint(double value);

    @Leaf
    public static native double atan2(double y, double x);

    @Leaf
    public static native double hypot(double x, double y);

    @Leaf
    public static native double pow(double base, double exponent);

    @Leaf
    public static native double IEEEremainder(double dividend, double divisor);

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static double random() {
        if (random == null) {
            random = new Random();
        }
        return random.nextDouble();
    }

    public static int round(float value) {
        int whole = (int) value;
        float rest = value - whole;
        return rest >= 0.5f && whole < Integer.MAX_VALUE    ? whole + 1
                : rest < -0.5f && whole > Integer.MIN_VALUE ? whole - 1
                                                            : whole;
    }

    public static long round(double value) {
        long whole = (long) value;
        double rest = value - whole;
        return rest >= 0.5 && whole < Long.MAX_VALUE    ? whole + 1
                : rest < -0.5 && whole > Long.MIN_VALUE ? whole - 1
                                                        : whole;
    }

    public static int abs(int value) {
        return value < 0 ? -value : value;
    }

    public static int max(int left, int right) {
        return left >= right ? left : right;
    }

    public static int min(int left, int right) {
        return left <= right ? left : right;
    }

    public static int clamp(long value, int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return (int) min(max, max(value, min));
    }

    public static int absExact(int value) {
        if (value == Integer.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        }
        return abs(value);
    }

    public static int addExact(int left, int right) {
        int sum = left + right;
        if (sum < left != right < 0) {
            throw overflow("integer");
        }
        return sum;
    }

    public static int subtractExact(int left, int right) {
        int difference = left - right;
        if (difference<left != right> 0) {
            throw overflow("integer");
        }
        return difference;
    }

    public static int divideExact(int dividend, int divisor) {
        return divisor == -1 ? negateExact(dividend) : dividend / divisor;
    }

    public static int incrementExact(int value) {
        return addExact(value, 1);
    }

    public static int decrementExact(int value) {
        return addExact(value, -1);
    }

    public static int negateExact(int value) {
        return subtractExact(0, value);
    }

    public static int floorDiv(int dividend, int divisor) {
        int quotient = dividend / divisor;
        return (dividend ^ divisor) < 0 && quotient * divisor != dividend ? quotient - 1 : quotient;
    }

    public static int floorMod(int dividend, int divisor) {
        int rest = dividend % divisor;
        return rest != 0 && (rest ^ divisor) < 0 ? rest + divisor : rest;
    }

    public static int ceilDiv(int dividend, int divisor) {
        return floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
    }

    public static int ceilMod(int dividend, int divisor) {
        return dividend - ceilDiv(dividend, divisor) * divisor;
    }

    public static long abs(long value) {
        return value < 0 ? -value : value;
    }

    public static long max(long left, long right) {
        return left >= right ? left : right;
    }

    public static long min(long left, long right) {
        return left <= right ? left : right;
    }

    public static long clamp(long value, long min, long max) {
        if (min > max) {
            throw new IllegalArgumentException(min + " > " + max);
        }
        return min(max, max(value, min));
    }

    public static long absExact(long value) {
        if (value == Long.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        }
        return abs(value);
    }

    public static long addExact(long left, long right) {
        long sum = left + right;
        if (sum < left != right < 0) {
            throw overflow("long");
        }
        return sum;
    }

    public static long subtractExact(long left, long right) {
        long difference = left - right;
        if (difference<left != right> 0) {
            throw overflow("long");
        }
        return difference;
    }

    public static long divideExact(long dividend, long divisor) {
        return divisor == -1 ? negateExact(dividend) : dividend / divisor;
    }

    public static long incrementExact(long value) {
        return addExact(value, 1);
    }

    public static long decrementExact(long value) {
        return addExact(value, -1);
    }

    public static long negateExact(long value) {
        return subtractExact(0, value);
    }

    public static long floorDiv(long dividend, long divisor) {
        long quotient = dividend / divisor;
        return (dividend ^ divisor) < 0 && quotient * divisor != dividend ? quotient - 1 : quotient;
    }

    public static long floorMod(long dividend, long divisor) {
        long rest = dividend % divisor;
        return rest != 0 && (rest ^ divisor) < 0 ? rest + divisor : rest;
    }

    public static long ceilDiv(long dividend, long divisor) {
        return floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
    }

    public static long ceilMod(long dividend, long divisor) {
        return dividend - ceilDiv(dividend, divisor) * divisor;
    }

    public static long floorDiv(long dividend, int divisor) {
        return floorDiv(dividend, (long) divisor);
    }

    public static int floorMod(long dividend, int divisor) {
        return (int) floorMod(dividend, (long) divisor);
    }

    public static long ceilDiv(long dividend, int divisor) {
        return ceilDiv(dividend, (long) divisor);
    }

    public static int ceilMod(long dividend, int divisor) {
        return (int) ceilMod(dividend, (long) divisor);
    }

    public static int toIntExact(long value) {
        if (value != (int) value) {
            throw overflow("integer");
        }
        return (int) value;
    }

    public static int multiplyExact(int left, int right) {
        return toIntExact((long) left * right);
    }

    public static long multiplyExact(long left, int right) {
        return multiplyExact(left, (long) right);
    }

    public static long multiplyExact(long left, long right) {
        long product = left * right;
        if (multiplyHigh(left, right) != product >> 63) {
            throw overflow("long");
        }
        return product;
    }

    public static long multiplyFull(int left, int right) {
        return (long) left * right;
    }

    public static long multiplyHigh(long left, long right) {
        return unsignedMultiplyHigh(left, right) - (left < 0 ? right : 0) - (right < 0 ? left : 0);
    }

    @Leaf
    public static native long unsignedMultiplyHigh(long left, long right);

    public static float abs(float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value) & Integer.MAX_VALUE);
    }

    public static float max(float left, float right) {
        return left > right || left != left || left == right && Float.floatToRawIntBits(left) >= 0 ? left
                                                                                                   : right;
    }

    public static float min(float left, float right) {
        return left < right || left != left || left == right && Float.floatToRawIntBits(left) < 0 ? left
                                                                                                  : right;
    }

    public static float clamp(float value, float min, float max) {
        if (min != min || max != max || Float.compare(min, max) > 0) {
            throw new IllegalArgumentException(min != min ? "min is NaN"
                            : max != max                  ? "max is NaN"
                                                          : min + " > " + max);
        }
        return min(max, max(value, min));
    }

    public static float signum(float value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static float copySign(float magnitude, float sign) {
        return Float.floatToIntBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static int getExponent(float value) {
        return (Float.floatToRawIntBits(value) >> 23 & 0xff) - Float.MAX_EXPONENT;
    }

    public static float ulp(float value) {
        float size = abs(value);
        return size == Float.MAX_VALUE   ? size - nextDown(size)
                : size < Float.MAX_VALUE ? nextUp(size) - size
                                         : size;
    }

    public static float nextUp(float value) {
        if (value == 0) {
            return Float.MIN_VALUE;
        }
        return value <= Float.MAX_VALUE
                ? Float.intBitsToFloat(Float.floatToRawIntBits(value) + (value > 0 ? 1 : -1))
                : value;
    }

    public static float nextDown(float value) {
        return -nextUp(-value);
    }

    public static float nextAfter(float start, double direction) {
        return start < direction     ? nextUp(start)
                : start > direction  ? nextDown(start)
                : start == direction ? (float) direction
                                     : Float.NaN;
    }

    public static double abs(double value) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(value) & Long.MAX_VALUE);
    }

    public static double max(double left, double right) {
        return left > right || left != left || left == right && Double.doubleToRawLongBits(left) >= 0 ? left
                                                                                                      : right;
    }

    public static double min(double left, double right) {
        return left < right || left != left || left == right && Double.doubleToRawLongBits(left) < 0 ? left
                                                                                                     : right;
    }

    public static double clamp(double value, double min, double max) {
        if (min != min || max != max || Double.compare(min, max) > 0) {
            throw new IllegalArgumentException(min != min ? "min is NaN"
                            : max != max                  ? "max is NaN"
                                                          : min + " > " + max);
        }
        return min(max, max(value, min));
    }

    public static double signum(double value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static double copySign(double magnitude, double sign) {
        return Double.doubleToLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static int getExponent(double value) {
        return ((int) (Double.doubleToRawLongBits(value) >> 52) & 0x7ff) - Double.MAX_EXPONENT;
    }

    public static double ulp(double value) {
        double size = abs(value);
        return size == Double.MAX_VALUE   ? size - nextDown(size)
                : size < Double.MAX_VALUE ? nextUp(size) - size
                                          : size;
    }

    public static double nextUp(double value) {
        if (value == 0) {
            return Double.MIN_VALUE;
        }
        return value <= Double.MAX_VALUE
                ? Double.longBitsToDouble(Double.doubleToRawLongBits(value) + (value > 0 ? 1 : -1))
                : value;
    }

    public static double nextDown(double value) {
        return -nextUp(-value);
    }

    public static double nextAfter(double start, double direction) {
        return start < direction     ? nextUp(start)
                : start > direction  ? nextDown(start)
                : start == direction ? direction
                                     : Double.NaN;
    }

    public static float scalb(float value, int exponent) {
        return (float) scale(value, exponent);
    }

    public static double scalb(double value, int exponent) {
        return scale(value, exponent);
    }

    public static double fma(double left, double right, double addend) {
        BigDecimal exact = fuse(left, right, addend);
        return exact != null ? exact.doubleValue() : fuseSpecial(left, right, addend);
    }

    public static float fma(float left, float right, float addend) {
        BigDecimal exact = fuse(left, right, addend);
        return exact != null ? exact.floatValue() : (float) fuseSpecial(left, right, addend);
    }

    /**
     * The exact result, unless some argument is not finite or a factor is zero. The C library rounds twice.
     */
    private static BigDecimal fuse(double left, double right, double addend) {
        boolean ordinary = Double.isFinite(left) && Double.isFinite(right) && Double.isFinite(addend)
                && left != 0 && right != 0;
        return ordinary ? new BigDecimal(left).multiply(new BigDecimal(right)).add(new BigDecimal(addend))
                        : null;
    }

    private static double fuseSpecial(double left, double right, double addend) {
        return Double.isFinite(left) && Double.isFinite(right) && !Double.isFinite(addend)
                ? addend
                : left * right + addend;
    }

    @Leaf
    private static native double scale(double value, int exponent);

    private static ArithmeticException overflow(String type) {
        return new ArithmeticException(type.concat(" overflow"));
    }
}