// test: jars okio.jar kotlin-stdlib.jar
import okio.Buffer;
import okio.BufferedSink;
import okio.ByteString;
import okio.GzipSink;
import okio.GzipSource;
import okio.Okio;

/** Encodings, hashes and gzip with Okio. */
public class OkioBuffers {
    public static void main(String[] args) throws Exception {
        ByteString text = ByteString.encodeUtf8("température");
        System.out.println(text.base64() + " " + text.sha256().hex());
        Buffer packed = new Buffer();
        try (BufferedSink sink = Okio.buffer(new GzipSink(packed))) {
            sink.write(text).writeDecimalLong(-215);
        }
        System.out.println(Okio.buffer(new GzipSource(packed)).readUtf8());
    }
}
