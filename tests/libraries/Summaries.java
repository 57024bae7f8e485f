// test: jars hdrhistogram.jar t-digest.jar
import com.tdunning.math.stats.TDigest;
import java.nio.ByteBuffer;
import org.HdrHistogram.DoubleHistogram;
import org.HdrHistogram.Histogram;

/** Quantiles from HdrHistogram and t-digest. */
public class Summaries {
    public static void main(String[] args) throws Exception {
        Histogram whole = new Histogram(2);
        DoubleHistogram real = new DoubleHistogram(2);
        TDigest digest = TDigest.createTreeDigest(100);
        for (int i = 1; i <= 60; i++) {
            whole.recordValue(i * i);
            real.recordValue(i / 4.0);
            digest.add(i * 7 % 61);
        }
        ByteBuffer buffer = ByteBuffer.allocate(whole.getNeededByteBufferCapacity());
        whole.encodeIntoCompressedByteBuffer(buffer);
        Histogram.decodeFromCompressedByteBuffer(buffer.flip(), 0).outputPercentileDistribution(System.out, 1, 1.0);
        System.out.println(real.getValueAtPercentile(90) + " " + digest.quantile(0.5));
    }
}
