import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicMarkableReference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;

/** The values that the atomics and TimeUnit compute. */
public class Atomics {
    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    public static void main(String[] args) {
        AtomicInteger i = new AtomicInteger(5);
        show(i.getAndIncrement(), i.incrementAndGet(), i.getAndDecrement(), i.decrementAndGet(),
                i.getAndAdd(3), i.addAndGet(-1), i.compareAndSet(1, 2), i.compareAndSet(7, 2), i.getAndSet(9),
                i.compareAndExchange(9, 4), i.getAndUpdate(x -> x * 2), i.updateAndGet(x -> x + 1),
                i.getAndAccumulate(3, (a, b) -> a - b), i.accumulateAndGet(2, (a, b) -> a / b), i,
                i.doubleValue());
        AtomicLong l = new AtomicLong(1L << 32);
        show(l.getAndIncrement(), l.decrementAndGet(), l.getAndAdd(3), l.compareAndSet(3, 0),
                l.updateAndGet(x -> x * 2), l.accumulateAndGet(2, Math::min), l.intValue(), l);
        AtomicBoolean b = new AtomicBoolean();
        show(b.getAndSet(true), b.compareAndSet(false, true), b.compareAndExchange(true, false), b);
        AtomicReference<String> r = new AtomicReference<>("a");
        show(r.compareAndSet(new String("a"), "b"), r.compareAndSet("a", "b"), r.getAndUpdate(s -> s + s),
                r.accumulateAndGet("c", String::concat), r);
        AtomicIntegerArray is = new AtomicIntegerArray(new int[] {1, 2});
        AtomicLongArray ls = new AtomicLongArray(2);
        AtomicReferenceArray<Object> rs = new AtomicReferenceArray<>(new String[] {"x", null});
        show(is.incrementAndGet(1), is.getAndAccumulate(0, 5, Integer::sum), is, ls.addAndGet(1, 7),
                ls.compareAndSet(0, 0, 3), ls, rs.getAndSet(0, 1), rs.updateAndGet(1, String::valueOf), rs,
                rs.length());
        LongAdder adder = new LongAdder();
        adder.add(5);
        adder.decrement();
        DoubleAdder real = new DoubleAdder();
        real.add(0.5);
        LongAccumulator most = new LongAccumulator(Math::max, -1);
        most.accumulate(8);
        most.accumulate(3);
        show(adder.sumThenReset(), adder, real, most.getThenReset(), most);
        AtomicStampedReference<String> stamped = new AtomicStampedReference<>("a", 1);
        AtomicMarkableReference<String> marked = new AtomicMarkableReference<>("a", false);
        show(stamped.compareAndSet("a", "b", 0, 2), stamped.compareAndSet("a", "b", 1, 2), stamped.getStamp(),
                stamped.getReference(), marked.attemptMark("a", true), marked.isMarked());
        for (TimeUnit unit : TimeUnit.values()) {
            show(unit, unit.toNanos(200_000), unit.toMicros(-7), unit.toMillis(Long.MIN_VALUE),
                    unit.toSeconds(90), unit.toMinutes(1L << 60), unit.toHours(25), unit.toDays(-49),
                    unit.convert(Duration.ofMillis(-90_500)),
                    unit.convert(Duration.ofSeconds(Long.MAX_VALUE, 5)));
        }
        ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>(Map.of(1, 10, 2, 20));
        Set<Integer> keys = ConcurrentHashMap.newKeySet();
        show(keys.add(1), keys.add(1), map.keySet(7).add(3), map.mappingCount(),
                map.search(1, (k, v) -> v == 20 ? k : null), map.reduceValues(1, Integer::sum),
                Collections.list(map.keys()), map);
        Set<Integer> seen = new TreeSet<>();
        for (int key : map.keySet()) {
            if (key < 4 && !seen.add(key)) {
                throw new AssertionError("seen twice");
            }
            for (int j = 0; key < 4 && j < 30; j++) {
                map.put(100 * key + j, 0);
            }
        }
        show(seen, map.size());
    }
}
