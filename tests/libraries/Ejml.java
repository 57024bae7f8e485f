// test: jars ejml-core.jar ejml-ddense.jar ejml-simple.jar ejml-fdense.jar ejml-dsparse.jar ejml-fsparse.jar
// test: jars ejml-zdense.jar ejml-cdense.jar
import org.ejml.simple.SimpleMatrix;

/** Inverts, multiplies and prints a matrix with EJML. */
public class Ejml {
    public static void main(String[] args) {
        SimpleMatrix matrix = new SimpleMatrix(new double[][] {{4, 1, 2}, {1, 3, 0}, {2, 0, 5}});
        System.out.println(matrix.invert().mult(matrix.transpose().scale(2)).trace());
        System.out.println(matrix);
    }
}
