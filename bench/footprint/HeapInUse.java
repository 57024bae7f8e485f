/** A Hello that also prints how much of the heap the VM's own objects and the main thread's stack take. */
public class HeapInUse {
    public static void main(String[] args) {
        System.out.println("Hello from Java on a Cortex-M");
        Runtime runtime = Runtime.getRuntime();
        System.gc();
        long used = runtime.totalMemory() - runtime.freeMemory();
        System.out.println(used);
    }
}
