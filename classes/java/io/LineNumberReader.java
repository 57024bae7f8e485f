package java.io;

public class LineNumberReader extends BufferedReader {
    private int line;
    private int previous = -1;
    private int markedLine;
    private int markedPrevious = -1;

    public LineNumberReader(Reader in) {
        super(in);
    }

    public LineNumberReader(Reader in, int size) {
        super(in, size);
    }

    public int getLineNumber() {
        return line;
    }

    public void setLineNumber(int number) {
        line = number;
    }

    @Override
    public int read() throws IOException {
        int unit = super.read();
        if (unit == '\n' && previous == '\r') {
            previous = unit;
            unit = super.read();
        }
        if (unit == '\n' || unit == '\r' || unit < 0 && isInsideLine()) {
            line++;
        }
        previous = unit;
        return unit == '\r' ? '\n' : unit;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        int count = super.read(chars, offset, length);
        for (int i = 0; i < Math.abs(count); i++) {
            int unit = count < 0 ? -1 : chars[offset + i];
            if (unit == '\r' || unit == '\n' && previous != '\r' || unit < 0 && isInsideLine()) {
                line++;
            }
            previous = unit;
        }
        return count;
    }

    @Override
    public String readLine() throws IOException {
        String text = readLine(previous == '\r');
        if (text != null || isInsideLine()) {
            line++;
        }
        previous = -1;
        return text;
    }

    /** The end of the input ends a line that has begun. */
    private boolean isInsideLine() {
        return previous >= 0 && previous != '\n' && previous != '\r';
    }

    @Override
    public void mark(int limit) throws IOException {
        super.mark(previous == '\r' && limit >= 0 && limit < Integer.MAX_VALUE ? limit + 1 : limit);
        markedLine = line;
        markedPrevious = previous;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        line = markedLine;
        previous = markedPrevious;
    }
}
