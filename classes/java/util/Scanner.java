package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reading lines, words and numbers with the default delimiter uses no regular expression. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final int CHUNK = 32;

    private final Readable source;
    private final StringBuilder text = new StringBuilder();
    private int position;
    /** The bounds of the token that was looked at last. */
    private int tokenStart;
    private int tokenEnd;
    /** Null stands for white space. */
    private Pattern delimiter;
    private MatchResult match;
    private Locale locale;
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
        this(source, Charset.forName(charset));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }

    public Scanner(String source) {
        this(new StringReader(source));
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
        return delimiter == null ? Pattern.compile("\\p{javaWhitespace}+") : delimiter;
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Locale locale() {
        return locale != null ? locale : Locale.getDefault();
    }

    public Scanner useLocale(Locale value) {
        locale = value;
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
        locale = null;
        return useRadix(10);
    }

    /** Only the methods that take a pattern leave a result. */
    public MatchResult match() {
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
            boolean open = found && !patient ? matcher.requireEnd() : matcher.hitEnd();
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
    private <T> T accept(T value, String complaint) {
        position = value == null ? tokenStart : tokenEnd;
        if (value == null) {
            throw charAt(position) < 0 ? new NoSuchElementException() : new InputMismatchException(complaint);
        }
        return value;
    }

    @Override
    public boolean hasNext() {
        return peek() != null;
    }

    @Override
    public String next() {
        return accept(peek(), null);
    }

    public boolean hasNext(String pattern) {
        return hasNext(Pattern.compile(pattern));
    }

    public boolean hasNext(Pattern pattern) {
        String token = peek();
        Matcher matcher = token == null ? null : pattern.matcher(token);
        match = matcher != null && matcher.matches() ? matcher : null;
        return match != null;
    }

    public String next(String pattern) {
        return next(Pattern.compile(pattern));
    }

    public String next(Pattern pattern) {
        return accept(hasNext(pattern) ? match.group() : null, null);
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
        position = end + (charAt(end) < 0 ? 0 : charAt(end) == '\r' && charAt(end + 1) == '\n' ? 2 : 1);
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
        return Stream.generate(() -> hasNext() ? next() : null).takeWhile(Objects::nonNull).onClose(this::close);
    }

    public Stream<MatchResult> findAll(String pattern) {
        return findAll(Pattern.compile(pattern));
    }

    public Stream<MatchResult> findAll(Pattern pattern) {
        Objects.requireNonNull(pattern);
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
        return "true".equalsIgnoreCase(token) || "false".equalsIgnoreCase(token);
    }

    public boolean nextBoolean() {
        return Boolean.parseBoolean(accept(hasNextBoolean() ? peek() : null, null));
    }

    /** The next token without its thousands separators, or null unless it is made of a numeral's parts. */
    private String numeral(int base, String others) {
        String token = peek();
        int comma = -1;
        int digits = 0;
        for (int i = 0; token != null && i <= token.length(); i++) {
            char unit = i < token.length() ? token.charAt(i) : 0;
            if (Character.digit(unit, base) >= 0) {
                digits++;
                continue;
            }
            boolean grouped = comma >= 0 ? i == comma + 4 : unit != ',' || digits > 0 && digits <= 3 && i <= digits + 1;
            boolean allowed = unit == ',' || i == token.length() || others.indexOf(unit) >= 0
                    || i == 0 && (unit == '-' || unit == '+');
            if (!grouped || !allowed) {
                return null;
            }
            comma = unit == ',' ? i : -1;
        }
        return digits == 0 ? null : token.replace(",", "");
    }

    private Long integer(int base, int bits) {
        try {
            long value = Long.parseLong(numeral(checkRadix(base), ""), base);
            return value << -bits >> -bits == value ? Long.valueOf(value) : null;
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private long nextInteger(int base, int bits) {
        Long value = integer(base, bits);
        String digits = value == null ? numeral(base, "") : null;
        return accept(value, digits == null ? null : "For input string: \"" + digits + "\"");
    }

    public boolean hasNextByte() {
        return hasNextByte(radix);
    }

    public boolean hasNextByte(int base) {
        return integer(base, 8) != null;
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
        return integer(base, 16) != null;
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
        return integer(base, 32) != null;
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
        return integer(base, 64) != null;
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
        return numeral(checkRadix(base), "") != null;
    }

    public BigInteger nextBigInteger() {
        return nextBigInteger(radix);
    }

    public BigInteger nextBigInteger(int base) {
        return new BigInteger(accept(numeral(checkRadix(base), ""), null), base);
    }

    private String real(boolean allowWords) {
        String token = numeral(10, ".eE+-");
        if (token == null && allowWords && (token = peek()) != null && !token.endsWith("NaN")
                && !token.endsWith("Infinity")) {
            return null;
        }
        try {
            Float.parseFloat(String.valueOf(token));
            return token;
        } catch (NumberFormatException e) {
            return null;
        }
    }

    public boolean hasNextFloat() {
        return hasNextDouble();
    }

    public float nextFloat() {
        return Float.parseFloat(accept(real(true), null));
    }

    public boolean hasNextDouble() {
        return real(true) != null;
    }

    public double nextDouble() {
        return Double.parseDouble(accept(real(true), null));
    }

    public boolean hasNextBigDecimal() {
        return real(false) != null;
    }

    public BigDecimal nextBigDecimal() {
        return new BigDecimal(accept(real(false), null));
    }
}
