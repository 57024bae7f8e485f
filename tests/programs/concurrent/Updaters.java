// test: skip stress
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.concurrent.atomic.DoubleAccumulator;

/** Atomic changes to fields, and values kept by class. */
public class Updaters {
    private volatile int count;
    private volatile long total;
    private volatile String state = "idle";
    int plain;

    public static void main(String[] args) throws Exception {
        Updaters target = new Updaters();
        AtomicIntegerFieldUpdater<Updaters> count = AtomicIntegerFieldUpdater.newUpdater(Updaters.class, "count");
        AtomicLongFieldUpdater<Updaters> total = AtomicLongFieldUpdater.newUpdater(Updaters.class, "total");
        Runnable work = () -> {
            for (int i = 0; i < 300; i++) {
                total.addAndGet(target, count.incrementAndGet(target));
            }
        };
        Thread other = new Thread(work);
        other.start();
        work.run();
        other.join();
        var state = AtomicReferenceFieldUpdater.newUpdater(Updaters.class, String.class, "state");
        System.out.println(
                target.count + " " + target.total + " " + state.compareAndSet(target, new String("idle"), "wrong"));
        System.out.println(state.getAndSet(target, "busy") + " " + target.state);
        for (String name : new String[] {"plain", "absent"}) {
            try {
                AtomicIntegerFieldUpdater.newUpdater(Updaters.class, name);
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
        ClassValue<String> names = new ClassValue<>() {
            @Override
            protected String computeValue(Class<?> type) {
                return type.getName() + target.plain++;
            }
        };
        System.out.println(names.get(String.class) + names.get(int.class) + names.get(String.class));
        DoubleAccumulator most = new DoubleAccumulator(Math::max, 1);
        most.accumulate(2.5);
        System.out.println(most.getThenReset() + " " + most + " " + TimeUnit.of(TimeUnit.DAYS.toChronoUnit()));
    }
}
