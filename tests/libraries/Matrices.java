// test: jars jama.jar vecmath.jar colt.jar
import Jama.Matrix;
import cern.colt.matrix.impl.DenseDoubleMatrix2D;
import cern.colt.matrix.linalg.Algebra;
import cern.jet.random.engine.MersenneTwister;
import javax.vecmath.Matrix3d;
import javax.vecmath.Quat4d;

/** Three libraries of linear algebra. */
public class Matrices {
    public static void main(String[] args) throws Exception {
        double[][] rows = {{4, 1, 2}, {1, 3, 0}, {2, 0, 5}};
        Matrix matrix = new Matrix(rows);
        matrix.inverse().print(9, 4);
        System.out.printf("%.9f %d%n", matrix.svd().cond(), matrix.rank());
        Matrix3d rotation = new Matrix3d();
        rotation.set(new Quat4d(1, 2, 3, 4));
        System.out.println(rotation);
        System.out.println(
                new Algebra().inverse(new DenseDoubleMatrix2D(rows)).zSum() + " " + new MersenneTwister(3).nextInt());
    }
}
