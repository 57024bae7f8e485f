/** A Hello that also prints when main began, and when its greeting had been written. */
public class Startup {
    public static void main(String[] args) {
        long entered = System.nanoTime();
        System.out.println("Hello from Java on a Cortex-M");
        long greeted = System.nanoTime();
        System.out.println(entered);
        System.out.println(greeted);
    }
}
