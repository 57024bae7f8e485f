// test: jars apfloat.jar
import org.apfloat.Apfloat;
import org.apfloat.ApfloatMath;
import org.apfloat.Apint;
import org.apfloat.Aprational;

/** Arbitrary precision with Apfloat. */
public class Precise {
    public static void main(String[] args) throws Exception {
        System.out.println(ApfloatMath.sqrt(new Apfloat(2, 50)) + " " + ApfloatMath.pi(40));
        System.out.println(new Aprational(new Apint(6), new Apint(-8)).add(new Aprational("1/3")));
    }
}
