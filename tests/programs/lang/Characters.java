// test: skip stress
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Character's properties for Latin-1, and then for every n-th code point. The argument is n; 1 covers all. */
public class Characters {
    static int step;

    static void value(String name, IntUnaryOperator property) {
        int hash = 0;
        for (int c = -1; c <= Character.MAX_CODE_POINT + 1; c += c < 256 ? 1 : c < 0x20000 ? step : step * step) {
            hash = hash * 31 + property.applyAsInt(c);
        }
        System.out.println(name + " " + hash);
    }

    static void test(String name, IntPredicate property) {
        value(name, c -> property.test(c) ? 1 : 0);
    }

    public static void main(String[] args) {
        step = args.length > 0 ? Integer.parseInt(args[0]) : 397;
        value("getType", Character::getType);
        value("toLowerCase", Character::toLowerCase);
        value("toUpperCase", Character::toUpperCase);
        value("toTitleCase", Character::toTitleCase);
        value("getNumericValue", Character::getNumericValue);
        value("charCount", Character::charCount);
        test("isDefined", Character::isDefined);
        test("isDigit", Character::isDigit);
        test("isLetter", Character::isLetter);
        test("isLetterOrDigit", Character::isLetterOrDigit);
        test("isLowerCase", Character::isLowerCase);
        test("isUpperCase", Character::isUpperCase);
        test("isTitleCase", Character::isTitleCase);
        test("isAlphabetic", Character::isAlphabetic);
        test("isIdeographic", Character::isIdeographic);
        test("isMirrored", Character::isMirrored);
        test("isJavaIdentifierStart", Character::isJavaIdentifierStart);
        test("isJavaIdentifierPart", Character::isJavaIdentifierPart);
        test("isUnicodeIdentifierStart", Character::isUnicodeIdentifierStart);
        test("isUnicodeIdentifierPart", Character::isUnicodeIdentifierPart);
        test("isIdentifierIgnorable", Character::isIdentifierIgnorable);
        test("isISOControl", Character::isISOControl);
        test("isSpaceChar", Character::isSpaceChar);
        test("isWhitespace", Character::isWhitespace);
        value("digit", c -> Character.digit(c, 36) + Character.forDigit(c, 16));
        value("upper", c -> Character.isValidCodePoint(c) ? Character.toString(c).toUpperCase().hashCode() : 0);
        value("lower", c -> Character.isValidCodePoint(c) ? Character.toString(c).toLowerCase().hashCode() : 0);
    }
}
