package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.stream.CompensatedSum;
import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
    private final CompensatedSum sum = new CompensatedSum();
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public DoubleSummaryStatistics() {}

    public DoubleSummaryStatistics(long count, double min, double max, double sum) {
        Checks.argument(count >= 0, "Negative count value");
        if (count > 0) {
            Checks.argument(!(min > max), "Minimum greater than maximum");
            Checks.argument(Double.isNaN(min) == Double.isNaN(max) && Double.isNaN(min) == Double.isNaN(sum),
                    "Some, not all, of the minimum, maximum, or sum is NaN");
            this.sum.add(sum);
            this.sum.count = count;
            this.min = min;
            this.max = max;
        }
    }

    public void accept(double value) {
        sum.add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        sum.add(other.sum);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getCount() {
        return sum.count;
    }

    public final double getSum() {
        return sum.total();
    }

    public final double getMin() {
        return min;
    }

    public final double getMax() {
        return max;
    }

    public final double getAverage() {
        return sum.average();
    }

    public String toString() {
        return String.format("%s{count=%d, sum=%f, min=%f, average=%f, max=%f}", getClass().getSimpleName(),
                getCount(), getSum(), min, getAverage(), max);
    }
}
