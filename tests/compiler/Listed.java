import java.util.function.IntUnaryOperator;

/** Has something of each kind that a listing shows. */
public class Listed {
    static long total;
    int[] values = new int[8];
    int scale;

    static int sum(int[] values) {
        int sum = 0;
        for (int i = 0; i < values.length; i++)
            sum += values[i] * -1000003;
        return sum;
    }

    static int dense(int key) {
        switch (key) {
        case -1: return 11;
        case 0: return 22;
        case 1: return 33;
        case 2: return 5;
        default: return -44;
        }
    }

    static int sparse(int key) {
        switch (key) {
        case -70000: return 55;
        case 900: return 66;
        default: return 77;
        }
    }

    static String guarded(Object object, int divisor) {
        try {
            total += 100 / divisor;
            System.out.println("say \"é\"\n");
            return object.toString();
        } catch (ArithmeticException e) {
            return (String) object;
        }
    }

    int at(int index) {
        return values[index];
    }

    int scaled(IntUnaryOperator operator, int count) {
        int result = 0;
        for (int i = 0; i < count; i++)
            result += at(i) * scale + scale;
        return operator.applyAsInt(result);
    }

    static void unused() {
        total = 0;
    }

    public static void main(String[] args) {
        Listed listed = new Listed();
        listed.scale = args.length;
        System.out.println(sum(listed.values) + dense(args.length) + sparse(args.length));
        System.out.println(guarded("text", args.length) + listed.scaled(x -> x + 1, 8));
    }
}
