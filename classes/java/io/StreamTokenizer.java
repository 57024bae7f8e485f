package java.io;

import java.util.Objects;

public class StreamTokenizer {
    public static final int TT_EOF = -1;
    public static final int TT_EOL = '\n';
    public static final int TT_NUMBER = -2;
    public static final int TT_WORD = -3;
    private static final int NOTHING = -4;

    private static final int SPACE = 1;
    private static final int NUMERIC = 2;
    private static final int LETTER = 4;
    private static final int QUOTE = 8;
    private static final int COMMENT = 16;

    public int ttype = NOTHING;
    public String sval;
    public double nval;

    private final Reader reader;
    private final byte[] kinds = new byte[256];
    private int ahead = NOTHING;
    private boolean afterReturn;
    private int line = 1;
    private boolean pushedBack;
    private boolean reportsLines;
    private boolean lowersWords;
    private boolean hasLineComments;
    private boolean hasBlockComments;

    public StreamTokenizer(Reader reader) {
        this.reader = Objects.requireNonNull(reader);
        wordChars('a', 'z');
        wordChars('A', 'Z');
        wordChars(0xa0, 0xff);
        whitespaceChars(0, ' ');
        commentChar('/');
        quoteChar('"');
        quoteChar('\'');
        parseNumbers();
    }

    private void mark(int low, int high, int kept, int added) {
        for (int i = Math.max(low, 0); i <= Math.min(high, 255); i++) {
            kinds[i] = (byte) (kinds[i] & kept | added);
        }
    }

    public void resetSyntax() {
        ordinaryChars(0, 255);
    }

    public void wordChars(int low, int high) {
        mark(low, high, -1, LETTER);
    }

    public void whitespaceChars(int low, int high) {
        mark(low, high, 0, SPACE);
    }

    public void ordinaryChars(int low, int high) {
        mark(low, high, 0, 0);
    }

    public void ordinaryChar(int unit) {
        ordinaryChars(unit, unit);
    }

    public void commentChar(int unit) {
        mark(unit, unit, 0, COMMENT);
    }

    public void quoteChar(int unit) {
        mark(unit, unit, 0, QUOTE);
    }

    public void parseNumbers() {
        mark('0', '9', -1, NUMERIC);
        mark('-', '.', -1, NUMERIC);
    }

    public void eolIsSignificant(boolean flag) {
        reportsLines = flag;
    }

    public void slashStarComments(boolean flag) {
        hasBlockComments = flag;
    }

    public void slashSlashComments(boolean flag) {
        hasLineComments = flag;
    }

    public void lowerCaseMode(boolean flag) {
        lowersWords = flag;
    }

    public void pushBack() {
        pushedBack |= ttype != NOTHING;
    }

    public int lineno() {
        return line;
    }

    private int peek() throws IOException {
        while (ahead == NOTHING) {
            int unit = reader.read();
            ahead = unit == '\n' && afterReturn ? NOTHING : unit;
            afterReturn = false;
        }
        return ahead;
    }

    private int take() throws IOException {
        int unit = peek();
        ahead = NOTHING;
        return unit;
    }

    private boolean take(int wanted) throws IOException {
        return peek() == wanted && take() == wanted;
    }

    private int kind(int unit) {
        return unit < 0 ? 0 : unit < kinds.length ? kinds[unit] : LETTER;
    }

    private boolean inLine() throws IOException {
        return peek() >= 0 && peek() != '\n' && peek() != '\r';
    }

    /** Counts the line that the char just taken may end. The line feed of a CRLF will be passed over. */
    private boolean endsLine(int unit) {
        afterReturn = unit == '\r';
        boolean ends = afterReturn || unit == '\n';
        line += ends ? 1 : 0;
        return ends;
    }

    public int nextToken() throws IOException {
        if (!pushedBack) {
            sval = null;
            do {
                ttype = scan(take());
            } while (ttype == NOTHING);
        }
        pushedBack = false;
        return ttype;
    }

    private int scan(int first) throws IOException {
        int kind = kind(first);
        if ((kind & SPACE) != 0) {
            return endsLine(first) && reportsLines ? TT_EOL : NOTHING;
        }
        if ((kind & NUMERIC) != 0) {
            return number(first);
        }
        if ((kind & LETTER) != 0) {
            StringBuilder word = new StringBuilder().append((char) first);
            while ((kind(peek()) & (LETTER | NUMERIC)) != 0) {
                word.append((char) take());
            }
            sval = lowersWords ? word.toString().toLowerCase() : word.toString();
            return TT_WORD;
        }
        if ((kind & QUOTE) != 0) {
            StringBuilder text = new StringBuilder();
            while (inLine() && !take(first)) {
                text.append((char) (take('\\') ? escape() : take()));
            }
            sval = text.toString();
            return first;
        }
        return skipComment(first) ? NOTHING : first;
    }

    private boolean skipComment(int first) throws IOException {
        if (first == '/' && hasBlockComments && take('*')) {
            for (int unit; (unit = take()) >= 0 && !(unit == '*' && take('/'));) {
                endsLine(unit);
            }
            return true;
        }
        boolean toLineEnd = first == '/' && hasLineComments && take('/') || (kind(first) & COMMENT) != 0;
        while (toLineEnd && inLine()) {
            take();
        }
        return toLineEnd;
    }

    private int number(int first) throws IOException {
        if (first == '-' && peek() != '.' && !isDigit(peek(), 10)) {
            return first;
        }
        double digits = isDigit(first, 10) ? first - '0' : 0;
        double scale = 1;
        for (boolean point = first == '.'; isDigit(peek(), 10) || !point && peek() == '.';) {
            if (take('.')) {
                point = true;
            } else {
                digits = digits * 10 + (take() - '0');
                scale *= point ? 10 : 1;
            }
        }
        nval = (first == '-' ? -digits : digits) / scale;
        return TT_NUMBER;
    }

    private static boolean isDigit(int unit, int radix) {
        return unit >= '0' && unit < '0' + radix;
    }

    private int escape() throws IOException {
        if (!isDigit(peek(), 8)) {
            int control = "abfnrtv".indexOf(peek());
            int unit = take();
            return control < 0 ? unit : "\7\b\f\n\r\t\13".charAt(control);
        }
        int value = 0;
        for (int i = 0; i < 3 && value < 040 && isDigit(peek(), 8); i++) {
            value = value * 8 + take() - '0';
        }
        return value;
    }

    @Override
    public String toString() {
        String token = switch (ttype) {
            case TT_EOF -> "EOF";
            case TT_EOL -> "EOL";
            case TT_NUMBER -> "n=" + nval;
            case NOTHING -> "NOTHING";
            default -> sval != null ? sval : "'" + (char) ttype + "'";
        };
        return "Token[" + token + "], line " + line;
    }
}
