package java.util.regex;

import java.util.StringTokenizer;

/** The character classes that have a name or an escape letter. */
final class NamedSets {
    static final String LINE_BREAKS = "\n\r\u0085\u0085\u2028\u2029";

    /** In the order of Character.getType's values. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";
    private static final String POSIX = "Lower az Upper AZ ASCII \0\177 Alpha azAZ Digit 09 Alnum azAZ09 "
            + "Punct !/:@[`{~ Graph !~ Cntrl \0\37\177\177 XDigit 09afAF";
    private static final String BLOCKS = "BasicLatin \0\177 Latin-1Supplement \u0080\u00ff "
            + "LatinExtended-A \u0100\u017f LatinExtended-B \u0180\u024f CombiningDiacriticalMarks \u0300\u036f "
            + "Greek \u0370\u03ff Cyrillic \u0400\u04ff Hebrew \u0590\u05ff Arabic \u0600\u06ff "
            + "GeneralPunctuation \u2000\u206f Hiragana \u3040\u309f Katakana \u30a0\u30ff "
            + "CJKUnifiedIdeographs \u4e00\u9fff";
    // In these three, a name maps to a category, or to one character that hasProperty knows.
    private static final String UNICODE_POSIX =
            "Lower l Upper u Alpha a Digit Nd Alnum n Punct P Graph g Print r Blank b Cntrl Cc XDigit x Space s";
    private static final String BINARY = "Alphabetic a Lowercase l Uppercase u Titlecase t Letter L Word w "
            + "Punctuation P Control Cc WhiteSpace s White_Space s HexDigit x Hex_Digit x JoinControl z "
            + "Join_Control z Assigned d";
    private static final String JAVA = "Alphabetic a LowerCase l UpperCase u TitleCase t Letter L Digit Nd "
            + "LetterOrDigit e ISOControl Cc SpaceChar Z Whitespace j JavaIdentifierStart i "
            + "JavaIdentifierPart p Defined d";
    private static final int INVISIBLE = 7 << Character.SPACE_SEPARATOR | 1 << Character.CONTROL
            | 1 << Character.SURROGATE | 1 << Character.UNASSIGNED;

    private NamedSets() {}

    /** Returns null if the letter names no class. */
    static CodePointSet escape(int letter, int flags) {
        boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
        CodePointSet set = switch (letter | 0x20) {
            case 'd' -> unicode ? categories("Nd") : CodePointSet.pairs("09");
            case 's' -> unicode ? property('s') : CodePointSet.pairs("\t\r  ");
            case 'w' -> unicode ? property('w') : CodePointSet.pairs("azAZ09__");
            case 'h' -> CodePointSet.pairs(
                    "\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000");
            case 'v' -> CodePointSet.pairs(LINE_BREAKS);
            default -> null;
        };
        return set == null ? null : set.negateIf(letter < 'a');
    }

    /** Returns null for an unknown name. */
    static CodePointSet named(String name, int flags) {
        boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
        int sign = name.indexOf('=');
        if (sign >= 0) {
            String key = name.substring(0, sign);
            String value = name.substring(sign + 1);
            if (key.equalsIgnoreCase("gc") || key.equalsIgnoreCase("general_category")) {
                return plain(value, anyCase);
            }
            return key.equalsIgnoreCase("blk") || key.equalsIgnoreCase("block") ? block(value) : null;
        }
        if (name.startsWith("In")) {
            return block(name.substring(2));
        }
        String meaning = null;
        if (name.startsWith("Is")) {
            name = name.substring(2);
            meaning = lookUp(BINARY + " " + UNICODE_POSIX, name, true);
        } else if ((flags & Pattern.UNICODE_CHARACTER_CLASS) != 0) {
            meaning = lookUp(UNICODE_POSIX, name, true);
        }
        return meaning != null ? meant(meaning, anyCase) : plain(name, anyCase);
    }

    private static CodePointSet block(String name) {
        String pairs = lookUp(BLOCKS, name.replace(" ", "").replace("_", ""), true);
        return pairs == null ? null : CodePointSet.pairs(pairs);
    }

