/** Parsing text with String's methods: a device reads its settings, in sections of keys and values. */
public class Settings {
    private static final String[] LINES = {
        "# Written by the installer", "[network]", "  host = pump-station-4.local", "address = 192.168.4.17",
        "port=8883   # with TLS", "dhcp = OFF", "", "[sampling]", "interval = 250ms", "timeout = 30s",
        "channels = 1, 2, 5, 8, 13", "  Averaging = On", "offset = -42", "[alarms]", "limits = 120,480,  950",
        "contact = ops@example.org", "a line with no sign"};

    private String section = "";
    private int checksum, errors;

    static int parseAddress(String text) {
        int address = 0;
        for (String part : text.split("\\.")) {
            address = address << 8 | Integer.parseInt(part);
        }
        return address;
    }

    static int parseMillis(String text) {
        if (text.endsWith("ms")) {
            return Integer.parseInt(text.substring(0, text.length() - 2));
        }
        return 1000 * Integer.parseInt(text.substring(0, text.length() - 1));
    }

    static int parseTotal(String text) {
        int total = 0;
        for (String item : text.split(",")) {
            total += Integer.parseInt(item.trim());
        }
        return total;
    }

    static int parseValue(String key, String text) {
        return switch (key) {
            case "address" -> parseAddress(text);
            case "interval", "timeout" -> parseMillis(text);
            case "channels", "limits" -> parseTotal(text);
            case "dhcp", "averaging" -> text.equalsIgnoreCase("on") ? 1 : 0;
            case "port", "offset" -> Integer.parseInt(text);
            default -> text.contains("@") ? text.indexOf('@') : text.length();
        };
    }

    void store(String name, int value) {
        checksum = checksum * 31 + name.hashCode() + value;
    }

    void parseLine(String line) {
        int comment = line.indexOf('#');
        line = (comment < 0 ? line : line.substring(0, comment)).trim();
        if (line.isEmpty()) {
            return;
        }
        if (line.startsWith("[") && line.endsWith("]")) {
            section = line.substring(1, line.length() - 1);
            return;
        }
        int sign = line.indexOf('=');
        if (sign < 0) {
            errors++;
            return;
        }
        String key = line.substring(0, sign).trim().toLowerCase();
        store(section + "." + key, parseValue(key, line.substring(sign + 1).trim()));
    }

    static int run(int files) {
        Noise noise = new Noise(15);
        Settings settings = new Settings();
        for (int file = 0; file < files; file++) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < 20; i++) {
                text.append(LINES[noise.below(LINES.length)]).append('\n');
            }
            for (String line : text.toString().split("\n")) {
                settings.parseLine(line);
            }
        }
        return settings.checksum + settings.errors;
    }

    public static void main(String[] args) {
        new Stopwatch("Settings").stop(run(100));
    }
}
