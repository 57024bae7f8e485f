package java.util;

/**
 * What none of the program's format strings has. Nothing writes these. The linker reads each as a constant, which
 * is true only in a program whose formats it knows (linker/link/formats.h). Test them directly in a
 * condition, for only there does a constant drop the code that it guards.
 */
final class FormatsLack {
    /** Anything that is refused, for all arguments or for some, other than the argument's type or absence. */
    static boolean faults;

    /** A specifier that an exception's message spells in another way, such as one with its flags out of order. */
    static boolean respellings;

    /** An argument's number, or the flag for the previous one. */
    static boolean indexes;
    static boolean flags;
    static boolean widths;
    static boolean precisions;

    /** A conversion in upper case. */
    static boolean upperCase;

    /** %S, %C or %T, whose text may be of any script. */
    static boolean upperCaseTexts;

    static boolean leftFlag;

    /** Any of the next flags, or %a, which has a prefix. */
    static boolean numberLayouts;
    static boolean alternateFlag;

    /** The plus and the space. */
    static boolean signFlags;
    static boolean zeroFlag;
    static boolean groupFlag;
    static boolean parenthesesFlag;

    /** %n and %%. */
    static boolean symbols;
    static boolean booleans;
    static boolean hashes;
    static boolean strings;
    static boolean characters;
    static boolean times;
    static boolean decimals;
    static boolean octalAndHex;

    /** %f, or any of the next three, which are %e, %g and %a. %g also counts as %e. */
    static boolean reals;
    static boolean scientificReals;
    static boolean generalReals;
    static boolean hexReals;

    private FormatsLack() {}
}
