// test: skip stress
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;

public class Charsets extends NamedChecks {
    static final String BYTES = "a\0\177\200\217\220\237\240\277\300\302\330\334\337\340\342\355\360\364\365\376\377";
    static final String UNITS = "a\177\200\377\u0100\u07ff\u0800\ud83d\ud83d\ude00\ude00\ufeff\uffff";

    static String codes(CharSequence text) {
        return Arrays.toString(text.chars().toArray());
    }

    static String sample(Random random, String alphabet) {
        StringBuilder text = new StringBuilder();
        for (int length = random.nextInt(7); length > 0; length--) {
            text.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        return text.toString();
    }

    public static void main(String[] args) {
        Random random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (String name : new String[] {"utf8", "UTF-8", "ISO8859_1", "us-ascii", "UTF-16", "UTF-16BE", "UTF-16LE"}) {
            Charset charset = Charset.forName(name);
            show(name, () -> charset + " " + charset.contains(StandardCharsets.ISO_8859_1) + " "
                    + charset.newEncoder().maxBytesPerChar() + " " + charset.newEncoder().canEncode('\u00e9'));
            for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 20; cases > 0; cases--) {
                byte[] bytes = sample(random, BYTES).getBytes(StandardCharsets.ISO_8859_1);
                String text = sample(random, UNITS);
                show("decode", () -> new Object[] {bytes, codes(new String(bytes, charset)),
                    codes(charset.decode(ByteBuffer.wrap(bytes)))});
                show("strictly", () -> codes(charset.newDecoder().decode(ByteBuffer.wrap(bytes))));
                show("encode", () -> new Object[] {codes(text), text.getBytes(charset), charset.encode(text).hashCode()});
                show("strictly", () -> charset.newEncoder().encode(CharBuffer.wrap(text)).remaining());
            }
        }
        show("unknown", () -> Charset.forName("klingon"));
        show("illegal", () -> Charset.isSupported("a b"));
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.IGNORE);
        ByteBuffer in = ByteBuffer.wrap(new byte[] {-1, 'a', 'b', -30, -126});
        show("steps", () -> decoder.decode(in, CharBuffer.allocate(1), false) + " "
                + decoder.decode(in, CharBuffer.allocate(9), false) + " " + in.position());
        show("too early", () -> decoder.flush(CharBuffer.allocate(1)));
        show("replaced", () -> StandardCharsets.US_ASCII.newEncoder().replaceWith(new byte[] {'_'})
                .onUnmappableCharacter(CodingErrorAction.REPLACE).encode(CharBuffer.wrap("\u00e9")).get());
    }
}
