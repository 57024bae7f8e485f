package barebean.internal.net;

import barebean.internal.Seeds;
import java.io.IOException;
import java.net.PortUnreachableException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;

/** Asks the name servers that DHCP or the program named for a host's IPv4 addresses (RFC 1035). */
public final class Dns {
    private static final int PORT = 53;

    /** Offsets in a message. */
    private static final int FLAGS = 2;
    private static final int QUESTIONS = 4;
    private static final int ANSWERS = 6;
    private static final int NAME = 12;

    private static final int IS_RESPONSE = 0x8000;
    private static final int IS_TRUNCATED = 0x0200;
    private static final int WANTS_RECURSION = 0x0100;
    private static final int RESULT = 0xf;
    private static final int NO_SUCH_NAME = 3;
    private static final int INTERNET_ADDRESS = 0x0001_0001;
    private static final int POINTER = 0xc0;

    /** A record's type, class, time to live and length. */
    private static final int RECORD_HEADER = 10;

    private static final int LONGEST_NAME = 253;
    private static final int LONGEST_LABEL = 63;
    private static final int MOST_ADDRESSES = 16;
    private static final int TRIES = 4;

    /** The last answer is kept for its time to live, but no longer than OpenJDK keeps one. */
    private static final int LONGEST_MEMORY_SECONDS = 30;

    private static final String UNKNOWN = "Name or service not known";

    private static volatile Dns last;

    private final String name;
    private int[] addresses;
    private long expiresAt;

    private Dns(String name) {
        this.name = name;
    }

    /** The caller must not change the array. */
    public static int[] lookUp(String name) throws UnknownHostException {
        Dns known = last;
        if (known == null || !known.name.equals(name) || System.nanoTime() >= known.expiresAt) {
            known = new Dns(name);
            String failure = known.resolve();
            if (failure != null) {
                throw new UnknownHostException(name.concat(": ").concat(failure));
            }
            last = known;
        }
        return known.addresses;
    }

    /** Null, or why it failed. */
    private String resolve() {
        byte[] query = query();
        if (query == null) {
            return UNKNOWN;
        }
        UdpSocket socket = new UdpSocket();
        try {
            socket.awaitAddress(Stack.NEVER);
            if (Ip.nameServer == 0) {
                return "there is no name server; DHCP or Network.setAddress must name one";
            }
            for (int tries = 0; tries < TRIES && addresses == null; tries++) {
                ask(socket, tries % 2 == 0 || Ip.otherNameServer == 0 ? Ip.nameServer : Ip.otherNameServer, query,
                        (tries + 1) * Stack.SECOND);
            }
        } catch (IOException unreachable) {
            return unreachable.getMessage();
        } finally {
            socket.close();
        }
        return addresses == null ? "Temporary failure in name resolution" : addresses.length == 0 ? UNKNOWN : null;
    }

    /** Null if no host can have the name. It is asked for in lower case. */
    private byte[] query() {
        int length = name.length();
        length -= length > 0 && name.charAt(length - 1) == '.' ? 1 : 0;
        if (length > LONGEST_NAME) {
            return null;
        }
        byte[] query = new byte[NAME + length + 6];
        int label = NAME;
        for (int i = 0; i <= length; i++) {
            char c = i == length ? '.' : name.charAt(i);
            int at = NAME + 1 + i;
            if (c <= ' ' || c > '~' || c == '.' && (at == label + 1 || at - label - 1 > LONGEST_LABEL)) {
                return null;
            }
            if (c == '.') {
                query[label] = (byte) (at - label - 1);
                label = at;
            } else {
                query[at] = (byte) (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
            }
        }
        Bytes.put16(query, 0, (int) Seeds.next());
        Bytes.put16(query, FLAGS, WANTS_RECURSION);
        Bytes.put16(query, QUESTIONS, 1);
        Bytes.put32(query, label + 1, INTERNET_ADDRESS);
        return query;
    }

    /** A forger must guess the port and the query's number, which are both random. */
    private void ask(UdpSocket socket, int server, byte[] query, long patience) throws IOException {
        long deadline = System.nanoTime() + patience;
        try {
            socket.connect(server, PORT);
            socket.send(query, 0, query.length, server, PORT);
            for (long left; (left = deadline - System.nanoTime()) > 0; ) {
                byte[] reply = socket.receive((int) (left >> 20) + 1).data;
                if (reply.length >= query.length && Bytes.same(reply, 0, query, 0, FLAGS)
                        && (Bytes.get16(reply, FLAGS) & IS_RESPONSE) != 0 && Bytes.get16(reply, QUESTIONS) == 1
                        && Bytes.same(reply, NAME, query, NAME, query.length - NAME)) {
                    read(reply, query.length);
                    return;
                }
            }
        } catch (SocketTimeoutException | PortUnreachableException silent) {
            // The next try follows.
        }
    }

    /** The server has followed any aliases, so each address among the answers is the host's. */
    private void read(byte[] reply, int at) {
        int flags = Bytes.get16(reply, FLAGS);
        int[] found = new int[MOST_ADDRESSES];
        int count = 0;
        int seconds = LONGEST_MEMORY_SECONDS;
        int left = (flags & RESULT) == 0 ? Bytes.get16(reply, ANSWERS) : 0;
        for (; left > 0 && count < MOST_ADDRESSES; left--) {
            at = skipName(reply, at) + RECORD_HEADER;
            int length = at > reply.length ? 0 : Bytes.get16(reply, at - 2);
            if (at + length > reply.length) {
                break;
            }
            seconds = Math.min(seconds, Bytes.get32(reply, at - 6));
            if (Bytes.get32(reply, at - RECORD_HEADER) == INTERNET_ADDRESS && length == 4) {
                found[count++] = Bytes.get32(reply, at);
            }
            at += length;
        }
        if (count > 0 || (flags & RESULT) == NO_SUCH_NAME || (flags & (RESULT | IS_TRUNCATED)) == 0 && left == 0) {
            addresses = new int[count];
            System.arraycopy(found, 0, addresses, 0, count);
            expiresAt = System.nanoTime() + seconds * Stack.SECOND;
        }
    }

    /** No pointer is followed, so none can make a loop. */
    private static int skipName(byte[] reply, int at) {
        while (at < reply.length && reply[at] != 0) {
            if ((reply[at] & POINTER) != 0) {
                return at + 2;
            }
            at += 1 + reply[at];
        }
        return at + 1;
    }
}
