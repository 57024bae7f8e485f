package java.util.regex;

/** A character class, as a tree of tests. */
final class CodePointSet {
    static final int RANGE = 0;
    static final int PAIRS = 1;
    static final int CATEGORIES = 2;
    static final int PROPERTY = 3;
    static final int UNION = 4;
    static final int INTERSECTION = 5;

    private static final int CACHED = 128;

    private final int kind;
    private final int low;
    private final int high;
    private int flags;
    private String pairs;
    private CodePointSet left;
    private CodePointSet right;
    private boolean negated;
    /** For each ASCII character a bit that says "known" and one that says "member", filled on demand. */
    private int[] answers;

    CodePointSet(int kind, int low, int high) {
        this.kind = kind;
        this.low = low;
        this.high = high;
    }

    static CodePointSet range(int low, int high, int flags) {
        CodePointSet set = new CodePointSet(RANGE, low, high);
        set.flags = flags;
        return set;
    }

    /** Each two characters of the text bound a range. */
    static CodePointSet pairs(String pairs) {
        CodePointSet set = new CodePointSet(PAIRS, 0, 0);
        set.pairs = pairs;
        return set;
    }

    /** Either side may be null, for none. */
    static CodePointSet join(int kind, CodePointSet left, CodePointSet right) {
        if (left == null || right == null) {
            return left == null ? right : left;
        }
        CodePointSet set = new CodePointSet(kind, 0, 0);
        set.left = left;
        set.right = right;
        return set;
    }

    static int fold(int point, int flags) {
        if ((flags & Pattern.CASE_INSENSITIVE) == 0) {
            return point;
        }
        if ((flags & Pattern.UNICODE_CASE) != 0) {
            return Character.toLowerCase(Character.toUpperCase(point));
        }
        return point >= 'A' && point <= 'Z' ? point | 0x20 : point;
    }

    CodePointSet negateIf(boolean condition) {
        negated ^= condition;
        return this;
    }

    CodePointSet cached() {
        answers = new int[CACHED / 16];
        return this;
    }

    boolean contains(int point) {
        if (point >= CACHED) {
            return test(point);
        }
        int answer = answers[point >> 4] >> 2 * point & 3;
        if (answer == 0) {
            answer = test(point) ? 3 : 1;
            answers[point >> 4] |= answer << 2 * point;
        }
        return answer == 3;
    }

    boolean test(int point) {
        return negated != switch (kind) {
            case RANGE -> inRange(point) || (flags & Pattern.CASE_INSENSITIVE) != 0 && otherCaseInRange(point);
            case PAIRS -> inPairs(point);
            case CATEGORIES -> (low >> Character.getType(point) & 1) != 0;
            case PROPERTY -> NamedSets.hasProperty(low, point);
            case UNION -> inUnion(point);
            default -> left.test(point) && right.test(point);
        };
    }

    private boolean inRange(int point) {
        return point >= low && point <= high;
    }

    private boolean otherCaseInRange(int point) {
        int folded = fold(point, flags);
        if (low == high) {
            return folded == fold(low, flags);
        }
        return inRange(folded) || (point < CACHED || (flags & Pattern.UNICODE_CASE) != 0)
                && inRange(Character.toUpperCase(point));
    }

    private boolean inPairs(int point) {
        for (int i = 0; i < pairs.length(); i += 2) {
            if (point >= pairs.charAt(i) && point <= pairs.charAt(i + 1)) {
                return true;
            }
        }
        return false;
    }

    /** A long class is a long chain to the left, which is walked without recursion. */
    private boolean inUnion(int point) {
        CodePointSet set = this;
        do {
            if (set.right.test(point)) {
                return true;
            }
            set = set.left;
        } while (set.kind == UNION && !set.negated);
        return set.test(point);
    }
}
