// test: boards microbit
/** Twenty threads pass a token round a ring, on the smallest board too. */
public class Twenty extends Thread {
    static final int COUNT = 20;
    static final Object LOCK = new Object();
    static int token;
    static int sum;
    final int place;

    Twenty(int place) {
        this.place = place;
    }

    public void run() {
        try {
            for (int lap = 0; lap < 3; lap++) {
                synchronized (LOCK) {
                    while (token % COUNT != place) {
                        LOCK.wait();
                    }
                    sum = sum * 3 + place;
                    token++;
                    LOCK.notifyAll();
                }
            }
        } catch (InterruptedException e) {
            System.exit(2);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread last = null;
        synchronized (LOCK) {
            for (int i = 0; i < COUNT; i++) {
                last = new Twenty(i);
                last.start();
            }
        }
        last.join();
        System.out.println(token);
        System.out.println(sum);
    }
}
