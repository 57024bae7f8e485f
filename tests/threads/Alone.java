/** The only thread waits for ever. */
public class Alone {
    public static void main(String[] arguments) throws InterruptedException {
        Thread.currentThread().setName("lone \u00e9");
        Alone lock = new Alone();
        synchronized (lock) {
            lock.wait();
        }
    }
}
