package java.text;

public final class StringCharacterIterator implements CharacterIterator {
    private String text;
    private int begin;
    private int end;
    private int at;

    public StringCharacterIterator(String text) {
        this(text, 0);
    }

    public StringCharacterIterator(String text, int index) {
        this(text, 0, text.length(), index);
    }

    public StringCharacterIterator(String text, int begin, int end, int index) {
        if (begin < 0 || begin > end || end > text.length()) {
            throw new IllegalArgumentException("Invalid substring range");
        }
        this.text = text;
        this.begin = begin;
        this.end = end;
        setIndex(index);
    }

    public void setText(String value) {
        end = value.length();
        text = value;
        at = begin = 0;
    }

    public char first() {
        return setIndex(begin);
    }

    public char last() {
        return setIndex(Math.max(begin, end - 1));
    }

    public char current() {
        return at < end ? text.charAt(at) : DONE;
    }

    public char next() {
        return setIndex(Math.min(at + 1, end));
    }

    public char previous() {
        return at > begin ? setIndex(at - 1) : DONE;
    }

    public char setIndex(int index) {
        if (index < begin || index > end) {
            throw new IllegalArgumentException("Invalid index");
        }
        at = index;
        return current();
    }

    public int getBeginIndex() {
        return begin;
    }

    public int getEndIndex() {
        return end;
    }

    public int getIndex() {
        return at;
    }

    public Object clone() {
        return new StringCharacterIterator(text, begin, end, at);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StringCharacterIterator that && text.equals(that.text) && begin == that.begin
                && end == that.end && at == that.at;
    }

    @Override
    public int hashCode() {
        return text.hashCode() + at;
    }
}
