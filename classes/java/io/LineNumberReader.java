package java.io;

import java.util.Objects;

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
        if (unit == '\n' || unit == '\r' || unit < 0 && previous >= 0 && previous != '\n' && previous != '\r') {
            line++;
        }
        previous = unit;
        return unit == '\r' ? '\n' : unit;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, chars.length);
        int count = super.read(chars, offset, length);
        for (int i = 0; i < Math.abs(count); i++) {
            int unit = count < 0 ? -1 : chars[offset + i];
            if (unit == '\r' || previous != '\r' && (unit == '\n' || unit < 0 && previous >= 0 && previous != '\n')) {
                line++;
            }
            previous = unit;
        }
        return count;
    }

    @Override
    public String readLine() throws IOException {
        StringBuilder text = new StringBuilder();
        int unit;
        while ((unit = read()) >= 0 && unit != '\n') {
            text.append((char) unit);
        }
        return unit < 0 && text.length() == 0 ? null : text.toString();
    }

    @Override
    public void mark(int limit) throws IOException {
        super.mark(previous == '\r' ? limit + 1 : limit);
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
