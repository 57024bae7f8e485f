package java.lang;

import java.util.ArrayList;
import java.util.List;

/** String's methods that work on lines and escape sequences. */
final class TextBlocks {
    private TextBlocks() {}

    static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r') {
                lines.add(text.substring(start, i));
                if (text.startsWith("\r\n", i)) {
                    i++;
                }
                start = i + 1;
            }
        }
        if (start < text.length()) {
            lines.add(text.substring(start));
        }
        return lines;
    }

    static String indent(String text, int spaces) {
        StringBuilder result = new StringBuilder();
        for (String line : lines(text)) {
            if (spaces >= 0) {
                result.repeat(" ", spaces).append(line);
            } else {
                result.append(line, -Math.max(spaces, -line.indentation()), line.length());
            }
            result.append('\n');
        }
        return result.toString();
    }

    static String stripIndent(String text) {
        List<String> lines = lines(text);
        if (text.endsWith("\n") || text.endsWith("\r")) {
            lines.add("");
        }
        int margin = Integer.MAX_VALUE;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (!line.isBlank() || i == lines.size() - 1) {
                margin = Math.min(margin, line.indentation());
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            lines.set(i, line.isBlank() ? "" : line.substring(margin).stripTrailing());
        }
        return String.join("\n", lines);
    }

    static String translateEscapes(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length();) {
            char c = text.charAt(i++);
            if (c != '\\') {
                result.append(c);
                continue;
            }
            c = i < text.length() ? text.charAt(i++) : 0;
            int simple = "bfnrst'\"\\".indexOf(c);
            if (simple >= 0) {
                result.append("\b\f\n\r \t'\"\\".charAt(simple));
            } else if (c >= '0' && c <= '7') {
                int code = c - '0';
                int end = Math.min(text.length(), i + (c <= '3' ? 2 : 1));
                while (i < end && text.charAt(i) >= '0' && text.charAt(i) <= '7') {
                    code = code * 8 + text.charAt(i++) - '0';
                }
                result.append((char) code);
            } else if (c == '\r') {
                i += text.startsWith("\n", i) ? 1 : 0;
            } else if (c != '\n') {
                String code = Integer.toHexString(0x10000 | c).substring(1).toUpperCase();
                throw new IllegalArgumentException("Invalid escape sequence: \\" + c + " \\\\u" + code);
            }
        }
        return result.toString();
    }
}
