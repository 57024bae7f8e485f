// test: jars commons-compress.jar
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Compressed streams and a tar archive with Commons Compress. */
public class CommonsCompress {
    public static void main(String[] args) throws Exception {
        byte[] data = "temperature=21.5;pressure=1013;".repeat(20).getBytes();
        CompressorStreamFactory factory = new CompressorStreamFactory();
        for (String kind : new String[] {"bzip2", "snappy-framed", "lz4-block", "gz", "deflate"}) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream out = kind.equals("bzip2") ? new BZip2CompressorOutputStream(bytes, 1)
                                                         : factory.createCompressorOutputStream(kind, bytes)) {
                out.write(data);
            }
            InputStream in = factory.createCompressorInputStream(kind, new ByteArrayInputStream(bytes.toByteArray()));
            System.out.println(kind + " " + (bytes.size() < 200) + " " + Arrays.equals(data, in.readAllBytes()));
        }
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(archive)) {
            TarArchiveEntry entry = new TarArchiveEntry("logs/today.txt");
            entry.setSize(data.length);
            entry.setModTime(1_700_000_000_000L);
            out.putArchiveEntry(entry);
            out.write(data);
            out.closeArchiveEntry();
        }
        TarArchiveInputStream in = new TarArchiveInputStream(new ByteArrayInputStream(archive.toByteArray()));
        System.out.println(archive.size() + " " + in.getNextTarEntry().getName() + " " + in.readAllBytes().length);
    }
}
