import barebean.Board;
import barebean.Watchdog;

/** Resets itself, then lets the watchdog do it if the argument says so. */
public class Resets {
    public static void main(String[] args) throws InterruptedException {
        System.out.println(Board.resetCause());
        if (Board.resetCause() == Board.ResetCause.POWER_ON) {
            Board.reset();
        } else if (Board.resetCause() == Board.ResetCause.SOFTWARE && args.length > 0) {
            Watchdog watchdog = Watchdog.start(1000);
            Attempt.show("second start", () -> Watchdog.start(1000));
            for (int i = 0; i < 5; i++) {
                Thread.sleep(900);
                watchdog.feed();
            }
            Thread.sleep(950);
            System.out.println("fed in time");
            Thread.sleep(100);
            System.out.println("survived without food");
        }
    }
}
