package java.lang;

import barebean.vm.Brief;
import barebean.vm.Leaf;

/** Lookups in the tables of vm/runtime/natives/unicode.c. Any int is a valid argument. */
final class Unicode {
    /** Properties that the category does not decide, in the order that UnicodeTables.java writes them. */
    static final int OTHER_LOWERCASE = 0;
    static final int OTHER_UPPERCASE = 1;
    static final int OTHER_ALPHABETIC = 2;
    static final int IDEOGRAPHIC = 3;
    static final int MIRRORED = 4;
    static final int OTHER_IDENTIFIER_START = 5;
    static final int OTHER_IDENTIFIER_PART = 6;

    private Unicode() {}

    static native int category(int codePoint);

    static native boolean has(int codePoint, int property);

    @Brief
    static native int toLower(int codePoint);

    @Brief
    static native int toUpper(int codePoint);

    @Brief
    static native int toTitle(int codePoint);

    /** The several characters that this one becomes in upper case, or null. */
    static native String upperExpansion(int codePoint);

    /** The value of a decimal digit or of a Latin letter, or -1. */
    @Leaf
    static native int digit(int codePoint);

    static native int numericValue(int codePoint);
}
