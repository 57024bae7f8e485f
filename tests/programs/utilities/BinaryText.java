// test: skip stress
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Random;

public class BinaryText extends NamedChecks {
    static void base64() {
        Random random = new Random(1);
        for (int length : new int[] {0, 1, 2, 3, 4, 57, 58, 120}) {
            byte[] bytes = new byte[length];
            random.nextBytes(bytes);
            String mime = Base64.getMimeEncoder().encodeToString(bytes);
            String url = Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
            show("base64",
                    ()
                            -> new Object[] {Base64.getEncoder().encodeToString(bytes), mime.replace('\r', '~'), url,
                                    Arrays.equals(Base64.getMimeDecoder().decode(mime), bytes),
                                    Arrays.equals(Base64.getUrlDecoder()
                                                          .wrap(new ByteArrayInputStream(url.getBytes()))
                                                          .readAllBytes(),
                                            bytes)});
        }
        for (String text :
                new String[] {"A", "QQ", "QQ=", "QQ==", "QUI=", "QUJDR", "QQ==QQ", "Q Q", "====", "QUJD=", "Q\u00e9"}) {
            show("basic", () -> Base64.getDecoder().decode(text));
            show("mime", () -> Base64.getMimeDecoder().decode(text));
        }
        show("small", () -> Base64.getEncoder().encode(new byte[3], new byte[3]));
        show("buffer", () -> Base64.getEncoder().encode(ByteBuffer.allocate(4)));
    }

    static void hex() {
        HexFormat fancy = HexFormat.ofDelimiter(", ").withPrefix("0x").withSuffix("h").withUpperCase();
        show("hex", () -> fancy.formatHex(new byte[] {0, -85, 127}) + fancy + HexFormat.of().toHexDigits(-2L));
        show("digits", () -> fancy.toHexDigits('a') + HexFormat.fromHexDigits("fFfFfFf0") + HexFormat.isHexDigit('g'));
        show("parsed", () -> new Object[] {fancy.parseHex("0x01h, 0xfFh"), fancy.parseHex("")});
        show("cut", () -> fancy.parseHex("0x01h, "));
        show("odd", () -> HexFormat.of().parseHex("abc"));
        show("letter", () -> HexFormat.of().parseHex("ag"));
    }

    static void digests() throws Exception {
        for (String name : new String[] {"SHA-256", "sha1", "MD5", "SHA-512", "sha-384"}) {
            MessageDigest digest = MessageDigest.getInstance(name);
            for (int length : new int[] {0, 3, 55, 56, 63, 64, 65, 111, 112, 300}) {
                digest.update("\u00ff123456".repeat(length).getBytes("ISO-8859-1"), 0, length);
                MessageDigest copy = (MessageDigest) digest.clone();
                show(digest.getAlgorithm(), () -> HexFormat.of().formatHex(digest.digest()));
                show("copy", () -> copy.digest(new byte[] {1})[0]);
            }
            show("short", () -> digest.digest(new byte[16], 0, 16));
        }
        show("unknown", () -> MessageDigest.getInstance("ROT13"));
        show("equal",
                ()
                        -> MessageDigest.isEqual(new byte[2], new byte[2]) + " "
                        + MessageDigest.isEqual(new byte[2], new byte[1]));
    }

    public static void main(String[] args) throws Exception {
        base64();
        hex();
        digests();
    }
}
