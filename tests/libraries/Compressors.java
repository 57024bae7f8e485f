// test: jars xz.jar jbzip2.jar compress-lzf.jar lz4-java.jar
// test: keep net.jpountz.lz4.LZ4*JavaSafe*
import com.ning.compress.lzf.LZFDecoder;
import com.ning.compress.lzf.LZFEncoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;
import net.jpountz.lz4.LZ4Factory;
import org.itadaki.bzip2.BZip2InputStream;
import org.itadaki.bzip2.BZip2OutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

/** Round trips through XZ, bzip2, LZF and LZ4. */
public class Compressors {
    static final byte[] DATA = "temperature=21.5;pressure=1013;".repeat(40).getBytes();

    static void report(byte[] packed, byte[] unpacked) {
        System.out.println(packed.length + " " + Arrays.hashCode(packed) + " " + Arrays.equals(DATA, unpacked));
    }

    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        LZMA2Options options = new LZMA2Options(0);
        options.setDictSize(4096);
        try (OutputStream out = new XZOutputStream(bytes, options)) {
            out.write(DATA);
        }
        report(bytes.toByteArray(), new XZInputStream(new ByteArrayInputStream(bytes.toByteArray())).readAllBytes());
        bytes.reset();
        try (OutputStream out = new BZip2OutputStream(bytes, 1)) {
            out.write(DATA);
        }
        report(bytes.toByteArray(),
                new BZip2InputStream(new ByteArrayInputStream(bytes.toByteArray()), false).readAllBytes());
        byte[] packed = LZFEncoder.safeEncode(DATA);
        report(packed, LZFDecoder.safeDecode(packed));
        packed = LZ4Factory.safeInstance().fastCompressor().compress(DATA);
        report(packed, LZ4Factory.safeInstance().safeDecompressor().decompress(packed, DATA.length));
    }
}
