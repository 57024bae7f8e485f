import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Prints vm/model/unicode/tables.h from the answers of the JDK that runs it. unicode.c describes the tables. With JDK
 * 17:
 *
 * <pre>java vm/model/unicode/UnicodeTables.java &gt; vm/model/unicode/tables.h</pre>
 */
public final class UnicodeTables {
    private static final int END = Character.MAX_CODE_POINT + 1;
    private static final int NONE = Integer.MIN_VALUE;
    private static final int START_SHIFT = 11;
    private static final int ALTERNATES = 1 << 10;
    private static final int LONGEST_RUN = 2048;
    private static final int RUNS_PER_BLOCK = 32;
    private static final int UPPER_IF_EVEN = 17;
    private static final int UPPER_IF_ODD = 31;

    private UnicodeTables() {}

    public static void main(String[] arguments) {
        System.out.println(
                "/* Unicode 13.0. UnicodeTables.java writes this file, and unicode.c explains it. */");
        System.out.println("#pragma once\n\n#include <stdint.h>\n\n// clang-format off");
        categories();
        distances("lower", c -> Character.toLowerCase(c) - c);
        distances("upper", c -> Character.toUpperCase(c) - c);
        distances("title", c -> Character.toTitleCase(c) - Character.toUpperCase(c));
        expansions();
        properties();
        numbers();
        System.out.println("// clang-format on");
    }

    private static void categories() {
        List<Integer> runs = new ArrayList<>();
        List<Integer> index = new ArrayList<>();
        for (int start = 0; start < END;) {
            int category = Character.getType(start);
            int same = category;
            int length = extent(start, 1, LONGEST_RUN, c -> Character.getType(c) == same);
            for (int upperParity = 0; upperParity < 2; upperParity++) {
                int parity = upperParity;
                int alternating = extent(start, 1, LONGEST_RUN,
                        c
                        -> Character.getType(c)
                                == (c % 2 == parity ? Character.UPPERCASE_LETTER
                                                    : Character.LOWERCASE_LETTER));
                if (alternating > length) {
                    length = alternating;
                    category = parity == 0 ? UPPER_IF_EVEN : UPPER_IF_ODD;
                }
            }
            if (runs.size() % RUNS_PER_BLOCK == 0) {
                index.add(start << START_SHIFT);
            }
            runs.add(length % LONGEST_RUN << 5 | category);
            start += length;
        }
        print("uint16_t category_runs", runs);
        print("uint32_t category_index", index);
    }

    private static void distances(String name, IntUnaryOperator distance) {
        List<Integer> ranges = ranges(c -> distance.applyAsInt(c) == 0 ? NONE : distance.applyAsInt(c));
        print("uint32_t " + name + "_ranges", ranges);
        print("uint16_t " + name + "_values",
                ranges.stream().map(range -> distance.applyAsInt(range >>> START_SHIFT) & 0xffff).toList());
    }

    /**
     * Each range has three values: the distance to the first unit, the second unit, and the third or zero.
     */
    private static void expansions() {
        List<List<Integer>> distinct = new ArrayList<>();
        IntUnaryOperator identify = c -> {
            String upper = Character.toString(c).toUpperCase(Locale.ROOT);
            if (upper.codePointCount(0, upper.length()) == 1) {
                return NONE;
            }
            List<Integer> entry = List.of(upper.charAt(0) - c & 0xffff, (int) upper.charAt(1),
                    upper.length() > 2 ? (int) upper.charAt(2) : 0);
            if (!distinct.contains(entry)) {
                distinct.add(entry);
            }
            return distinct.indexOf(entry);
        };
        List<Integer> ranges = ranges(identify);
        List<Integer> values = new ArrayList<>();
        ranges.forEach(range -> values.addAll(distinct.get(identify.applyAsInt(range >>> START_SHIFT))));
        print("uint32_t expansion_ranges", ranges);
        print("uint16_t expansion_values", values);
    }

