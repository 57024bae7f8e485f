import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;

/** What the programs that talk to web_peer.py share. */
class Web {
    static final String HOME = "http://10.0.2.2:8001";
    static final String AWAY = "http://10.0.2.2:8002";
    static final String CLOSED = "http://10.0.2.2:8003/";
    static final String OK = "HTTP/1.1 200 OK|Connection: close|";
    static final String CHUNKED = OK + "Transfer-Encoding: chunked||";

    /** A bar stands for a line's end. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (char c : text.replace("|", "\r\n").toCharArray()) {
            escaped.append(
                    c < 128 && Character.isLetterOrDigit(c) ? "" + c : "%" + Integer.toHexString(256 + c).substring(1));
        }
        return escaped.toString();
    }

    static String raw(String response) {
        return HOME + "/raw?" + escape(response);
    }

    static String stall(String response) {
        return HOME + "/stall?" + escape(response);
    }

    static String redirect(int status, String location) {
        return raw(
                "HTTP/1.1 " + status + " Moved|Connection: close|Location: " + location + "|Content-Length: 5||moved");
    }

    static String text(InputStream in) throws IOException {
        try (in) {
            return in == null ? "no stream" : new String(in.readAllBytes(), "UTF-8");
        }
    }

    static byte[] pattern(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (i * 31 + i / 256);
        }
        return bytes;
    }

    /** Prints the result, or the exception with its message. */
    static void show(String name, Callable<Object> act) {
        try {
            System.out.println(name + ": " + act.call());
        } catch (Exception thrown) {
            System.out.println(name + ": " + thrown);
        }
    }

    /** Prints the result, or whether the exception is of the kind, for one whose wording is not specified. */
    static void fails(String name, Class<?> kind, Callable<Object> act) {
        try {
            System.out.println(name + " did not fail: " + act.call());
        } catch (Exception thrown) {
            System.out.println(name + ": " + (kind.isInstance(thrown) ? kind.getName() : thrown));
        }
    }
}
