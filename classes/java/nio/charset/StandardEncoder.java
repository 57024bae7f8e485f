package java.nio.charset;

import barebean.internal.Encoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

final class StandardEncoder extends CharsetEncoder {
    private final byte[] window = new byte[4];
    private final int kind;
    private boolean started;

    StandardEncoder(StandardCharset charset) {
        this(charset, charset.kind, charset.kind >= Encoding.UTF_16BE);
    }

    private StandardEncoder(Charset charset, int kind, boolean wide) {
        super(Encoding.encodeAs(kind == Encoding.UTF_16 ? Encoding.UTF_16BE : kind, wide ? "\ufffd" : "?"), charset,
                kind == Encoding.UTF_8 ? 1.1f : wide ? 2 : 1,
                kind == Encoding.UTF_8 ? 3 : kind == Encoding.UTF_16 ? 4 : wide ? 2 : 1);
        this.kind = kind;
    }

    @Override
    protected void implReset() {
        started = false;
    }

    @Override
    public boolean canEncode(char unit) {
        return Encoding.encodeOne(kind, unit, window, 0) > 0;
    }

    @Override
    protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
        while (in.hasRemaining()) {
            int at = in.position();
            int point = in.get(at);
            int length = 1;
            if (kind == Encoding.UTF_16 && !started) {
                point = Encoding.BYTE_ORDER_MARK;
                length = 0;
            } else if (Character.isSurrogate((char) point)) {
                if (in.remaining() == 1 && Character.isHighSurrogate((char) point)) {
                    break;
                }
                point = Character.codePointAt(in, 0);
                if (point <= 0xffff) {
                    return CoderResult.malformedForLength(1);
                }
                length = 2;
            }
            int count = Encoding.encodeOne(kind, point, window, 0);
            if (count == 0) {
                return CoderResult.unmappableForLength(length);
            }
            if (count > out.remaining()) {
                return CoderResult.OVERFLOW;
            }
            out.put(window, 0, count);
            in.position(at + length);
            started = true;
        }
        return CoderResult.UNDERFLOW;
    }
}
