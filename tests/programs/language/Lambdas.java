// test: boards lm3s6965evb@38k

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** Lambdas and method references: captures, each kind of target, and each adaptation of arguments and results. */
public class Lambdas {
    interface Marker {}

    interface General<T> {
        T convert(T value);
    }

    interface Textual {
        String convert(String value);
    }

    interface Bridged extends General<String>, Textual {}

    interface Widening {
        double apply(byte a, char b, int c, long d, float e);
    }

    interface Greeter {
        String name();

        default Supplier<String> greeting() {
            return () -> "hello " + name() + punctuation();
        }

        private String punctuation() {
            return "!";
        }
    }

    static class Base {
        String describe() {
            return "base";
        }
    }

    static class Derived extends Base {
        private final String label;

        Derived() {
            this(() -> "default");
        }

        private Derived(Supplier<String> label) {
            this.label = label.get();
        }

        @Override
        String describe() {
            Supplier<String> inherited = super::describe;
            Supplier<String> own = this::label;
            return own.get() + " from " + inherited.get();
        }

        private String label() {
            return label;
        }
    }

    static double sum(long a, int b, float c, double d, double e) {
        return a + b + c + d + e;
    }

    static long twice(long value) {
        return 2 * value;
    }

    static int count(Object... values) {
        return values.length;
    }

    @SuppressWarnings("unchecked")
    static <T> T pretend(Object value) {
        return (T) value;
    }

    static Runnable constant() {
        return () -> {};
    }

    static Supplier<String> capture(boolean z, byte b, char c, short s, int i, long j, float f, double d, int[] a) {
        return () -> z + " " + b + c + s + " " + i + " " + j + " " + f + " " + d + " " + a[0]++;
    }

    static void attempt(Supplier<Object> action) {
        try {
            System.out.println(action.get());
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void targets() {
        Supplier<Base> create = Derived::new;
        Function<Supplier<String>, Derived> createPrivately = Derived::new;
        Function<Base, String> virtual = Base::describe;
        ToIntFunction<CharSequence> ofInterface = CharSequence::length;
        Supplier<String> bound = "bound"::toUpperCase;
        IntFunction<long[][]> array = long[][]::new;
        UnaryOperator<int[]> copy = int[]::clone;
        BiFunction<String, Integer, Integer> variable = Lambdas::count;
        Function<Greeter, String> ofObject = Greeter::toString;
        Greeter greeter = () -> "you";
        System.out.println(virtual.apply(create.get()) + ", " + createPrivately.apply(bound).describe());
        System.out.println(ofInterface.applyAsInt(new StringBuilder("four")) + " " + array.apply(3).length + " "
                + copy.apply(new int[] {8})[0] + " " + variable.apply("a", 1) + " " + greeter.greeting().get() + " "
                + ofObject.apply(greeter).startsWith("Lambdas$$Lambda"));
    }

    static void adaptations() {
        Widening widening = Lambdas::sum;
        Function<Integer, Long> unboxWidenBox = Lambdas::twice;
        Function<Character, Object> fromLetter = Lambdas::twice;
        IntToDoubleFunction widenResult = Lambdas::twice;
        ToLongFunction<String> unboxResult = Integer::valueOf;
        Consumer<Long> dropWide = Lambdas::twice;
        IntFunction<String> boxArgument = java.util.Objects::toString;
        ToIntFunction<Object> castResult = Lambdas::pretend;
        Predicate<Boolean> not = value -> !value;
        BinaryOperator<Double> larger = Math::max;
        LongSupplier length = "text"::length;
        DoubleSupplier boxed = Float.valueOf(1.5f)::floatValue;
        dropWide.accept(1L);
        System.out.println(widening.apply((byte) -1, 'a', 16777217, 1L << 40, 0.5f) + " " + unboxWidenBox.apply(-4) + " "
                + fromLetter.apply('a') + " " + widenResult.applyAsDouble(Integer.MAX_VALUE) + " "
                + unboxResult.applyAsLong("-12") + " " + boxArgument.apply(300) + " " + castResult.applyAsInt(7) + " "
                + not.test(false) + " " + larger.apply(1.0, 2.0) + " " + length.getAsLong() + " " + boxed.getAsDouble());
        attempt(() -> unboxWidenBox.apply(null));
        attempt(() -> castResult.applyAsInt("text"));
        attempt(() -> Lambdas.<Function<Object, Object>>pretend(unboxWidenBox).apply("text"));
        attempt(() -> (Supplier<String>) Lambdas.<String>pretend(null)::trim);
    }

    public static void main(String[] arguments) {
        Supplier<String> all = capture(true, (byte) -2, 'c', (short) -3, 4, 1L << 50, 0.5f, 1e100, new int[1]);
        System.out.println(all.get() + " / " + all.get());
        targets();
        adaptations();
        Bridged bridged = value -> value + "'";
        General<String> general = bridged;
        Textual textual = bridged;
        Object marked = (Runnable & Marker & Serializable) () -> System.out.println("marked");
        ((Runnable) marked).run();
        System.out.println(general.convert("a") + textual.convert("b") + (marked instanceof Marker)
                + (marked instanceof Serializable) + (bridged instanceof Serializable) + (constant() == constant()));
        Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> a * 100 + b * 10 + c;
        IntUnaryOperator[] factorial = new IntUnaryOperator[1];
        factorial[0] = n -> n < 2 ? 1 : n * factorial[0].applyAsInt(n - 1);
        System.out.println(curried.apply(1).apply(2).andThen(n -> -n).applyAsInt(3) + " " + factorial[0].applyAsInt(12));
        Runnable throwing = () -> {
            for (StackTraceElement element : new Throwable().getStackTrace()) System.out.println(element);
        };
        throwing.run();
    }
}