    private static CodePointSet meant(String meaning, boolean anyCase) {
        if (meaning.charAt(0) < 'a') {
            return categories(meaning);
        }
        return property(anyCase && "lut".contains(meaning) ? 'c' : meaning.charAt(0));
    }

    /** A category, a POSIX class in ASCII, or a method of Character. */
    private static CodePointSet plain(String name, boolean anyCase) {
        if (name.startsWith("java")) {
            String meaning = lookUp(JAVA, name.substring(4), false);
            return meaning == null ? null : meant(meaning, anyCase);
        }
        boolean cased = name.equals("Lu") || name.equals("Ll") || name.equals("Lt");
        if (name.equals("LC") || anyCase && cased) {
            return new CodePointSet(CodePointSet.CATEGORIES, 7 << Character.UPPERCASE_LETTER, 0);
        }
        boolean letters = anyCase && (name.equals("Lower") || name.equals("Upper"));
        String pairs = switch (name) {
            case "Print" -> " ~";
            case "Blank" -> "  \t\t";
            case "Space" -> "  \t\r";
            case "L1" -> "\0\u00ff";
            default -> lookUp(POSIX, letters ? "Alpha" : name, false);
        };
        return pairs != null ? CodePointSet.pairs(pairs) : categories(name);
    }

    static boolean hasProperty(int property, int point) {
        return switch (property) {
            case 'a' -> Character.isAlphabetic(point);
            case 'b' -> point == '\t' || Character.getType(point) == Character.SPACE_SEPARATOR;
            case 'c' -> Character.isLowerCase(point) || Character.isUpperCase(point) || Character.isTitleCase(point);
            case 'd' -> Character.getType(point) != Character.UNASSIGNED;
            case 'e' -> Character.isLetterOrDigit(point);
            case 'g' -> (INVISIBLE >> Character.getType(point) & 1) == 0;
            case 'i' -> Character.isJavaIdentifierStart(point);
            case 'j' -> Character.isWhitespace(point);
            case 'l' -> Character.isLowerCase(point);
            case 'n' -> Character.isAlphabetic(point) || Character.isDigit(point);
            case 'p' -> Character.isJavaIdentifierPart(point);
            case 'r' -> hasProperty('g', point) || Character.getType(point) == Character.SPACE_SEPARATOR;
            case 's' -> Character.isSpaceChar(point) || point >= '\t' && point <= '\r' || point == 0x85;
            case 't' -> Character.isTitleCase(point);
            case 'u' -> Character.isUpperCase(point);
            case 'x' -> Character.digit(point, 16) >= 0;
            case 'z' -> point == 0x200c || point == 0x200d;
            default -> hasProperty('n', point) || hasProperty('z', point)
                    || (7 << Character.NON_SPACING_MARK | 1 << Character.CONNECTOR_PUNCTUATION)
                            << ~Character.getType(point) < 0;
        };
    }

    private static CodePointSet property(int property) {
        return new CodePointSet(CodePointSet.PROPERTY, property, 0);
    }

    private static CodePointSet categories(String prefix) {
        if (prefix.isEmpty() || prefix.length() > 2 || !Lexer.isLetter(prefix.charAt(0))) {
            return null;
        }
        int mask = 0;
        for (int i = 0; i < CATEGORIES.length() / 2; i++) {
            mask |= CATEGORIES.startsWith(prefix, 2 * i) ? 1 << i : 0;
        }
        return mask == 0 ? null : new CodePointSet(CodePointSet.CATEGORIES, mask, 0);
    }

    private static String lookUp(String table, String name, boolean anyCase) {
        for (StringTokenizer words = new StringTokenizer(table, " "); words.hasMoreTokens();) {
            String key = words.nextToken();
            String value = words.nextToken();
            if (anyCase ? key.equalsIgnoreCase(name) : key.equals(name)) {
                return value;
            }
        }
        return null;
    }
}
