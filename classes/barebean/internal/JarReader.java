package barebean.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.zip.ZipException;

/**
 * Reads a ZIP archive through its central directory, for ZipFile and for class loaders. The directory stays where it
 * is, and the heap holds only an index of six bytes for each entry.
 */
public final class JarReader {
    private static final int END_SIGNATURE = 0x06054B50;
    private static final int END_DIRECTORY_SIZE = 12;
    private static final int END_DIRECTORY_OFFSET = 16;
    private static final int END_COMMENT_LENGTH = 20;
    private static final int END_SIZE = 22;
    private static final int LONGEST_COMMENT = 0xFFFF;

    /** In ZIP64, a wider end record and its locator come before the plain one. */
    private static final int WIDE_END_SIGNATURE = 0x06064B50;
    private static final int WIDE_END_AND_LOCATOR_SIZE = 76;
    private static final int WIDE_END_DIRECTORY_SIZE = 40;
    private static final int WIDE_END_DIRECTORY_OFFSET = 48;

    private static final int LOCAL_SIGNATURE = 0x04034B50;
    private static final int LOCAL_NAME_LENGTH = 26;
    private static final int LOCAL_EXTRA_LENGTH = 28;
    private static final int LOCAL_NAME = 30;

    private static final int SEARCH_STEP = 128;
    private static final int LARGEST_DIRECTORY = 1 << 30;
    private static final String NO_JAR = "is not a JAR, or is cut short";

    private final JarSource source;
    /** Null for a ZipFile, whose complaints are worded as OpenJDK's. */
    private final URL location;
    private long directoryStart;
    private int directorySize;
    /** How many bytes, such as a launch script, come before what the offsets count from. */
    private long prefix;
    private long commentStart;
    private int commentLength;
    private int count;
    /**
     * A hash table by name, with linear probing. The bits of {@link #placeMask} hold a record's place plus one. The
     * others hold a part of its hash, so that a search seldom reads a record in vain.
     */
    private int[] index;
    private int placeMask;
    private boolean isClosed;

    /** Takes over the source, and closes it if it is no archive. */
    public JarReader(JarSource source, URL location) throws IOException {
        this.source = source;
        this.location = location;
        try {
            findEnd();
            makeIndex();
        } catch (Throwable failure) {
            close();
            throw failure;
        }
    }

    public static JarReader open(URL location) throws IOException {
        URLConnection connection = location.openConnection();
        return new JarReader(connection instanceof StreamConnection own ? own.openJar()
                : JarSource.of(WebFiles.open(connection, true)), location);
    }

    private void findEnd() throws IOException {
        long lowest = Math.max(0, source.length - END_SIZE - LONGEST_COMMENT);
        for (long highest = source.length - END_SIZE; highest >= lowest; highest -= SEARCH_STEP) {
            long start = Math.max(lowest, highest - SEARCH_STEP + 1);
            byte[] bytes = read(start, (int) (highest - start) + 4);
            for (int i = bytes.length - 4; i >= 0; i--) {
                if (bytes[i] == (byte) END_SIGNATURE && number(bytes, i, 4) == END_SIGNATURE && readEnd(start + i)) {
                    return;
                }
            }
        }
        throw damage(source.length == 0 ? "zip file is empty" : "zip END header not found", NO_JAR);
    }

    /** A comment may hold the signature too, so a record counts only if it ends the archive or leads to a directory. */
    private boolean readEnd(long at) throws IOException {
        byte[] end = read(at, END_SIZE);
        long wideAt = at - WIDE_END_AND_LOCATOR_SIZE;
        byte[] wide = wideAt >= 0 ? read(wideAt, WIDE_END_AND_LOCATOR_SIZE) : end;
        boolean isWide = number(wide, 0, 4) == WIDE_END_SIGNATURE;
        long size = isWide ? number(wide, WIDE_END_DIRECTORY_SIZE, 8) : number(end, END_DIRECTORY_SIZE, 4);
        long offset = isWide ? number(wide, WIDE_END_DIRECTORY_OFFSET, 8) : number(end, END_DIRECTORY_OFFSET, 4);
        directoryStart = (isWide ? wideAt : at) - size;
        directorySize = (int) size;
        prefix = directoryStart - offset;
        commentStart = at + END_SIZE;
        commentLength = (int) number(end, END_COMMENT_LENGTH, 2);
        boolean sizeFits = size >= 0 && size <= LARGEST_DIRECTORY && directoryStart >= 0;
        boolean fits = sizeFits && offset >= 0 && prefix >= 0;
        if (commentStart + commentLength != source.length) {
            return fits && size > 0 && number(read(directoryStart, 4), 0, 4) == JarRecord.SIGNATURE;
        }
        if (!fits) {
            throw damagedDirectory("invalid END header (bad central directory " + (sizeFits ? "offset)" : "size)"));
        }
        return true;
    }

