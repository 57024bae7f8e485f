package java.nio.file;

/** There are no files, but libraries name the options in their static initializers. */
public enum LinkOption implements OpenOption, CopyOption { NOFOLLOW_LINKS }
