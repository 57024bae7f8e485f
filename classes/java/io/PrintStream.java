package java.io;

import barebean.internal.Encoding;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;

/** The default charset is UTF-8. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    /** Null for UTF-8. */
    private Charset charset;

    /** The first half of a pair whose second has yet to be printed, or zero. */
    private char highSurrogate;
    private boolean autoFlush;
    private boolean hasWritten;
    private boolean failed;
    private boolean closing;
    boolean closed;

    /** For the console, which has no stream beneath it. */
    PrintStream() {
        super(null);
    }

    public PrintStream(OutputStream out) {
        super(Objects.requireNonNull(out, "Null output stream"));
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this(out);
        this.autoFlush = autoFlush;
    }

    public PrintStream(OutputStream out, boolean autoFlush, String charsetName)
            throws UnsupportedEncodingException {
        this(out, autoFlush, Encoding.forName(charsetName));
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(out, autoFlush);
        this.charset = Objects.requireNonNull(charset, "charset");
    }

    public PrintStream(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public PrintStream(String name, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(Encoding.forName(charset), name);
    }

    public PrintStream(String name, Charset charset) throws IOException {
        this(charset, name);
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public PrintStream(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(file.getPath(), charset);
    }

    public PrintStream(File file, Charset charset) throws IOException {
        this(charset, file.getPath());
    }

    private PrintStream(Charset charset, String name) throws FileNotFoundException {
        this(FileWriter.open(name, charset, false), false, charset);
    }

    public Charset charset() {
        return charset != null ? charset : Charset.defaultCharset();
    }

    public synchronized void flush() {
        try {
            if (isOpen()) {
                out.flush();
            }
        } catch (IOException failure) {
            failed = true;
        }
    }

    public synchronized void close() {
        if (closing) {
            return;
        }
        closing = true;
        if (highSurrogate != 0) {
            emitWhole(String.valueOf(highSurrogate));
        }
        flush();
        closed = true;
        try {
            out.close();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (!closed) {
            flush();
        }
        return failed || out instanceof PrintStream inner && inner.checkError();
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    public synchronized void write(int value) {
        try {
            if (isOpen()) {
                out.write(value);
                if (autoFlush && value == '\n') {
                    out.flush();
                }
            }
        } catch (IOException failure) {
            note(failure);
        }
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            if (isOpen()) {
                out.write(bytes, offset, length);
                if (autoFlush) {
                    out.flush();
                }
            }
        } catch (IOException failure) {
            note(failure);
        }
    }

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void print(boolean value) {
        emit(String.valueOf(value));
    }

    public void print(char value) {
        emit(String.valueOf(value));
    }

    public void print(int value) {
        emit(String.valueOf(value));
    }

    public void print(long value) {
        emit(String.valueOf(value));
    }

    public void print(float value) {
        emit(String.valueOf(value));
    }

    public void print(double value) {
        emit(String.valueOf(value));
    }

    public void print(char[] value) {
        emit(String.valueOf(value));
    }

    public void print(Object value) {
        emit(String.valueOf(value));
    }

    public void print(String text) {
        emit(text);
    }

    public void println() {
        emit("\n");
    }

    public synchronized void println(boolean value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(char value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(int value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(long value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(float value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(double value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(char[] value) {
        print(value);
        emit("\n");
    }

    public void println(Object value) {
        emitLine(String.valueOf(value));
    }

    public void println(String text) {
        emitLine(text);
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        return printWith(new Formatter(locale), format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        return printWith(new Formatter(), format, arguments);
    }

    /** Prints in one piece, so that no other thread's text lands inside it. */
    private PrintStream printWith(Formatter formatter, String format, Object[] arguments) {
        try {
            formatter.format(format, arguments);
        } finally {
            print(formatter.toString());
        }
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    synchronized void emit(String text) {
        String whole = text != null ? text : "null";
        if (highSurrogate != 0) {
            whole = String.valueOf(highSurrogate).concat(whole);
        }
        int end = whole.length();
        highSurrogate = end > 0 && Character.isHighSurrogate(whole.charAt(end - 1)) ? whole.charAt(--end) : 0;
        if (end > 0) {
            emitWhole(whole.substring(0, end));
        }
    }

    private void emitWhole(String text) {
        byte[] bytes = Encoding.encode(charset, text);
        int skipped = hasWritten ? Encoding.markLength(charset) : 0;
        hasWritten = true;
        write(bytes, skipped, bytes.length - skipped);
    }

    synchronized void emitLine(String text) {
        print(text);
        emit("\n");
    }

    /** Using a closed stream counts as an error. */
    final boolean isOpen() {
        if (closed) {
            failed = true;
            return false;
        }
        return true;
    }

    private void note(IOException failure) {
        if (failure instanceof InterruptedIOException) {
            Thread.currentThread().interrupt();
        } else {
            failed = true;
        }
    }
}
