/** Square roots and absolute values, which the linker's compiler gives to an FPU. */
public class Roots {
    static float length(float x, float y) {
        return (float) Math.sqrt(Math.abs(x * x - y));
    }

    static double precise(float x) {
        double root = Math.sqrt(x);
        return root + (float) root + Math.sqrt(x * 0.1);
    }

    public static void main(String[] args) {
        float[] values = {0f, -0f, 2f, -3.5f, 1e-22f, Float.MIN_VALUE, 1.1e19f, Float.POSITIVE_INFINITY, Float.NaN};
        for (float x : values) {
            int hash = 0;
            for (float y : values) {
                hash = hash * 31 + Float.floatToIntBits(length(x, y));
            }
            System.out.println(hash + " " + Double.doubleToLongBits(precise(x)));
        }
    }
}
