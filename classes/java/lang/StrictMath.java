package java.lang;

/** Inherits every method, since Math has no faster, looser versions here. */
public final class StrictMath extends Math {
    private StrictMath() {}
}