    private void makeIndex() throws IOException {
        for (JarRecord record = next(null); record != null; record = next(record)) {
            count++;
        }
        while (placeMask < directorySize) {
            placeMask = placeMask << 1 | 1;
        }
        index = new int[count + count / 2 + 1];
        // Of two entries with one name, the last counts.
        for (JarRecord record = next(null); record != null; record = next(record)) {
            int hash = hashOf(record.name);
            index[slotOf(record.name, hash)] = hash & ~placeMask | record.place + 1;
        }
    }

    public int count() {
        return count;
    }

    /** The record after this one, or the first for null. Null at the end. */
    public JarRecord next(JarRecord record) throws IOException {
        int place = record == null ? 0 : record.end;
        return place == directorySize ? null : new JarRecord(this, place);
    }

    /** Null if no entry has that name. */
    public JarRecord find(byte[] name) throws IOException {
        int found = index[slotOf(name, hashOf(name))];
        return found == 0 ? null : new JarRecord(this, (found & placeMask) - 1);
    }

    public boolean contains(String name) throws IOException {
        byte[] bytes = name.getBytes();
        return index[slotOf(bytes, hashOf(bytes))] != 0;
    }

    private static int hashOf(byte[] name) {
        int hash = 0;
        for (byte unit : name) {
            // Names that differ in a last digit must not crowd into neighbouring slots.
            hash = (hash + unit) * 0x9e3779b1;
            hash ^= hash >>> 15;
        }
        return hash;
    }

    /** The slot of the index that has this name, or the empty one that would take it. */
    private int slotOf(byte[] name, int hash) throws IOException {
        int slot = (hash >>> 1) % index.length;
        for (int held; (held = index[slot]) != 0; slot = (slot + 1) % index.length) {
            if (((held ^ hash) & ~placeMask) == 0 && areSame(new JarRecord(this, (held & placeMask) - 1).name, name)) {
                break;
            }
        }
        return slot;
    }

    private static boolean areSame(byte[] left, byte[] right) {
        int same = 0;
        while (same < left.length && same < right.length && left[same] == right[same]) {
            same++;
        }
        return same == left.length && same == right.length;
    }

    /** Null if there is no such entry. */
    public InputStream open(String name) throws IOException {
        JarRecord record = find(name.getBytes());
        return record == null ? null : open(record);
    }

    public synchronized InputStream open(JarRecord record) throws IOException {
        checkPacking(record);
        long local = prefix + record.offset();
        byte[] header = local >= 0 && local <= directoryStart - LOCAL_NAME ? read(local, LOCAL_NAME) : null;
        if (header == null || number(header, 0, 4) != LOCAL_SIGNATURE) {
            throw damagedEntry(record, "ZipFile invalid LOC header (bad signature)");
        }
        long start = local + LOCAL_NAME + number(header, LOCAL_NAME_LENGTH, 2) + number(header, LOCAL_EXTRA_LENGTH, 2);
        if (record.packedSize() > source.length - start) {
            throw damagedEntry(record, "invalid entry compressed size");
        }
        InputStream inFlash = record.method() == JarRecord.STORED ? source.slice(start, record.packedSize()) : null;
        return inFlash != null ? inFlash : new JarEntryStream(this, record, start);
    }

    /** Throws if the entry is encrypted, or is neither stored nor deflated. */
    public void checkPacking(JarRecord record) throws ZipException {
        if (record.isEncrypted() || record.method() != JarRecord.STORED && record.method() != JarRecord.DEFLATED) {
            throw damage(record.isEncrypted() ? "invalid CEN header (encrypted entry)"
                                              : "invalid CEN header (bad compression method: " + record.method() + ")",
                    "has " + new String(record.name) + " encrypted, or packed by another method than deflate");
        }
    }

    public byte[] comment() throws IOException {
        return read(commentStart, (int) Math.min(commentLength, source.length - commentStart));
    }

    void checkAccess() {
        source.checkAccess();
    }

    public boolean isClosed() {
        return isClosed;
    }

    public synchronized void close() throws IOException {
        isClosed = true;
        source.close();
    }

    byte[] readDirectory(int place, int size) throws IOException {
        if (size > directorySize - place) {
            throw damagedDirectory("invalid CEN header (bad header size)");
        }
        return read(directoryStart + place, size);
    }

    private byte[] read(long at, int size) throws IOException {
        byte[] bytes = new byte[size];
        read(at, bytes, 0, size);
        return bytes;
    }

    synchronized void read(long at, byte[] bytes, int offset, int size) throws IOException {
        source.read(at, bytes, offset, size);
    }

    /** A little-endian number. */
    public static long number(byte[] bytes, int at, int size) {
        long value = 0;
        while (--size >= 0) {
            value = value << 8 | bytes[at + size] & 0xff;
        }
        return value;
    }

    ZipException damagedDirectory(String detail) {
        return damage(detail, "has a damaged directory");
    }

    ZipException damagedEntry(JarRecord record, String detail) {
        return damage(detail, "has damage in ".concat(new String(record.name)));
    }

    /** Whoever opened a ZipFile knows which archive is meant. Whoever asked a loader for a class does not. */
    private ZipException damage(String detail, String ofLocation) {
        return new ZipException(location == null ? detail : location + " " + ofLocation);
    }
}
