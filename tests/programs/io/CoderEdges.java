import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderMalfunctionError;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.TreeSet;

// test: skip stress
/** The names of charsets, a program's own coders, and buffers that refuse. */
public class CoderEdges extends NamedChecks {
    static class Own extends Charset {
        Own(String name, String... aliases) {
            super(name, aliases);
        }

        @Override
        public boolean contains(Charset other) {
            return false;
        }

        @Override
        public CharsetDecoder newDecoder() {
            return new Decoder(this, 1, 1);
        }

        @Override
        public CharsetEncoder newEncoder() {
            throw new UnsupportedOperationException();
        }
    }

    /** Reads on whether or not there is room. */
    static class Decoder extends CharsetDecoder {
        Decoder(Charset charset, float average, float most) {
            super(charset, average, most);
        }

        @Override
        protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
            while (in.hasRemaining()) {
                out.put((char) in.get());
            }
            return CoderResult.UNDERFLOW;
        }

        @Override
        protected void implReplaceWith(String text) {
            System.out.println("replaces with " + (int) text.charAt(0));
        }
    }

    static class Encoder extends CharsetEncoder {
        Encoder(float average, float most, byte[] replacement) {
            super(StandardCharsets.US_ASCII, average, most, replacement);
        }

        @Override
        protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
            return CoderResult.unmappableForLength(1);
        }
    }

    static void names() {
        for (String name : "UTF-8 ISO-8859-1 US-ASCII UTF-16 UTF-16BE UTF-16LE".split(" ")) {
            for (String alias : new TreeSet<>(Charset.forName(name).aliases())) {
                System.out.print(alias + "=" + Charset.forName(alias.toLowerCase()) + " ");
            }
            System.out.println();
        }
        show("long s", () -> Charset.isSupported("U\u017f-ASCII"));
        show("own name", () -> new Own("a b"));
        show("own alias", () -> new Own("a", "-b"));
        show("own", () -> new Own("x-a", "b").aliases());
    }

    static void coders() {
        show("results", () -> CoderResult.malformedForLength(9) == CoderResult.malformedForLength(9)
                && CoderResult.unmappableForLength(9) != CoderResult.malformedForLength(9));
        Charset own = new Own("own");
        show("average", () -> new Decoder(own, 0, 1));
        show("most", () -> new Decoder(own, 2, 1));
        show("replacement", () -> own.newDecoder().replaceWith("?").replaceWith("??"));
        show("rate", () -> new Encoder(1, -1, new byte[1]));
        show("empty", () -> new Encoder(1, 1, new byte[0]));
        show("illegal", () -> new Encoder(1, 1, new byte[] {-1}));
        show("asks itself", () -> new Encoder(1, 1, new byte[1]).canEncode("a"));
        try {
            own.newDecoder().decode(ByteBuffer.allocate(2), CharBuffer.allocate(1), true);
        } catch (CoderMalfunctionError e) {
            System.out.println(e);
        }
        CharsetEncoder busy = StandardCharsets.UTF_8.newEncoder();
        show("nothing", () -> busy.encode(CharBuffer.allocate(0)).remaining());
        show("begun", () -> busy.encode(CharBuffer.wrap("a"), ByteBuffer.allocate(1), false));
        show("busy", () -> busy.canEncode("a"));
    }

    static void buffers() {
        CharBuffer text = CharBuffer.wrap("pine".toCharArray());
        show("into itself", () -> text.read(text));
        show("read-only", () -> text.read(CharBuffer.wrap("oak")));
        show("no room", () -> text.read(CharBuffer.wrap("")));
        show("unmoved", text::position);
        show("part", () -> CharBuffer.allocate(2).append(null, 1, 3).flip());
        show("no order", () -> ByteBuffer.allocate(0).order(null).order());
    }

    public static void main(String[] args) {
        names();
        coders();
        buffers();
    }
}
