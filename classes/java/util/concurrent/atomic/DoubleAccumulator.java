package java.util.concurrent.atomic;

import java.util.function.DoubleBinaryOperator;

@SuppressWarnings("serial")
public class DoubleAccumulator extends Number {
    private final DoubleBinaryOperator function;
    private final double identity;
    private double value;

    public DoubleAccumulator(DoubleBinaryOperator function, double identity) {
        this.function = function;
        this.identity = value = identity;
    }

    public synchronized void accumulate(double operand) {
        value = function.applyAsDouble(value, operand);
    }

    public double get() {
        return value;
    }

    public void reset() {
        getThenReset();
    }

    public synchronized double getThenReset() {
        double result = value;
        value = identity;
        return result;
    }

    public double doubleValue() {
        return value;
    }

    public float floatValue() {
        return (float) value;
    }

    public long longValue() {
        return (long) value;
    }

    public int intValue() {
        return (int) value;
    }

    public String toString() {
        return Double.toString(value);
    }
}
