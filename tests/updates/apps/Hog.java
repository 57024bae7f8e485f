import barebean.DigitalOutput;

/** Takes the LED, threads and all the memory, and lets go of none. */
public class Hog extends Thread {
    static Object[] kept;

    @Override
    public void run() {
        while (true) {
            Thread.yield();
        }
    }

    public static void main(String[] args) {
        System.out.print("free ");
        System.out.println(Runtime.getRuntime().freeMemory());
        DigitalOutput.open("LED").set(true);
        new Hog().start();
        new Hog().start();
        try {
            while (true) {
                kept = new Object[] {kept, new byte[1000]};
            }
        } catch (OutOfMemoryError full) {
            kept[1] = null;
            System.out.println("full");
        }
    }
}
