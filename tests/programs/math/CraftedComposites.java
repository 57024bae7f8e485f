import java.math.BigInteger;
import java.util.Random;

// test: skip stress
/**
 * Composites that pass the most rounds of Miller-Rabin, and primes that must pass the Lucas test after them.
 */
public class CraftedComposites {
    public static void main(String[] args) {
        // With p = 3 modulo 4 and 2p - 1 prime too, a quarter of all bases vouch for p (2p - 1).
        BigInteger p = new BigInteger(
                "231584178474632390847141970017375815706539969331281128078915168015826259289411");
        BigInteger q = p.shiftLeft(1).subtract(BigInteger.ONE);
        System.out.println(p.isProbablePrime(100) + " " + q.isProbablePrime(100) + " "
                + p.multiply(q).isProbablePrime(100));
        System.out.println(p.multiply(p).isProbablePrime(100));

        Random random = new Random(5);
        for (int bits = 14; bits < 100; bits += 5) {
            System.out.println(new BigInteger(bits, random).nextProbablePrime());
        }
    }
}
