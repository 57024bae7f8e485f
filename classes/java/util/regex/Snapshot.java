package java.util.regex;

/** A match that stays as it is. It copies only the text that its groups cover. */
final class Snapshot implements MatchResult {
    /** The start and the end of each group. */
    private final int[] bounds;
    /** The text from the offset on, or null if there is no match. */
    private final String text;
    private final int offset;

    Snapshot(int[] bounds, CharSequence input) {
        int from = Integer.MAX_VALUE;
        int to = 0;
        for (int bound : bounds) {
            from = bound < 0 ? from : Math.min(from, bound);
            to = Math.max(to, bound);
        }
        this.bounds = bounds;
        offset = Math.min(from, to);
        text = input == null ? null : input.subSequence(offset, to).toString();
    }

    private int bound(int group, int side) {
        if (text == null) {
            throw new IllegalStateException("No match found");
        }
        if (group < 0 || group > groupCount()) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        return bounds[2 * group + side];
    }

    public int start() {
        return start(0);
    }

    public int start(int group) {
        return bound(group, 0);
    }

    public int end() {
        return end(0);
    }

    public int end(int group) {
        return bound(group, 1);
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group) - offset, end(group) - offset);
    }

    public int groupCount() {
        return bounds.length / 2 - 1;
    }
}
