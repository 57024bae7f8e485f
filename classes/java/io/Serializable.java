package java.io;

/** A marker only: there is no object serialization. */
public interface Serializable {}
