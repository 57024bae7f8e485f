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
    /** Each name maps to a category, or to one character that {@link #hasProperty} knows. */
    private static final String PROPERTIES = "Alphabetic a Alpha a Lowercase l Lower l Uppercase u Upper u "
            + "Titlecase Lt Letter L Digit Nd Alnum n LetterOrDigit e Punctuation P Punct P Control Cc Cntrl Cc "
            + "ISOControl Cc SpaceChar Z WhiteSpace s White_Space s Space s Word w JavaIdentifierStart i "
            + "JavaIdentifierPart p Assigned d Defined d";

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
        String rest = name.substring(name.indexOf('=') + 1);
        if (name.startsWith("In") || name.startsWith("blk=") || name.startsWith("block=")) {
            String block = (name.startsWith("In") ? name.substring(2) : rest).replace(" ", "").replace("_", "");
            String pairs = lookUp(BLOCKS, block);
            return pairs == null ? null : CodePointSet.pairs(pairs);
        }
        if (name.equals("javaWhitespace")) {
            return property('j');
        }
        int prefix = name.startsWith("Is") ? 2 : name.startsWith("java") ? 4 : 0;
        rest = rest.substring(prefix);
        String meaning = prefix > 0 || (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0 ? lookUp(PROPERTIES, rest) : null;
        if (meaning != null) {
            rest = meaning;
            if (rest.charAt(0) >= 'a') {
                return property(anyCase && "lu".contains(rest) ? 'c' : rest.charAt(0));
            }
        }
        boolean cased = rest.equals("Lu") || rest.equals("Ll") || rest.equals("Lt");
        if (rest.equals("LC") || anyCase && cased) {
            return new CodePointSet(CodePointSet.CATEGORIES, 7 << Character.UPPERCASE_LETTER, 0);
        }
        String pairs = switch (rest) {
            case "Print" -> " ~";
            case "Blank" -> "  \t\t";
            case "Space" -> "  \t\r";
            case "L1" -> "\0\u00ff";
            default -> lookUp(POSIX, anyCase && (rest.equals("Lower") || rest.equals("Upper")) ? "Alpha" : rest);
        };
        return pairs != null ? CodePointSet.pairs(pairs) : categories(rest);
    }

    static boolean hasProperty(int property, int point) {
        return switch (property) {
            case 'a' -> Character.isAlphabetic(point);
            case 'c' -> Character.isLowerCase(point) || Character.isUpperCase(point) || Character.isTitleCase(point);
            case 'd' -> Character.getType(point) != Character.UNASSIGNED;
            case 'e' -> Character.isLetterOrDigit(point);
            case 'i' -> Character.isJavaIdentifierStart(point);
            case 'j' -> Character.isWhitespace(point);
            case 'l' -> Character.isLowerCase(point);
            case 'n' -> Character.isAlphabetic(point) || Character.isDigit(point);
            case 'p' -> Character.isJavaIdentifierPart(point);
            case 's' -> Character.isSpaceChar(point) || point >= '\t' && point <= '\r' || point == 0x85;
            case 'u' -> Character.isUpperCase(point);
            default -> hasProperty('n', point) || point == 0x200c || point == 0x200d
                    || (7 << Character.NON_SPACING_MARK | 1 << Character.CONNECTOR_PUNCTUATION)
                            << ~Character.getType(point) < 0;
        };
    }

    private static CodePointSet property(int property) {
        return new CodePointSet(CodePointSet.PROPERTY, property, 0);
    }

    private static CodePointSet categories(String prefix) {
        int mask = 0;
        for (int i = 0; i < CATEGORIES.length() / 2 && prefix.length() <= 2; i++) {
            mask |= CATEGORIES.startsWith(prefix, 2 * i) ? 1 << i : 0;
        }
        return mask == 0 ? null : new CodePointSet(CodePointSet.CATEGORIES, mask, 0);
    }

    private static String lookUp(String table, String name) {
        for (StringTokenizer words = new StringTokenizer(table, " "); words.hasMoreTokens();) {
            boolean found = words.nextToken().equalsIgnoreCase(name);
            String value = words.nextToken();
            if (found) {
                return value;
            }
        }
        return null;
    }
}
