package barebean.net;

/** MQTT's rules for strings, topics and filters: sections 1.5.3 and 4.7 of version 3.1.1. */
final class MqttTopics {
    static final int LONGEST_FIELD = 0xffff;

    /** Many brokers hand the messages of "$share/GROUP/FILTER" to one member of the group. */
    private static final String SHARED = "$share/";

    private MqttTopics() {}

    /** Also refuses what a string only "should not" have, since a broker may hang up on it. */
    static String checkString(String text, String what) {
        int bytes = 0;
        for (int i = 0; i < text.length(); i++) {
            int c = text.charAt(i);
            if (c >> 10 == 0xd800 >> 10 && i + 1 < text.length() && text.charAt(i + 1) >> 10 == 0xdc00 >> 10) {
                c = 0x10000 + ((c & 0x3ff) << 10 | text.charAt(++i) & 0x3ff);
            }
            boolean isControl = c < 0x20 || c >= 0x7f && c <= 0x9f;
            boolean isNoCharacter = c >= 0xd800 && c <= 0xdfff || c >= 0xfdd0 && c <= 0xfdef || (c & 0xfffe) == 0xfffe;
            if (isControl || isNoCharacter) {
                throw new IllegalArgumentException(what + " has a control character or a non-character at index " + i);
            }
            bytes += c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
        }
        checkLength(bytes, what);
        return text;
    }

    static void checkLength(int bytes, String what) {
        if (bytes > LONGEST_FIELD) {
            throw new IllegalArgumentException(what + " has more than 65535 bytes");
        }
    }

    static String checkName(String topic) {
        if (!isName(checkString(topic, "the topic"))) {
            throw new IllegalArgumentException("a topic cannot be empty, or have + or #: " + topic);
        }
        return topic;
    }

    private static boolean isName(String topic) {
        return !topic.isEmpty() && topic.indexOf('+') < 0 && topic.indexOf('#') < 0 && topic.indexOf(0) < 0;
    }

    /** Null if the bytes are no topic. */
    static String decodeName(byte[] bytes) {
        // Only well-formed UTF-8 comes back the same.
        String topic = MqttPackets.decode(bytes, 0, bytes.length);
        byte[] again = MqttPackets.encode(topic);
        boolean isValid = isName(topic) && again.length == bytes.length;
        for (int i = 0; isValid && i < bytes.length; i++) {
            isValid = again[i] == bytes[i];
        }
        return isValid ? topic : null;
    }

    static String checkFilter(String filter) {
        int last = checkString(filter, "the filter").length() - 1;
        boolean isValid = last >= 0;
        for (int i = 0; i <= last; i++) {
            char c = filter.charAt(i);
            if (c == '+' || c == '#') {
                isValid &= (i == 0 || filter.charAt(i - 1) == '/')
                        && (i == last || c == '+' && filter.charAt(i + 1) == '/');
            }
        }
        if (!isValid) {
            throw new IllegalArgumentException(
                    "a filter cannot be empty, + must be a whole level, and # the whole last one: " + filter);
        }
        return filter;
    }

    static boolean matches(String filter, String topic) {
        int start = filter.startsWith(SHARED) ? filter.indexOf('/', SHARED.length()) + 1 : 0;
        int at = 0;
        for (int i = start; i < filter.length(); i++) {
            char c = filter.charAt(i);
            if (i == start && topic.charAt(0) == '$' && c != '$') {
                return false;
            } else if (c == '#') {
                return true;
            } else if (c == '+') {
                while (at < topic.length() && topic.charAt(at) != '/') {
                    at++;
                }
            } else if (at == topic.length()) {
                // "a/#" covers "a" too.
                return i + 2 == filter.length() && filter.charAt(i + 1) == '#';
            } else if (c != topic.charAt(at++)) {
                return false;
            }
        }
        return at == topic.length();
    }
}
