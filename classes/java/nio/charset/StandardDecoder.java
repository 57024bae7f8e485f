package java.nio.charset;

import barebean.internal.Encoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

final class StandardDecoder extends CharsetDecoder {
    private final byte[] window = new byte[4];
    private int kind;

    StandardDecoder(StandardCharset charset) {
        super(charset, charset.kind >= Encoding.UTF_16BE ? 0.5f : 1);
        kind = charset.kind;
    }

    @Override
    protected void implReset() {
        kind = ((StandardCharset) charset()).kind;
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        while (in.hasRemaining()) {
            int at = in.position();
            int point = in.get(at);
            int length = 1;
            if (point < 0 || kind >= Encoding.UTF_16BE) {
                int count = Math.min(in.remaining(), window.length);
                in.get(window, 0, count).position(at);
                boolean first = kind == Encoding.UTF_16 && count >= 2;
                if (first) {
                    kind = Encoding.orderOf(window[0], window[1]);
                }
                int result = Encoding.decodeOne(kind, window, 0, count);
                if (result <= 0) {
                    return result == 0 ? CoderResult.UNDERFLOW : CoderResult.malformedForLength(-result);
                }
                point = result & Encoding.CODE_POINT_MASK;
                length = result >> Encoding.LENGTH_SHIFT;
                if (first && point == Encoding.BYTE_ORDER_MARK) {
                    in.position(at + length);
                    continue;
                }
            }
            if (out.remaining() < (point > 0xffff ? 2 : 1)) {
                return CoderResult.OVERFLOW;
            }
            if (point > 0xffff) {
                out.put(Character.highSurrogate(point));
                point = Character.lowSurrogate(point);
            }
            out.put((char) point);
            in.position(at + length);
        }
        return CoderResult.UNDERFLOW;
    }
}
