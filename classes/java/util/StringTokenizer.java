package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text, String delimiters, boolean returnDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.returnDelimiters = returnDelimiters;
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f", false);
    }

    private int skip(int at, boolean delimiter) {
        while (at < text.length() && delimiters.indexOf(text.codePointAt(at)) >= 0 == delimiter) {
            at += Character.charCount(text.codePointAt(at));
        }
        return at;
    }

    private int tokenStart(int at) {
        return returnDelimiters ? at : skip(at, true);
    }

    private int tokenEnd(int start) {
        int end = skip(start, false);
        return end > start ? end : start + Character.charCount(text.codePointAt(start));
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < text.length();
    }

    public String nextToken() {
        int start = tokenStart(position);
        position = start;
        if (start == text.length()) {
            throw new NoSuchElementException();
        }
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String newDelimiters) {
        delimiters = newDelimiters;
        return nextToken();
    }

    @Override
    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    @Override
    public Object nextElement() {
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) {
            count++;
        }
        return count;
    }
}
