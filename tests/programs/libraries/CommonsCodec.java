// test: jars commons-codec.jar
// test: skip stress
import java.nio.charset.StandardCharsets;
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.binary.StringUtils;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.codec.digest.PureJavaCrc32;
import org.apache.commons.codec.digest.XXHash32;

/** Encodings and hashes from Apache Commons Codec. */
public class CommonsCodec {
    public static void main(String[] args) throws Exception {
        byte[] data = "The quick brown fox jumps over the lazy dog".getBytes(StandardCharsets.UTF_8);
        String b64 = Base64.encodeBase64String(data);
        System.out.println("base64 " + b64);
        System.out.println("back " + StringUtils.newStringUtf8(Base64.decodeBase64(b64)));
        System.out.println("base32 " + new Base32().encodeAsString(data));
        String hex = Hex.encodeHexString(data);
        System.out.println("hex " + hex + " " + Hex.decodeHex(hex).length);
        PureJavaCrc32 crc = new PureJavaCrc32();
        crc.update(data, 0, data.length);
        System.out.println("crc32 " + Long.toHexString(crc.getValue()));
        XXHash32 xx = new XXHash32();
        xx.update(data, 0, data.length);
        System.out.println("xxh32 " + Long.toHexString(xx.getValue()));
        long[] m = MurmurHash3.hash128x64(data);
        System.out.println("murmur3 " + Long.toHexString(m[0]) + " " + Long.toHexString(m[1]));
        try {
            Hex.decodeHex("0g");
        } catch (org.apache.commons.codec.DecoderException e) {
            System.out.println("rejected " + e.getMessage());
        }
    }
}
