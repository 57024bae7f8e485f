package java.text;

public class FieldPosition {
    private final int field;
    private int begin;
    private int end;

    public FieldPosition(int field) {
        this.field = field;
    }

    public int getField() {
        return field;
    }

    public int getBeginIndex() {
        return begin;
    }

    public int getEndIndex() {
        return end;
    }

    public void setBeginIndex(int index) {
        begin = index;
    }

    public void setEndIndex(int index) {
        end = index;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FieldPosition that && field == that.field && begin == that.begin && end == that.end;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * field + begin) + end;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[field=" + field + ",attribute=null,beginIndex=" + begin + ",endIndex=" + end
                + "]";
    }
}
