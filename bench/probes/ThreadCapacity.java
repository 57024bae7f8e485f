// bench: --board microbit -Xint -Dimage=open
// bench: --board microbit --sealed -Dimage=sealed
/** How many threads fit the microbit, when each one wakes every millisecond to count. */
public class ThreadCapacity extends Thread {
    private static int running;
    private static volatile boolean isFull;

    @Override
    public void run() {
        try {
            Thread.sleep(1);
            running++;
            while (!isFull) {
                Thread.sleep(1);
            }
        } catch (InterruptedException | OutOfMemoryError e) {
            isFull = true;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        try {
            while (!isFull) {
                new ThreadCapacity().start();
                Thread.sleep(2);
            }
        } catch (OutOfMemoryError e) {
            isFull = true;
        }
        Thread.sleep(10);
        System.out.println("Threads on the microbit, " + System.getProperty("image") + " | " + running + " | >= 20");
    }
}
