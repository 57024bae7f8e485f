/** A protocol parser over strings: it checks a modem's reports, splits them into fields, and answers each. */
public class Modem {
    private static final String[] REPORTS = {
        "+CSQ: 23,99*76", "+CREG: 2,1,4660,22136,7*0D", "+GPS: 123519,4807038,N,1131000,E,8,545*56",
        "+SMS: 17,pump-station-4,valve open*5B", "+CBC: 0,87,4012*60", "+CSQ: 7,3*00", "RING"};

    private final StringBuilder reply = new StringBuilder();
    private int total;

    static boolean isIntact(String line, int star) {
        int sum = 0;
        for (int i = 1; i < star; i++) {
            sum ^= line.charAt(i);
        }
        return sum == Integer.parseInt(line.substring(star + 1), 16);
    }

    void handle(String line) {
        reply.setLength(0);
        int colon = line.indexOf(':'), star = line.lastIndexOf('*');
        if (!line.startsWith("+") || colon < 0 || star < colon || !isIntact(line, star)) {
            reply.append("ERROR ").append(line.length());
            return;
        }
        String name = line.substring(1, colon);
        int weight = name.equals("GPS") ? 3 : name.equals("CSQ") ? 2 : 1;
        reply.append("OK ").append(name);
        for (int start = colon + 2; start < star;) {
            int comma = line.indexOf(',', start);
            int end = comma < 0 ? star : comma;
            String field = line.substring(start, end);
            if (Character.isDigit(field.charAt(0))) {
                total += weight * Integer.parseInt(field);
            } else {
                reply.append(' ').append(field.toUpperCase());
            }
            start = end + 1;
        }
        reply.append('=').append(total & 0xFFFF);
    }

    static int run(int lines) {
        Noise noise = new Noise(4);
        Modem modem = new Modem();
        int checksum = 0;
        for (int i = 0; i < lines; i++) {
            modem.handle(REPORTS[noise.below(REPORTS.length)]);
            checksum = checksum * 31 + modem.reply.toString().hashCode();
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Modem").stop(run(1500));
    }
}
