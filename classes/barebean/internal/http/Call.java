package barebean.internal.http;

import barebean.internal.net.Sockets;
import barebean.internal.tls.Tls;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.SSLSocketFactory;

/** A client's request and its response, on a connection of their own. Any thread may close it, at any time. */
public final class Call {
    private static final int LARGEST_HEAD = 32 << 10;
    private static final int MOST_INTERIM_RESPONSES = 16;

    public final Target target;
    // How to secure the connection. Null is the default.
    public SSLSocketFactory factory;
    public HostnameVerifier verifier;
    /** The one that carries the messages, once connected. For https it lies over the plain one. */
    public Socket socket;
    public String statusLine;
    public int status;
    /** Null if the status line has none. */
    public String reason;
    public HeaderList headers;
    /** Closes the connection at its end, at a fault, and when it is closed. */
    public InputStream body;
    /** False if the head tells that the body is empty. */
    public boolean hasBody;

    private final Socket plain = new Socket();
    private String method;

    public Call(Target target) {
        this.target = target;
    }

    /** A time-out of 0 is for ever. */
    public void connect(int connectMillis, int readMillis) throws IOException {
        if (target.isSecure) {
            Tls.require(factory);
        }
        setTimeout(readMillis);
        // Writes are gathered here. Keep-alive ends a wait for a server that has gone.
        plain.setTcpNoDelay(true);
        plain.setKeepAlive(true);
        plain.connect(new InetSocketAddress(target.host, target.port), connectMillis);
        socket = target.isSecure ? Tls.secure(factory, plain, target.host, target.port, verifier) : plain;
    }

    /** How long a read or a write may go without progress. */
    public void setTimeout(int millis) throws IOException {
        plain.setSoTimeout(millis);
        Sockets.setWriteTimeout(plain, millis);
    }

    /**
     * Sends the request's head, and returns the stream for its body.
     *
     * @param given the program's headers, without Host or Content-Length
     * @param length a count of bytes, {@link MessageInput#CHUNKED}, or {@link MessageInput#UNSTATED} for no body
     */
    public BodyOutput send(String method, HeaderList given, long length) throws IOException {
        this.method = method;
        HeaderList all = new HeaderList();
        all.add("Host", target.authority());
        for (int i = 0; i < given.size(); i++) {
            all.add(given.name(i), given.value(i));
        }
        all.addIfAbsent("User-Agent", "Barebean");
        all.set("Connection", "close");
        all.remove("Transfer-Encoding");
        if (length == MessageInput.CHUNKED) {
            all.add("Transfer-Encoding", "chunked");
        } else if (length >= 0) {
            all.set("Content-Length", Long.toString(length));
        }
        OutputStream out = socket.getOutputStream();
        all.write(out, method + " " + target.file + " HTTP/1.1");
        out.flush();
        return new BodyOutput(out, length == MessageInput.UNSTATED ? 0 : length);
    }

    /** Reads the head of the final response. */
    public void receive() throws IOException {
        int limit = (int) Math.min(LARGEST_HEAD, Runtime.getRuntime().maxMemory() / 8);
        MessageInput in = new MessageInput(socket.getInputStream(), limit);
        for (int interim = 0; status < 200; interim++) {
            if (interim > MOST_INTERIM_RESPONSES) {
                throw invalid();
            }
            readStatus(in.readStartLine());
            headers = in.readHeaders();
        }
        boolean hasNone = method.equals("HEAD") || status == 204 || status == 304;
        long length = hasNone ? 0 : MessageInput.bodyLength(headers);
        body = new ResponseInput(this, in.body(length), length);
        hasBody = length != 0;
        if (!hasBody) {
            finish();
        }
    }

    /** As in "HTTP/1.1 200 OK". No request asks for another protocol, so 101 is no answer. */
    private void readStatus(String line) throws IOException {
        if (line == null) {
            throw new SocketException("Unexpected end of file from server");
        }
        if (!line.startsWith("HTTP/1.") || !line.startsWith(" ", 8) || !line.concat(" ").startsWith(" ", 12)) {
            throw invalid();
        }
        statusLine = line;
        status = (int) Syntax.number(line.substring(9, 12), 10);
        reason = line.length() > 13 ? line.substring(13).trim() : null;
        if (status < 100 || status == 101) {
            throw invalid();
        }
    }

    private static IOException invalid() {
        return new BadMessageException(502, "Invalid Http response");
    }

    /** The response's Location, or null. Bytes beyond ASCII are escaped as they came, whatever their encoding. */
    public String location() {
        String location = headers.last("Location");
        if (location == null) {
            return null;
        }
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < location.length(); i++) {
            Target.appendByte(escaped, location.charAt(i));
        }
        return escaped.toString();
    }

    /** Takes leave of a TLS server, as is proper after a whole response. */
    void finish() {
        close(socket);
        close();
    }

    /** Never waits, and wakes a thread that is blocked on the connection. */
    public void close() {
        close(plain);
    }

    private static void close(Socket open) {
        try {
            open.close();
        } catch (IOException unsent) {
            // Nothing more was wanted of the connection.
        }
    }
}
