package java.text;

public class ParsePosition {
    private int index;
    private int errorIndex = -1;

    public ParsePosition(int index) {
        this.index = index;
    }

    public int getIndex() {
        return index;
    }

    public void setIndex(int value) {
        index = value;
    }

    public int getErrorIndex() {
        return errorIndex;
    }

    public void setErrorIndex(int value) {
        errorIndex = value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ParsePosition that && index == that.index && errorIndex == that.errorIndex;
    }

    @Override
    public int hashCode() {
        return 31 * index + errorIndex;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[index=" + index + ",errorIndex=" + errorIndex + "]";
    }
}
