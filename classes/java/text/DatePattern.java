package java.text;

import barebean.internal.DateNames;
import java.util.Calendar;

/** Walks through the pattern of a {@link SimpleDateFormat}, by fields and by the characters between them. */
final class DatePattern {
    /** The first eighteen are in the order of DateFormat's numbers for fields. */
    private static final String LETTERS = DateNames.PATTERN_LETTERS + "YuXL";

    /** Calendar's field for each letter. */
    private static final String FIELDS = "\0\1\2\5\13\13\14\15\16\7\6\10\3\4\11\12\12\17\17\1\7\17\2";

    private final String pattern;
    private int at;
    private boolean isQuoted;

    /** A field's letter, or a character that stands for itself. */
    char letter;

    /** How often the field's letter comes, or 0 if this is no field. */
    int count;

    DatePattern(String pattern) {
        this.pattern = pattern;
    }

    /** Throws if the pattern is not valid. */
    static int countFields(String pattern) {
        int fields = 0;
        for (DatePattern part = new DatePattern(pattern); part.next();) {
            fields += part.count > 0 ? 1 : 0;
        }
        return fields;
    }

    private static boolean isLetter(char character) {
        return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    }

    /** False at the end. */
    boolean next() {
        count = 0;
        while (at < pattern.length()) {
            letter = pattern.charAt(at++);
            if (letter != '\'') {
                if (!isQuoted && isLetter(letter)) {
                    readField();
                }
                return true;
            }
            if (pattern.startsWith("'", at)) {
                at++;
                return true;
            }
            isQuoted = !isQuoted;
        }
        if (isQuoted) {
            throw new IllegalArgumentException("Unterminated quote");
        }
        return false;
    }

    private void readField() {
        if (LETTERS.indexOf(letter) < 0) {
            throw new IllegalArgumentException("Illegal pattern character '" + letter + "'");
        }
        for (count = 1; at < pattern.length() && pattern.charAt(at) == letter; at++) {
            count++;
        }
        if (letter == 'X' && count > 3) {
            throw new IllegalArgumentException("invalid ISO 8601 format: length=" + count);
        }
    }

    int calendarField() {
        return FIELDS.charAt(LETTERS.indexOf(letter));
    }

    /** As a FieldPosition has it. */
    int formatField() {
        return switch (letter) {
            case 'Z', 'X' -> DateFormat.TIMEZONE_FIELD;
            case 'Y' -> DateFormat.YEAR_FIELD;
            case 'u' -> DateFormat.DAY_OF_WEEK_FIELD;
            case 'L' -> DateFormat.MONTH_FIELD;
            default -> LETTERS.indexOf(letter);
        };
    }

    boolean isZone() {
        return calendarField() == Calendar.ZONE_OFFSET;
    }

    boolean isName() {
        return letter == 'G' || letter == 'E' || letter == 'a' || count > 2 && calendarField() == Calendar.MONTH;
    }

    /** Whether a numeric field follows this one with nothing between them. */
    boolean abutsNumber() {
        DatePattern following = new DatePattern(pattern);
        following.at = at;
        return following.next() && following.count > 0 && !following.isZone() && !following.isName();
    }

    /** Puts each letter outside quotes into another alphabet. */
    private static String translate(String pattern, String from, String to) {
        StringBuilder result = new StringBuilder(pattern);
        boolean isQuoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char character = pattern.charAt(i);
            isQuoted ^= character == '\'';
            if (!isQuoted && isLetter(character)) {
                int index = from.indexOf(character);
                if (index < 0) {
                    throw new IllegalArgumentException("Illegal pattern  character '" + character + "'");
                }
                result.setCharAt(i, index < to.length() ? to.charAt(index) : character);
            }
        }
        if (isQuoted) {
            throw new IllegalArgumentException("Unfinished quote in pattern");
        }
        return result.toString();
    }

    static String toLocal(String pattern, String localLetters) {
        return translate(pattern, LETTERS, localLetters);
    }

    static String fromLocal(String pattern, String localLetters) {
        return translate(pattern, localLetters, LETTERS);
    }
}
