import barebean.Watchdog;

/** Depends on a watchdog. */
public class Dog {
    public static void main(String[] args) throws InterruptedException {
        Watchdog dog = Watchdog.start(3000);
        System.out.println("<" + args[0] + ">");
        while (true) {
            dog.feed();
            Thread.sleep(20);
        }
    }
}