    /** In the order of the constants in java.lang.Unicode. */
    private static void properties() {
        IntPredicate letter = c -> Character.isLetter(c) || Character.getType(c) == Character.LETTER_NUMBER;
        List<Byte> parts = List.of(Character.DECIMAL_DIGIT_NUMBER, Character.CONNECTOR_PUNCTUATION,
                Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK);
        List<IntPredicate> properties = List.of(c
                -> Character.isLowerCase(c) && Character.getType(c) != Character.LOWERCASE_LETTER,
                c
                -> Character.isUpperCase(c) && Character.getType(c) != Character.UPPERCASE_LETTER,
                letter.negate().and(Character::isAlphabetic), Character::isIdeographic, Character::isMirrored,
                letter.negate().and(Character::isUnicodeIdentifierStart),
                c
                -> Character.isUnicodeIdentifierPart(c) && !Character.isUnicodeIdentifierStart(c)
                        && !Character.isIdentifierIgnorable(c)
                        && !parts.contains((byte) Character.getType(c)));
        List<Integer> ranges = new ArrayList<>();
        List<Integer> starts = new ArrayList<>(List.of(0));
        for (IntPredicate property : properties) {
            ranges.addAll(ranges(c -> property.test(c) ? 1 : NONE));
            starts.add(ranges.size());
        }
        print("uint32_t property_ranges", ranges);
        print("uint16_t property_starts", starts);
    }

    private static void numbers() {
        List<Integer> digits = ranges(c -> Character.digit(c, 36) < 0 ? NONE : c - Character.digit(c, 36));
        print("uint32_t digit_ranges", digits);
        print("uint8_t digit_values",
                digits.stream().map(range -> Character.digit(range >>> START_SHIFT, 36)).toList());
        List<Integer> ranges = new ArrayList<>();
        List<Integer> values = new ArrayList<>();
        for (int start = 0; start < END; start++) {
            int value = Character.getNumericValue(start);
            int origin = start - value;
            if (value != Character.digit(start, 36)) {
                int level = extent(start, 1, ALTERNATES, c -> Character.getNumericValue(c) == value);
                int rising = extent(start, 1, ALTERNATES, c -> Character.getNumericValue(c) == c - origin);
                int span = Math.max(level, rising) - 1;
                ranges.add(start << START_SHIFT | (rising > level ? ALTERNATES : 0) | span);
                values.add(value);
                start += span;
            }
        }
        print("uint32_t numeric_ranges", ranges);
        print("int32_t numeric_values", values);
    }

    /** The ranges over which the function has one value other than NONE. */
    private static List<Integer> ranges(IntUnaryOperator function) {
        List<Integer> ranges = new ArrayList<>();
        for (int start = 0; start < END; start++) {
            int first = start;
            int value = function.applyAsInt(start);
            if (value != NONE) {
                int dense = extent(start, 1, ALTERNATES, c -> function.applyAsInt(c) == value);
                int sparse = extent(start, 2, ALTERNATES / 2,
                        c
                        -> function.applyAsInt(c) == value
                                && (c == first || function.applyAsInt(c - 1) == NONE));
                int span = sparse > dense ? 2 * (sparse - 1) : dense - 1;
                ranges.add(start << START_SHIFT | (sparse > dense ? ALTERNATES : 0) | span);
                start += span;
            }
        }
        return ranges;
    }

    /** How many code points in a row pass the test, up to the limit. */
    private static int extent(int start, int step, int limit, IntPredicate test) {
        int count = 0;
        while (count < limit && start + count * step < END && test.test(start + count * step)) {
            count++;
        }
        return count;
    }

    private static void print(String declaration, List<Integer> values) {
        System.out.println("static const " + declaration + "[] = {");
        StringBuilder line = new StringBuilder("   ");
        for (int value : values) {
            String text = declaration.startsWith("int") ? " " + value + ","
                                                        : " 0x" + Integer.toHexString(value) + ",";
            if (line.length() + text.length() > 110) {
                System.out.println(line);
                line.setLength(3);
            }
            line.append(text);
        }
        System.out.println(line + "\n};");
    }
}
