package barebean.internal.stream;

/** Kahan summation. */
public final class CompensatedSum {
    public long count;
    private double sum;
    /** How much too large the sum is. */
    private double error;
    /** The uncompensated sum, which is the right one once it is infinite. */
    private double plain;

    public void add(double value) {
        count++;
        plain += value;
        compensate(value);
    }

    public void add(CompensatedSum other) {
        count += other.count;
        plain += other.plain;
        compensate(other.sum);
        compensate(-other.error);
    }

    private void compensate(double value) {
        double corrected = value - error;
        double next = sum + corrected;
        error = next - sum - corrected;
        sum = next;
    }

    public double total() {
        double total = sum - error;
        return Double.isNaN(total) && Double.isInfinite(plain) ? plain : total;
    }

    public double average() {
        return count > 0 ? total() / count : 0;
    }
}
