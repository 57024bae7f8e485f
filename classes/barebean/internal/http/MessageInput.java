package barebean.internal.http;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/**
 * The HTTP/1.1 messages that arrive on one connection, after RFC 9112. Call {@link #readStartLine}, {@link
 * #readHeaders} and {@link #body} for each, and read a body to its end before the next message.
 *
 * <p>A broken rule or limit is a {@link BadMessageException}, and a message that stops short an EOFException.
 */
public final class MessageInput {
    /** The most headers that a message may have. */
    public static final int MAX_HEADERS = 100;
    /** As a body's length: it comes in chunks. */
    public static final long CHUNKED = -1;
    /** As a body's length: no header tells it. A request then has none, and a response's ends with the connection. */
    public static final long UNSTATED = -2;

    private final InputStream in;
    private final int headLimit;
    private int maxHeaders = MAX_HEADERS;
    /** Whether folded lines and bare LFs are refused. */
    private boolean isStrict;
    private final byte[] buffer = new byte[128];
    private int position;
    private int end;
    /** What is left of the limit, in this head or between these two chunks. */
    private int allowance;
    /** What has come of the line that is being read. It outlives a time-out, so that the read can be tried again. */
    private StringBuilder line;

    /** {@code headLimit} bounds the bytes of a start line and its headers together. */
    public MessageInput(InputStream in, int headLimit) {
        this.in = in;
        this.headLimit = headLimit;
    }

    /** For a server. It refuses folded lines and bare LFs, which a proxy before it may have read in another way. */
    public static MessageInput ofRequests(InputStream in, int headLimit, int maxHeaders) {
        MessageInput input = new MessageInput(in, headLimit);
        input.maxHeaders = maxHeaders;
        input.isStrict = true;
        return input;
    }

    /** Begins a message, passing over empty lines. Returns null if the connection ends first. */
    public String readStartLine() throws IOException {
        renewAllowance();
        while (fill()) {
            String text = readLine(414);
            if (!text.isEmpty()) {
                return text;
            }
        }
        return null;
    }

    /** Reads up to the empty line. A folded line is joined to the one before with a space. */
    public HeaderList readHeaders() throws IOException {
        HeaderList headers = new HeaderList();
        String text = readLine(431);
        for (int lines = 1; !text.isEmpty(); lines++) {
            String next = readLine(431);
            if (lines > maxHeaders) {
                throw new BadMessageException(431, "More than " + maxHeaders + " headers");
            }
            if (!isStrict && (next.startsWith(" ") || next.startsWith("\t"))) {
                text = text + " " + next.trim();
                continue;
            }
            int colon = text.indexOf(':');
            String name = text.substring(0, Math.max(colon, 0));
            if (!Syntax.isToken(name)) {
                throw new BadMessageException(400, "Invalid header name");
            }
            headers.add(name, text.substring(colon + 1).trim());
            text = next;
        }
        return headers;
    }

    /** The length of the body that headers announce, {@link #CHUNKED} or {@link #UNSTATED}. Any doubt is refused. */
    public static long bodyLength(HeaderList headers) throws BadMessageException {
        long length = UNSTATED;
        for (int i = -1; (i = headers.indexOf("Content-Length", i + 1)) >= 0; ) {
            long stated = Syntax.number(headers.value(i), 10);
            if (stated < 0 || length >= 0 && stated != length) {
                throw new BadMessageException(400, "Invalid Content-Length");
            }
            length = stated;
        }
        int coding = headers.indexOf("Transfer-Encoding", 0);
        if (coding < 0) {
            return length;
        }
        if (length >= 0) {
            throw new BadMessageException(400, "Both Content-Length and Transfer-Encoding");
        }
        if (!Syntax.same("chunked", headers.value(coding)) || headers.indexOf("Transfer-Encoding", coding + 1) >= 0) {
            throw new BadMessageException(501, "Unsupported Transfer-Encoding");
        }
        return CHUNKED;
    }

    /** The body that follows: so many bytes, {@link #CHUNKED}, or for {@link #UNSTATED} all up to the connection's end. */
    public BodyInput body(long length) {
        return new BodyInput(this, length);
    }

    /** The bytes that can be read without waiting. */
    public int available() throws IOException {
        return position < end ? end - position : in.available();
    }

    int read(byte[] bytes, int offset, int length) throws IOException {
        if (position == end && length >= buffer.length) {
            return in.read(bytes, offset, length);
        }
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, end - position);
        System.arraycopy(buffer, position, bytes, offset, count);
        position += count;
        return count;
    }

    void renewAllowance() {
        allowance = headLimit;
    }

    /** Reads a line that ends in CRLF, as the lines among chunks must. */
    String readChunkLine() throws IOException {
        return readLine(0);
    }

    /** Reads a line of a head, which may end in a bare LF. A server answers {@code status} if it is too long. */
    private String readLine(int status) throws IOException {
        if (line == null) {
            line = new StringBuilder();
        }
        while (true) {
            if (!fill()) {
                throw new EOFException("Premature EOF");
            }
            if (--allowance < 0) {
                throw new BadMessageException(status == 0 ? 400 : status, "Headers exceed " + headLimit + " bytes");
            }
            char c = (char) (buffer[position++] & 0xFF);
            if (c == '\n') {
                break;
            }
            line.append(c);
        }
        int length = line.length();
        boolean proper = length > 0 && line.charAt(length - 1) == '\r';
        String text = line.substring(0, proper ? length - 1 : length);
        line = null;
        if (!Syntax.isValue(text) || !proper && (isStrict || status == 0)) {
            throw new BadMessageException(400, "Illegal character in a line of the message");
        }
        return text;
    }

    private boolean fill() throws IOException {
        if (position == end) {
            end = Math.max(in.read(buffer, 0, buffer.length), 0);
            position = 0;
        }
        return position < end;
    }
}
