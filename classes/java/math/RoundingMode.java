package java.math;

public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    public static RoundingMode valueOf(int mode) {
        if (mode < 0 || mode > UNNECESSARY.ordinal()) {
            throw new IllegalArgumentException("argument out of range");
        }
        return values()[mode];
    }

    /** Whether an inexact quotient moves away from zero; half compares the lost fraction with one half. */
    boolean increments(int sign, int half, boolean odd) {
        BigInteger.require(this != UNNECESSARY, "Rounding necessary");
        if (ordinal() < HALF_UP.ordinal()) {
            return this == UP || this == (sign > 0 ? CEILING : FLOOR);
        }
        return half > 0 || half == 0 && (this == HALF_UP || this == HALF_EVEN && odd);
    }
}
