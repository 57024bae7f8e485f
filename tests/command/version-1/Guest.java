import java.util.concurrent.atomic.LongAdder;

public class Guest implements Runnable {
    @Override
    public void run() {
        LongAdder adder = new LongAdder();
        adder.add(42);
        System.out.println(adder.sum());
    }
}
