// test: jars commons-math3.jar
import java.util.Arrays;
import org.apache.commons.math3.analysis.integration.SimpsonIntegrator;
import org.apache.commons.math3.analysis.interpolation.SplineInterpolator;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.complex.Complex;
import org.apache.commons.math3.complex.ComplexFormat;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.fitting.PolynomialCurveFitter;
import org.apache.commons.math3.fitting.WeightedObservedPoints;
import org.apache.commons.math3.fraction.BigFraction;
import org.apache.commons.math3.fraction.Fraction;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.primes.Primes;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.apache.commons.math3.util.FastMath;
import org.apache.commons.math3.util.Precision;

/** Algebra, statistics, calculus and random numbers from Commons Math. */
public class CommonsMath {
    public static void main(String[] args) throws Exception {
        RealMatrix matrix = MatrixUtils.createRealMatrix(new double[][] {{4, 1, 2}, {1, 3, 0}, {2, 0, 5}});
        System.out.println(new LUDecomposition(matrix).getSolver().getInverse());
        System.out.println(Arrays.toString(new EigenDecomposition(matrix).getRealEigenvalues()));
        double[] samples = {1, 4, 2, 8, 5, 7, 3, 9};
        System.out.println(new DescriptiveStatistics(samples));
        SimpleRegression line = new SimpleRegression();
        WeightedObservedPoints points = new WeightedObservedPoints();
        for (int i = 0; i < samples.length; i++) {
            line.addData(i, samples[i]);
            points.add(i, samples[i]);
        }
        System.out.println(
                line.getSlope() + " " + Arrays.toString(PolynomialCurveFitter.create(2).fit(points.toList())));
        Complex[] spectrum =
                new FastFourierTransformer(DftNormalization.STANDARD).transform(samples, TransformType.FORWARD);
        System.out.println(spectrum[1] + " " + new ComplexFormat().format(spectrum[3]) + " "
                + new ComplexFormat().parse("1.5 - 2i"));
        System.out.println(new BrentSolver().solve(100, x -> x * x * x - 2, 0, 2));
        System.out.println(new SimpsonIntegrator().integrate(10000, FastMath::sin, 0, 3));
        System.out.println(
                new SplineInterpolator().interpolate(new double[] {0, 1, 2}, new double[] {0, 3, 1}).value(1.5));
        System.out.println(
                new NormalDistribution(0, 2).cumulativeProbability(1) + " " + new MersenneTwister(7).nextLong());
        System.out.println(
                new Fraction(0.375).add(2) + " " + new BigFraction(2, 3).pow(70) + " " + Primes.primeFactors(360360));
        System.out.println(Precision.round(Math.PI, 3) + " " + CombinatoricsUtils.binomialCoefficient(50, 20));
        System.out.println(new Vector3D(1, 2, 3).crossProduct(Vector3D.PLUS_K));
        try {
            matrix.getEntry(1234, 0);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
