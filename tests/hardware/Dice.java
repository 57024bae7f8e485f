import barebean.Board;
import barebean.HardwareException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Prints a line from each unseeded generator. With an argument, it does so again after a reset. */
public class Dice {
    public static void main(String[] args) {
        long start = System.nanoTime();
        UUID id = UUID.randomUUID();
        System.out.println("nanos " + (System.nanoTime() - start));
        System.out.println("UUID " + id);
        System.out.println("Random " + new Random().nextLong());
        System.out.println("Math " + Double.doubleToLongBits(Math.random()));
        System.out.println("ThreadLocalRandom " + ThreadLocalRandom.current().nextLong());
        System.out.println("SplittableRandom " + new SplittableRandom().nextLong());
        List<Character> letters = new ArrayList<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            letters.add(letter);
        }
        Collections.shuffle(letters);
        System.out.println("shuffle " + letters);
        try {
            System.out.println("SecureRandom " + new SecureRandom().nextLong());
        } catch (HardwareException e) {
            System.out.println("SecureRandom " + e.reason());
        }
        if (args.length > 0 && Board.resetCause() == Board.ResetCause.POWER_ON) {
            Board.reset();
        }
    }
}
