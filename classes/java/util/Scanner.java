package java.util;

import barebean.internal.NumberSymbols;
import barebean.internal.Regions;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reading lines, words and numbers with the default delimiter uses no regular expression. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final int CHUNK = 32;
    private static final String WHITE_SPACE = "\\p{javaWhitespace}+";

    private final Readable source;
    private final StringBuilder text = new StringBuilder();
    private int position;
    /** The bounds of the token that was looked at last. */
    private int tokenStart;
    private int tokenEnd;
    /** Null stands for white space. */
    private Pattern delimiter;
    private MatchResult match;
    /** Where the last operation matched, if that was without a pattern; otherwise -1. */
    private int plainMatchStart = -1;
    private int plainMatchEnd;
    /** Null stands for English. */
    private Locale locale = Regions.formatLocale();
    private int radix = 10;
    private IOException failure;
    private boolean ended;
    private boolean closed;

    public Scanner(Readable source) {
        this.source = Objects.requireNonNull(source, "source");
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, String charset) {
        this(source, charsetNamed(charset));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }

    public Scanner(File source) throws FileNotFoundException {
        this(Charset.defaultCharset().newDecoder(), source);
    }

    public Scanner(File source, String charset) throws FileNotFoundException {
        this(decoderNamed(charset), source);
    }

    public Scanner(File source, Charset charset) throws IOException {
        this(charset.newDecoder(), source);
    }

    /** Bytes that are not in the charset end the input, and ioException says so. */
    private Scanner(CharsetDecoder decoder, File source) throws FileNotFoundException {
        this(new InputStreamReader(new FileInputStream(source), decoder));
    }

    public Scanner(Path source) throws IOException {
        this(Files.newInputStream(source));
    }

    public Scanner(Path source, String charset) throws IOException {
        this(source, charsetNamed(charset));
    }

    public Scanner(Path source, Charset charset) throws IOException {
        this(Objects.requireNonNull(charset, "charset"), source);
    }

    private Scanner(Charset charset, Path source) throws IOException {
        this(Files.newInputStream(source), charset);
    }

    public Scanner(ReadableByteChannel source) {
        this(source, Charset.defaultCharset());
    }

    public Scanner(ReadableByteChannel source, String charset) {
        this(source, charsetNamed(charset));
    }

    public Scanner(ReadableByteChannel source, Charset charset) {
        this(new InputStreamReader(
                Channels.newInputStream(Objects.requireNonNull(source, "source")), charset.newDecoder()));
    }

    public Scanner(String source) {
        this(new StringReader(source));
    }

    private static Charset charsetNamed(String name) {
        try {
            return Charset.forName(Objects.requireNonNull(name, "charsetName"));
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(unknown);
        }
    }

    private static CharsetDecoder decoderNamed(String name) {
        try {
            return Charset.forName(Objects.requireNonNull(name, "charsetName")).newDecoder();
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(name);
        }
    }

    @Override
    public void close() {
        try {
            if (!closed && source instanceof Closeable closeable) {
                closeable.close();
            }
        } catch (IOException e) {
            failure = e;
        }
        closed = true;
    }

    public IOException ioException() {
        return failure;
    }

    public Pattern delimiter() {
        return delimiter == null ? Pattern.compile(WHITE_SPACE) : delimiter;
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = Objects.requireNonNull(pattern);
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Locale locale() {
        return locale != null ? locale : Locale.ENGLISH;
    }

    public Scanner useLocale(Locale value) {
        locale = Objects.requireNonNull(value);
        return this;
    }

    public int radix() {
        return radix;
    }

    public Scanner useRadix(int base) {
        radix = checkRadix(base);
        return this;
    }

    public Scanner reset() {
        delimiter = null;
        locale = Regions.formatLocale();
        return useRadix(10);
    }

    /** The result of reading a line or a number has no groups. */
    public MatchResult match() {
        if (match == null && plainMatchStart >= 0) {
            Matcher whole = Pattern.compile("(?s).*").matcher(text).region(plainMatchStart, plainMatchEnd);
            match = whole.matches() ? whole.toMatchResult() : null;
        }
        if (match == null) {
            throw new IllegalStateException("No match result available");
        }
        return match;
    }

    private static int checkRadix(int base) {
        if (base < Character.MIN_RADIX || base > Character.MAX_RADIX) {
            throw new IllegalArgumentException("radix:" + base);
        }
        return base;
    }

    /** Starts an operation, dropping consumed text once that is the larger part. */
    private void begin() {
        if (closed) {
            throw new IllegalStateException("Scanner closed");
        }
        if (position > CHUNK && position > text.length() / 2) {
            text.delete(0, position);
            position = 0;
        }
        match = null;
        plainMatchStart = -1;
    }

    private boolean readMore(int wanted) {
        if (!ended) {
            CharBuffer chunk = CharBuffer.allocate(wanted);
            try {
                ended = source.read(chunk) < 0;
            } catch (IOException e) {
                failure = e;
                ended = true;
            }
            text.append(chunk.array(), 0, chunk.position());
        }
        return !ended;
    }

    private int charAt(int at) {
        while (at >= text.length()) {
            if (!readMore(CHUNK)) {
                return -1;
            }
        }
        return text.charAt(at);
    }

    /** Reads until more input cannot change the answer. A patient search also waits for a longer match. */
    private Matcher search(Pattern pattern, int start, int limit, boolean anchored, boolean patient) {
        while (true) {
            Matcher matcher = pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
            matcher.region(start, Math.min(limit, text.length()));
            boolean found = anchored ? matcher.lookingAt() : matcher.find();
            // A search for \A fails without looking at the end, and \z is found there without requiring it.
            boolean open = !found ? !anchored || matcher.hitEnd()
                    : patient || matcher.start() == text.length() ? matcher.hitEnd() || matcher.requireEnd()
                    : matcher.requireEnd();
            if (!open || limit <= text.length() || !readMore(CHUNK + (text.length() - start) / 2)) {
                return found ? matcher : null;
            }
        }
    }

    private int skipWhile(int at, boolean white) {
        for (int unit; (unit = charAt(at)) >= 0 && Character.isWhitespace(unit) == white;) {
            at++;
        }
        return at;
    }

    /** The next token, which stays unconsumed, or null. */
    private String peek() {
        begin();
        if (delimiter == null) {
            tokenStart = skipWhile(position, true);
            tokenEnd = skipWhile(tokenStart, false);
        } else {
            Matcher before = search(delimiter, position, Integer.MAX_VALUE, true, true);
            tokenStart = before == null ? position : before.end();
            Matcher after = search(delimiter, tokenStart, Integer.MAX_VALUE, false, false);
            if (after != null && after.end() == tokenStart && charAt(tokenStart) >= 0) {
                after = search(delimiter, tokenStart + 1, Integer.MAX_VALUE, false, false);
            }
            tokenEnd = after == null ? text.length() : after.start();
        }
        return charAt(tokenStart) < 0 ? null : text.substring(tokenStart, tokenEnd);
    }

    /** Consumes the token that gave the value. Null means that it was missing or of the wrong kind. */
    private <T> T accept(T value) {
        position = value == null ? tokenStart : tokenEnd;
        if (value == null) {
            throw charAt(position) < 0 ? new NoSuchElementException() : new InputMismatchException();
        }
        matched(true);
        return value;
    }

    /** Notes whether the token that was looked at last is of the wanted kind. */
    private boolean matched(boolean isWanted) {
        plainMatchStart = isWanted ? tokenStart : -1;
        plainMatchEnd = tokenEnd;
        return isWanted;
    }

    @Override
    public boolean hasNext() {
        return matched(peek() != null);
    }

    @Override
    public String next() {
        return accept(peek());
    }

    public boolean hasNext(String pattern) {
        return hasNext(Pattern.compile(pattern));
    }

    public boolean hasNext(Pattern pattern) {
        Objects.requireNonNull(pattern);
        Matcher matcher = peek() == null ? null : pattern.matcher(text).region(tokenStart, tokenEnd);
        match = matcher != null && matcher.matches() ? matcher.toMatchResult() : null;
        return match != null;
    }

    public String next(String pattern) {
        return next(Pattern.compile(pattern));
    }

    public String next(Pattern pattern) {
        return accept(hasNext(pattern) ? match.group() : null);
    }

    public boolean hasNextLine() {
        begin();
        return charAt(position) >= 0;
    }

    private int lineEnd() {
        int at = position;
        for (int unit; (unit = charAt(at)) >= 0 && "\n\r\u0085\u2028\u2029".indexOf(unit) < 0;) {
            at++;
        }
        return at;
    }

    public String nextLine() {
        if (!hasNextLine()) {
            throw new NoSuchElementException("No line found");
        }
        int end = lineEnd();
        String line = text.substring(position, end);
        plainMatchStart = position;
        plainMatchEnd = position = end + (charAt(end) < 0 ? 0 : charAt(end) == '\r' && charAt(end + 1) == '\n' ? 2 : 1);
        return line;
    }

    private String find(Pattern pattern, int limit, boolean anchored) {
        Matcher matcher = search(pattern, position, limit, anchored, true);
        if (matcher == null) {
            return null;
        }
        match = matcher.toMatchResult();
        position = matcher.end();
        return matcher.group();
    }

    public String findInLine(String pattern) {
        return findInLine(Pattern.compile(pattern));
    }

    public String findInLine(Pattern pattern) {
        Objects.requireNonNull(pattern);
        begin();
        return lineEnd() == position ? null : find(pattern, lineEnd(), false);
    }

    public String findWithinHorizon(String pattern, int horizon) {
        return findWithinHorizon(Pattern.compile(pattern), horizon);
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        if (horizon < 0) {
            throw new IllegalArgumentException("horizon < 0");
        }
        begin();
        return find(pattern, horizon == 0 || position + horizon < 0 ? Integer.MAX_VALUE : position + horizon, false);
    }

    public Scanner skip(String pattern) {
        return skip(Pattern.compile(pattern));
    }

    public Scanner skip(Pattern pattern) {
        begin();
        if (find(pattern, Integer.MAX_VALUE, true) == null) {
            throw new NoSuchElementException();
        }
        return this;
    }

    public Stream<String> tokens() {
        begin();
        return Stream.generate(() -> hasNext() ? next() : null).takeWhile(Objects::nonNull).onClose(this::close);
    }

    public Stream<MatchResult> findAll(String pattern) {
        return findAll(Pattern.compile(pattern));
    }

    public Stream<MatchResult> findAll(Pattern pattern) {
        Objects.requireNonNull(pattern);
        begin();
        boolean[] wasEmpty = {false};
        return Stream.generate(() -> {
            begin();
            // After an empty match the search moves on by one character.
            if (wasEmpty[0] && charAt(position) < 0) {
                return null;
            }
            position += wasEmpty[0] ? 1 : 0;
            String found = find(pattern, Integer.MAX_VALUE, false);
            wasEmpty[0] = "".equals(found);
            return found == null ? null : match;
        }).takeWhile(Objects::nonNull).onClose(this::close);
    }

    public boolean hasNextBoolean() {
        String token = peek();
        return matched("true".equalsIgnoreCase(token) || "false".equalsIgnoreCase(token));
    }

    public boolean nextBoolean() {
        return Boolean.parseBoolean(accept(hasNextBoolean() ? peek() : null));
    }

    /** The next token in Java's notation, or null unless it is a whole number. */
    private String numeral(int base) {
        return ScannerNumeral.integer(peek(), checkRadix(base), NumberSymbols.of(locale));
    }

    private static long parse(String numeral, int base, int bits) {
        return bits == Byte.SIZE      ? Byte.parseByte(numeral, base)
                : bits == Short.SIZE   ? Short.parseShort(numeral, base)
                : bits == Integer.SIZE ? Integer.parseInt(numeral, base)
                                       : Long.parseLong(numeral, base);
    }

    private boolean hasInteger(int base, int bits) {
        String numeral = numeral(base);
        try {
            if (numeral != null) {
                parse(numeral, base, bits);
            }
            return matched(numeral != null);
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }

    private long nextInteger(int base, int bits) {
        String numeral = accept(numeral(base));
        try {
            return parse(numeral, base, bits);
        } catch (NumberFormatException tooLarge) {
            throw mismatch(tooLarge);
        }
    }

    /** Gives back the token that was just taken. */
    private InputMismatchException mismatch(NumberFormatException cause) {
        position = tokenStart;
        return new InputMismatchException(cause.getMessage());
    }

    public boolean hasNextByte() {
        return hasNextByte(radix);
    }

    public boolean hasNextByte(int base) {
        return hasInteger(base, 8);
    }

    public byte nextByte() {
        return nextByte(radix);
    }

    public byte nextByte(int base) {
        return (byte) nextInteger(base, 8);
    }

    public boolean hasNextShort() {
        return hasNextShort(radix);
    }

    public boolean hasNextShort(int base) {
        return hasInteger(base, 16);
    }

    public short nextShort() {
        return nextShort(radix);
    }

    public short nextShort(int base) {
        return (short) nextInteger(base, 16);
    }

    public boolean hasNextInt() {
        return hasNextInt(radix);
    }

    public boolean hasNextInt(int base) {
        return hasInteger(base, 32);
    }

    public int nextInt() {
        return nextInt(radix);
    }

    public int nextInt(int base) {
        return (int) nextInteger(base, 32);
    }

    public boolean hasNextLong() {
        return hasNextLong(radix);
    }

    public boolean hasNextLong(int base) {
        return hasInteger(base, 64);
    }

    public long nextLong() {
        return nextLong(radix);
    }

    public long nextLong(int base) {
        return nextInteger(base, 64);
    }

    public boolean hasNextBigInteger() {
        return hasNextBigInteger(radix);
    }

    public boolean hasNextBigInteger(int base) {
        return matched(numeral(base) != null);
    }

    public BigInteger nextBigInteger() {
        return nextBigInteger(radix);
    }

    public BigInteger nextBigInteger(int base) {
        return new BigInteger(accept(numeral(base)), base);
    }

    private String real(boolean isBinary) {
        return ScannerNumeral.real(peek(), isBinary, NumberSymbols.of(locale));
    }

    public boolean hasNextFloat() {
        return hasNextDouble();
    }

    public float nextFloat() {
        return (float) nextBinary(true);
    }

    public boolean hasNextDouble() {
        // The grammar lets a hexadecimal number go without its exponent, which Java's notation does not.
        String numeral = real(true);
        return matched(numeral != null && (numeral.indexOf('x') < 0 || numeral.indexOf('p') >= 0));
    }

    public double nextDouble() {
        return nextBinary(false);
    }

    private double nextBinary(boolean isFloat) {
        String numeral = accept(real(true));
        try {
            return isFloat ? Float.parseFloat(numeral) : Double.parseDouble(numeral);
        } catch (NumberFormatException noExponent) {
            throw mismatch(noExponent);
        }
    }

    public boolean hasNextBigDecimal() {
        String numeral = real(false);
        try {
            return matched(numeral != null && new BigDecimal(numeral) != null);
        } catch (NumberFormatException hugeExponent) {
            return false;
        }
    }

    public BigDecimal nextBigDecimal() {
        String numeral = accept(real(false));
        try {
            return new BigDecimal(numeral);
        } catch (NumberFormatException hugeExponent) {
            throw mismatch(hugeExponent);
        }
    }

    /** Has those of OpenJDK's details that do not depend on how it buffers. */
    @Override
    public String toString() {
        return "java.util.Scanner[delimiters=" + (delimiter == null ? WHITE_SPACE : delimiter) + "][match valid="
                + (match != null || plainMatchStart >= 0) + "][source closed=" + ended + "]";
    }
}
