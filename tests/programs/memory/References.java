// test: heap 64k
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;

/** What the collector keeps, what it clears, and that soft references go before the heap runs out. */
public class References {
    static Object strong;

    static void fillHeap() {
        try {
            for (Object[] chain = null;;) {
                chain = new Object[] {chain, new byte[2000]};
            }
        } catch (OutOfMemoryError e) {
            System.out.println("the heap was full");
        }
    }

    static Reference<Object> cycle() {
        Object[] one = new Object[1];
        one[0] = new Object[] {one};
        return new WeakReference<>(one);
    }

    static Reference<Object> interned() {
        return new WeakReference<>(String.valueOf(987654321).intern());
    }

    public static void main(String[] arguments) throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        strong = new int[] {5};
        Reference<Object> weak = new WeakReference<>(strong, queue);
        Reference<Object> phantom = new PhantomReference<>(strong, queue);
        Reference<Object> soft = new SoftReference<>(strong, queue);
        Reference<Object> ofReference = new WeakReference<>(weak);
        System.gc();
        System.out.println((weak.get() == strong) + " " + phantom.get() + " " + phantom.refersTo(strong));
        strong = null;
        System.gc();
        System.out.println("softly held: " + ((int[]) weak.get())[0] + " " + queue.poll());
        fillHeap();
        System.out.println(weak.get() + " " + soft.get() + " " + (ofReference.get() == weak));
        int queued = 0;
        for (int i = 0; i < 3; i++) {
            Reference<?> next = queue.remove(5000);
            queued |= next == weak ? 1 : next == soft ? 2 : next == phantom ? 4 : 8;
        }
        System.out.println("queued " + queued + " " + queue.poll());
        Reference<Object> ofCycle = cycle();
        Reference<Object> ofInterned = interned();
        System.gc();
        System.out.println(ofCycle.get() + " " + ofInterned.get());
    }
}
