import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.PriorityQueue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Every operation of the four kinds of stream, and when each element is touched. */
public class Pipelines extends NumberedChecks {
    static Stream<String> words() {
        return Stream.of("pear", "fig", "plum", "apple", "fig", "kiwi");
    }

    static <T> Consumer<T> log(String tag) {
        return value -> System.out.print(tag + value + " ");
    }

    static void objects() {
        show(() -> words().filter(w -> w.length() > 3).map(String::toUpperCase).sorted().toList());
        show(() -> words().distinct().sorted(Comparator.comparing(String::length)).skip(1).limit(3).toList());
        show(()
                        -> "" + words().takeWhile(w -> !w.equals("apple")).toList()
                        + words().dropWhile(w -> w.length() < 5).toList());
        show(() -> words().flatMap(w -> w.length() == 3 ? null : Stream.of(w, w.length())).toList());
        show(()
                        -> words().<String>mapMulti((w, out) -> {
                                      out.accept(w);
                                      out.accept("-");
                                  })
                                   .limit(3)
                                   .toList());
        show(()
                        -> words().flatMapToInt(String::chars).sum() + " "
                        + words().flatMapToLong(w -> LongStream.of(1, 2)).sum()
                        + words().flatMapToDouble(w -> DoubleStream.of(0.5)).sum()
                        + words().mapMultiToInt((w, out) -> out.accept(2)).sum()
                        + words().mapMultiToLong((w, out) -> out.accept(2)).sum()
                        + words().mapMultiToDouble((w, out) -> out.accept(2)).sum());
        show(()
                        -> words().reduce("", String::concat) + words().reduce((a, b) -> b)
                        + words().reduce(0, (n, w) -> n + w.length(), Integer::sum)
                        + words().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append));
        show(()
                        -> "" + words().min(Comparator.comparing(String::length))
                        + words().max(Comparator.comparing(String::length)) + words().findFirst()
                        + words().skip(9).findAny() + words().anyMatch(String::isEmpty)
                        + words().allMatch(w -> w.length() > 2) + words().noneMatch("fig" ::equals));
        show(()
                        -> Arrays.toString(words().toArray(String[] ::new))
                        + words().toArray().getClass().getSimpleName());
        show(()
                        -> "" + Stream.iterate(1, x -> x * 2).limit(5).toList()
                        + Stream.iterate(1, x -> x < 30, x -> x * 3).toList()
                        + Stream.generate(() -> 1).limit(2).toList() + Stream.ofNullable(null).count()
                        + Stream.builder().add(1).add(null).build().toList()
                        + Stream.concat(words().limit(1), Stream.empty()).toList());
        show(()
                        -> words().parallel().map(String::length).isParallel() + " "
                        + List.of(1, 2, 3).parallelStream().map(x -> x * x).toList());
    }

    static IntStream ints() {
        return IntStream.of(5, -3, 8, 5, 0, 13);
    }

    static void intOperations() {
        show(()
                        -> Arrays.toString(ints().filter(x -> x != 0)
                                                   .map(x -> x * 3)
                                                   .distinct()
                                                   .sorted()
                                                   .skip(1)
                                                   .limit(3)
                                                   .toArray()));
        show(()
                        -> "" + ints().takeWhile(x -> x != 0).dropWhile(x -> x > 0).boxed().toList()
                        + ints().flatMap(x -> IntStream.of(x, -x))
                                  .limit(5)
                                  .mapToObj(x -> "<" + x + ">")
                                  .toList()
                        + ints().mapMulti((x, out) -> out.accept(x / 2)).sum());
        show(()
                        -> ints().sum() + " " + ints().min() + ints().max() + ints().average()
                        + ints().count() + ints().summaryStatistics() + ints().reduce(1, (a, b) -> a - b)
                        + ints().reduce((a, b) -> a * 2 + b));
        show(()
                        -> "" + IntStream.empty().min() + IntStream.empty().average()
                        + IntStream.empty().findFirst() + IntStream.empty().summaryStatistics());
        show(()
                        -> "" + ints().anyMatch(x -> x > 9) + ints().allMatch(x -> x > -3)
                        + ints().noneMatch(x -> x == 1) + ints().skip(2).findFirst()
                        + ints().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append));
        show(()
                        -> ints().mapToLong(x -> (long) x << 40).sum() + " "
                        + ints().mapToDouble(x -> x / 4.0).sum() + " " + ints().asDoubleStream().max()
                        + words().mapToInt(String::length).sum());
        show(()
                        -> Arrays.toString(
                                IntStream
                                        .concat(IntStream.iterate(1, x -> x < 9, x -> x * 2),
                                                IntStream.concat(IntStream.generate(() -> 7).limit(2),
                                                        IntStream.builder().add(1).add(2).build()))
                                        .toArray()));
        PrimitiveIterator.OfInt each = ints().iterator();
        show(()
                        -> each.nextInt() + " " + each.next()
                        + Spliterators.iterator(ints().spliterator()).nextInt());
        each.forEachRemaining((int x) -> System.out.print(x));
        show(each::nextInt);
        show(()
                        -> StreamSupport
                                   .intStream(
                                           Spliterators.spliteratorUnknownSize(ints().iterator(), 0), false)
                                   .sum()
                        + " " + StreamSupport.intStream(() -> ints().spliterator(), 0, false).sum()
                        + Arrays.stream(ints().toArray(), 1, 3).sum());
    }

    static LongStream longs() {
        return LongStream.of(5, -3, 8, 5, 0, 13);
    }

    static void longOperations() {
        show(()
                        -> Arrays.toString(longs().filter(x -> x != 0)
                                                   .map(x -> x * 3)
                                                   .distinct()
                                                   .sorted()
                                                   .skip(1)
                                                   .limit(3)
                                                   .toArray()));
        show(()
                        -> "" + longs().takeWhile(x -> x != 0).dropWhile(x -> x > 0).boxed().toList()
                        + longs().flatMap(x -> LongStream.of(x, -x))
                                  .limit(5)
                                  .mapToObj(x -> "<" + x + ">")
                                  .toList()
                        + longs().mapMulti((x, out) -> out.accept(x / 2)).sum());
        show(()
                        -> longs().sum() + " " + longs().min() + longs().max() + longs().average()
                        + longs().count() + longs().summaryStatistics() + longs().reduce(1, (a, b) -> a - b)
                        + longs().reduce((a, b) -> a * 2 + b));
        show(()
                        -> "" + LongStream.empty().min() + LongStream.empty().average()
                        + LongStream.empty().findFirst() + LongStream.empty().summaryStatistics());
        show(()
                        -> "" + longs().anyMatch(x -> x > 9) + longs().allMatch(x -> x > -3)
                        + longs().noneMatch(x -> x == 1) + longs().skip(2).findFirst()
                        + longs().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append));
        show(()
                        -> longs().mapToInt(x -> (int) x * 2).sum() + " "
                        + longs().mapToDouble(x -> x / 4.0).sum() + " " + longs().asDoubleStream().max()
                        + words().mapToLong(String::length).sum());
        show(()
                        -> Arrays.toString(
                                LongStream
                                        .concat(LongStream.iterate(1, x -> x < 9, x -> x * 2),
                                                LongStream.concat(LongStream.generate(() -> 7).limit(2),
                                                        LongStream.builder().add(1).add(2).build()))
                                        .toArray()));
        PrimitiveIterator.OfLong each = longs().iterator();
        show(()
                        -> each.nextLong() + " " + each.next()
                        + Spliterators.iterator(longs().spliterator()).nextLong());
        each.forEachRemaining((long x) -> System.out.print(x));
        show(each::nextLong);
        show(()
                        -> StreamSupport
                                   .longStream(
                                           Spliterators.spliteratorUnknownSize(longs().iterator(), 0), false)
                                   .sum()
                        + " " + StreamSupport.longStream(() -> longs().spliterator(), 0, false).sum()
                        + Arrays.stream(longs().toArray(), 1, 3).sum());
    }

    static DoubleStream doubles() {
        return DoubleStream.of(5, -3, 8, 5, 0, 13);
    }

    static void doubleOperations() {
        show(()
                        -> Arrays.toString(doubles()
                                                   .filter(x -> x != 0)
                                                   .map(x -> x * 3)
                                                   .distinct()
                                                   .sorted()
                                                   .skip(1)
                                                   .limit(3)
                                                   .toArray()));
        show(()
                        -> "" + doubles().takeWhile(x -> x != 0).dropWhile(x -> x > 0).boxed().toList()
                        + doubles()
                                  .flatMap(x -> DoubleStream.of(x, -x))
                                  .limit(5)
                                  .mapToObj(x -> "<" + x + ">")
                                  .toList()
                        + doubles().mapMulti((x, out) -> out.accept(x / 2)).sum());
        show(()
                        -> doubles().sum() + " " + doubles().min() + doubles().max() + doubles().average()
                        + doubles().count() + doubles().summaryStatistics()
                        + doubles().reduce(1, (a, b) -> a - b) + doubles().reduce((a, b) -> a * 2 + b));
        show(()
                        -> "" + DoubleStream.empty().min() + DoubleStream.empty().average()
                        + DoubleStream.empty().findFirst() + DoubleStream.empty().summaryStatistics());
        show(()
                        -> "" + doubles().anyMatch(x -> x > 9) + doubles().allMatch(x -> x > -3)
                        + doubles().noneMatch(x -> x == 1) + doubles().skip(2).findFirst()
                        + doubles().collect(
                                StringBuilder::new, StringBuilder::append, StringBuilder::append));
        show(()
                        -> doubles().mapToInt(x -> (int) x * 2).sum() + " "
                        + doubles().mapToLong(x -> (long) x << 40).sum() + " "
                        + words().mapToDouble(String::length).sum());
        show(()
                        -> Arrays.toString(
                                DoubleStream
                                        .concat(DoubleStream.iterate(1, x -> x < 9, x -> x * 2),
                                                DoubleStream.concat(DoubleStream.generate(() -> 7).limit(2),
                                                        DoubleStream.builder().add(1).add(2).build()))
                                        .toArray()));
        PrimitiveIterator.OfDouble each = doubles().iterator();
        show(()
                        -> each.nextDouble() + " " + each.next()
                        + Spliterators.iterator(doubles().spliterator()).nextDouble());
        each.forEachRemaining((double x) -> System.out.print(x));
        show(each::nextDouble);
        show(()
                        -> StreamSupport
                                   .doubleStream(Spliterators.spliteratorUnknownSize(doubles().iterator(), 0),
                                           false)
                                   .sum()
                        + " " + StreamSupport.doubleStream(() -> doubles().spliterator(), 0, false).sum()
                        + Arrays.stream(doubles().toArray(), 1, 3).sum());
    }

    static void edges() {
        show(()
                        -> IntStream.range(5, 5).count() + " "
                        + IntStream.rangeClosed(Integer.MAX_VALUE - 2, Integer.MAX_VALUE).asLongStream().sum()
                        + IntStream.range(0, Integer.MIN_VALUE).count()
                        + LongStream.range(Long.MIN_VALUE, Long.MIN_VALUE).count()
                        + LongStream.rangeClosed(Long.MIN_VALUE, Long.MAX_VALUE).limit(2).sum()
                        + IntStream.of(Integer.MAX_VALUE, 1).sum() + LongStream.range(0, 1L << 40).count());
        show(()
                        -> DoubleStream.generate(() -> 0.1).limit(10).sum() + " "
                        + DoubleStream.of(1e16, 1, 1, 0.3).sum()
                        + DoubleStream.of(Double.POSITIVE_INFINITY, 1, 1).sum()
                        + DoubleStream.of(1, Double.NaN).max()
                        + DoubleStream.of(0.0, -0.0, Double.NaN, -1).sorted().boxed().toList());
        show(() -> words().limit(-1));
        kind(() -> words().map(null));
        kind(() -> Stream.of((Object) null).findFirst());
        Stream<String> used = words();
        used.count();
        show(used::count);
    }

    static void laziness() {
        show(() -> words().peek(log("a")).filter(w -> w.length() == 4).peek(log("b")).limit(2).toList());
        show(() -> words().peek(log("a")).sorted().peek(log("b")).findFirst());
        show(() -> words().peek(log("a")).skip(1).count());
        show(() -> words().peek(log("a")).filter(w -> true).count());
        show(()
                        -> Stream.iterate(1, x -> x + 1)
                                   .peek(log("a"))
                                   .flatMap(x
                                           -> Stream.of(x, x).peek(log("b")).onClose(
                                                   () -> System.out.print("closed ")))
                                   .limit(3)
                                   .toList());
        show(() -> words().peek(log("a")).limit(0).toList());
        List<Integer> list = new ArrayList<>(List.of(1));
        Stream<Integer> late = list.stream();
        list.add(2);
        show(late::toList);
        try (Stream<String> stream =
                        Stream.concat(words().onClose(() -> { throw new IllegalStateException("first"); }),
                                      words())
                                .onClose(() -> { throw new IllegalArgumentException("second"); })) {
            show(stream::count);
        } catch (IllegalStateException e) {
            show(() -> e + Arrays.toString(e.getSuppressed()));
        }
    }

    static void spliterators() {
        Spliterator<Integer> countdown = new Spliterators.AbstractSpliterator<>(3, Spliterator.SIZED) {
            int left = 3;

            public boolean tryAdvance(Consumer<? super Integer> action) {
                if (left > 0) {
                    action.accept(left);
                }
                return left-- > 0;
            }
        };
        show(() -> countdown.characteristics() + " " + StreamSupport.stream(countdown, false).toList());
        for (Collection<Integer> items : List.of(new ArrayList<>(List.of(1, 2)), new HashSet<>(List.of(1, 2)),
                     new LinkedHashSet<>(List.of(1, 2)), new TreeSet<>(List.of(1, 2)),
                     new PriorityQueue<>(List.of(1, 2)))) {
            Spliterator<Integer> each = items.spliterator();
            for (int flag : new int[] {
                         Spliterator.ORDERED, Spliterator.DISTINCT, Spliterator.SORTED, Spliterator.SIZED}) {
                System.out.print(each.hasCharacteristics(flag));
            }
            show(each::getExactSizeIfKnown);
            each.tryAdvance(log("first"));
            each.forEachRemaining(log("rest"));
        }
        Iterable<String> iterable = () -> words().iterator();
        show(() -> StreamSupport.stream(iterable.spliterator(), false).count());
    }

    public static void main(String[] args) {
        objects();
        intOperations();
        longOperations();
        doubleOperations();
        edges();
        laziness();
        spliterators();
    }
}
