package java.util;

import barebean.internal.Encoding;
import barebean.internal.Regions;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

public final class Formatter implements Closeable, Flushable {
    /** Text goes to the target if there is one. A program that never gives one then links no other Appendable. */
    private Appendable target;
    private StringBuilder own;
    private boolean isClosed;
    /** Null formats as English does. That is also the default until it is set, so most programs need no Locale. */
    private Locale locale = Regions.formatLocale();
    private boolean isLocaleGiven;
    private IOException lastFailure;

    public enum BigDecimalLayoutForm { SCIENTIFIC, DECIMAL_FLOAT }

    public Formatter() {
        own = new StringBuilder();
    }

    public Formatter(Appendable target) {
        this.target = target;
        own = target == null ? new StringBuilder() : null;
    }

    public Formatter(Locale locale) {
        this();
        this.locale = locale;
        isLocaleGiven = true;
    }

    public Formatter(Appendable target, Locale locale) {
        this(target);
        this.locale = locale;
        isLocaleGiven = true;
    }

    public Formatter(PrintStream stream) {
        target = Objects.requireNonNull(stream);
    }

    public Formatter(OutputStream stream) {
        target = new OutputStreamWriter(stream);
    }

    public Formatter(OutputStream stream, String charsetName) throws UnsupportedEncodingException {
        target = new OutputStreamWriter(stream, charsetName);
    }

    public Formatter(OutputStream stream, String charsetName, Locale locale) throws UnsupportedEncodingException {
        this(new OutputStreamWriter(stream, charsetName), locale);
    }

    public Formatter(OutputStream stream, Charset charset, Locale locale) {
        this(new OutputStreamWriter(stream, charset), locale);
    }

    public Formatter(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public Formatter(String name, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(writerOf(name, Encoding.forName(charsetName)));
    }

    public Formatter(String name, String charsetName, Locale locale)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(writerOf(name, Encoding.forName(charsetName)), locale);
    }

    public Formatter(String name, Charset charset, Locale locale) throws IOException {
        this(writerOf(name, Objects.requireNonNull(charset, "charset")), locale);
    }

    public Formatter(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public Formatter(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(file.getPath(), charsetName);
    }

    public Formatter(File file, String charsetName, Locale locale)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(file.getPath(), charsetName, locale);
    }

    public Formatter(File file, Charset charset, Locale locale) throws IOException {
        this(file.getPath(), charset, locale);
    }

    private static Appendable writerOf(String name, Charset charset) throws FileNotFoundException {
        return new OutputStreamWriter(new FileOutputStream(name), charset);
    }

    public Locale locale() {
        out();
        return locale != null || isLocaleGiven ? locale : Locale.ENGLISH;
    }

    public Appendable out() {
        if (isClosed) {
            throw new FormatterClosedException();
        }
        return target != null ? target : own;
    }

    public IOException ioException() {
        return lastFailure;
    }

    public String toString() {
        out();
        return target != null ? target.toString() : own.toString();
    }

    public void flush() {
        try {
            if (out() instanceof Flushable flushable) {
                flushable.flush();
            }
        } catch (IOException failure) {
            lastFailure = failure;
        }
    }

    public void close() {
        try {
            if (!isClosed && target instanceof Closeable closeable) {
                closeable.close();
            }
        } catch (IOException failure) {
            lastFailure = failure;
        } finally {
            isClosed = true;
        }
    }

    public Formatter format(Locale locale, String format, Object... arguments) {
        if (locale != null && locale == this.locale) {
            return format(format, arguments);
        }
        Formatter other = new Formatter(out(), locale);
        other.lastFailure = lastFailure;
        try {
            other.format(format, arguments);
        } finally {
            lastFailure = other.lastFailure;
        }
        return this;
    }

    public Formatter format(String format, Object... arguments) {
        out();
        FormatSpecifier specifier = new FormatSpecifier(format, locale);
        // A malformed format prints nothing at all.
        if (!FormatsLack.faults) {
            for (int at = format.indexOf('%'); at >= 0;) {
                at = format.indexOf('%', specifier.parse(at));
            }
        }
        int done = 0;
        int nextOrdinary = 0;
        int chosen = -1;
        for (int at; (at = format.indexOf('%', done)) >= 0;) {
            put(format.substring(done, at));
            done = specifier.parse(at);
            Object argument = null;
            if (FormatsLack.symbols || specifier.takesArgument()) {
                if (FormatsLack.indexes) {
                    chosen++;
                } else if (!specifier.has(FormatSpecifier.PREVIOUS)) {
                    chosen = specifier.index > 0 ? specifier.index - 1 : nextOrdinary++;
                }
                if (chosen < 0 || arguments != null && chosen >= arguments.length) {
                    throw new MissingFormatArgumentException(specifier.toString());
                }
                argument = arguments == null ? null : arguments[chosen];
            }
            if (!FormatsLack.strings && argument instanceof Formattable custom && specifier.conversion == 's') {
                custom.formatTo(this, specifier.flags, specifier.width, specifier.precision);
            } else {
                put(FormatConversions.convert(specifier, argument));
            }
        }
        put(format.substring(done));
        return this;
    }

    private void put(String text) {
        out();
        if (target == null) {
            own.append(text);
            return;
        }
        try {
            target.append(text);
        } catch (IOException failure) {
            lastFailure = failure;
        }
    }
}
