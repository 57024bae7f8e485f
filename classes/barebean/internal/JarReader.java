package barebean.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;

/**
 * Reads a JAR through its central directory, with an index of six bytes for each entry. One in flash is read where
 * it lies. Any other is fetched once, into the heap.
 */
public final class JarReader {
    private static final int END_SIGNATURE = 0x06054B50;
    private static final int END_SIZE = 22;
    private static final int END_DIRECTORY_SIZE = 12;
    private static final int END_DIRECTORY_OFFSET = 16;
    private static final int LONGEST_COMMENT = 0xFFFF;

    /** In ZIP64, a wider end record and its locator come before the plain one. */
    private static final int WIDE_END_SIGNATURE = 0x06064B50;
    private static final int WIDE_END_AND_LOCATOR_SIZE = 76;
    private static final int WIDE_END_DIRECTORY_SIZE = 40;
    private static final int WIDE_END_DIRECTORY_OFFSET = 48;
    private static final int WIDE_EXTRA_TAG = 1;
    private static final int IN_WIDE_EXTRA = -1;

    private static final int ENTRY_SIGNATURE = 0x02014B50;
    private static final int ENTRY_FLAGS = 8;
    private static final int ENTRY_METHOD = 10;
    private static final int ENTRY_CHECKSUM = 16;
    private static final int ENTRY_PACKED_SIZE = 20;
    private static final int ENTRY_SIZE = 24;
    private static final int ENTRY_NAME_LENGTH = 28;
    private static final int ENTRY_EXTRA_LENGTH = 30;
    private static final int ENTRY_COMMENT_LENGTH = 32;
    private static final int ENTRY_OFFSET = 42;
    private static final int ENTRY_NAME = 46;

    private static final int LOCAL_NAME_LENGTH = 26;
    private static final int LOCAL_EXTRA_LENGTH = 28;
    private static final int LOCAL_NAME = 30;

    private static final int ENCRYPTED = 1;
    private static final int STORED = 0;
    private static final int DEFLATED = 8;
    private static final int CHUNK_SIZE = 128;

    private static final String VERSIONS = "META-INF/versions/";
    private static final int OLDEST_RELEASE = 8;
    private static final int THIS_RELEASE = 17;

    private final URL location;
    /** Marked at its start, so that reset and skip reach any byte. */
    private final InputStream bytes;
    private final int length;
    private int directoryStart;
    private int directoryEnd;
    /** How many bytes, such as a launch script, come before what the offsets count from. */
    private int prefix;
    /** A hash table by name, with linear probing, of where the entries lie in the directory, plus one. */
    private final int[] index;

    public JarReader(URL location) throws IOException {
        this.location = location;
        InputStream in = location.openStream();
        if (in instanceof ArchiveInputStream) {
            bytes = in;
        } else {
            try (in) {
                bytes = new ByteArrayInputStream(in.readAllBytes());
            }
        }
        bytes.mark(0);
        length = bytes.available();
        int end = length - END_SIZE;
        while (end < 0 || !readEnd(end)) {
            if (--end < Math.max(0, length - END_SIZE - LONGEST_COMMENT)) {
                throw damage("is not a JAR, or is cut short");
            }
        }
        int count = 0;
        for (int entry = directoryStart; entry < directoryEnd; entry = next(entry)) {
            count++;
        }
        index = new int[count + count / 2 + 1];
        for (int entry = directoryStart; entry < directoryEnd; entry = next(entry)) {
            byte[] name = new byte[number(entry + ENTRY_NAME_LENGTH, 2)];
            seek(entry + ENTRY_NAME, name.length);
            bytes.read(name, 0, name.length);
            int slot = slotOf(name);
            // Of two entries with one name, the first counts.
            index[slot] = index[slot] == 0 ? entry + 1 : index[slot];
        }
    }

    /** A comment may hold the signature too, so the directory must be where the record says. */
    private boolean readEnd(int at) throws IOException {
        if (number(at, 4) != END_SIGNATURE) {
            return false;
        }
        int wide = at - WIDE_END_AND_LOCATOR_SIZE;
        boolean isWide = wide >= 0 && number(wide, 4) == WIDE_END_SIGNATURE;
        directoryEnd = isWide ? wide : at;
        int size = number(isWide ? wide + WIDE_END_DIRECTORY_SIZE : at + END_DIRECTORY_SIZE, 4);
        directoryStart = directoryEnd - size;
        prefix = directoryStart
                - number(isWide ? wide + WIDE_END_DIRECTORY_OFFSET : at + END_DIRECTORY_OFFSET, 4);
        return size == 0 ? directoryEnd == 0
                         : size > 0 && directoryStart >= 0 && number(directoryStart, 4) == ENTRY_SIGNATURE;
    }

    /** The entry that stands for this name in a multi-release JAR. */
    public synchronized String versionOf(String name) throws IOException {
        for (int release = THIS_RELEASE; release >= OLDEST_RELEASE && !name.startsWith("META-INF/"); release--) {
            String versioned = VERSIONS + release + "/" + name;
            if (find(versioned) >= 0) {
                return versioned;
            }
        }
        return name;
    }

    public synchronized boolean contains(String name) throws IOException {
        return find(name) >= 0 || find(name.concat("/")) >= 0;
    }

    /** Null if there is no such entry. */
    public synchronized InputStream open(String name) throws IOException {
        int entry = find(name);
        if (entry < 0) {
            return null;
        }
        int method = number(entry + ENTRY_METHOD, 2);
        if ((number(entry + ENTRY_FLAGS, 2) & ENCRYPTED) != 0 || method != STORED && method != DEFLATED) {
            throw damage("has " + name + " encrypted, or packed by another method than deflate");
        }
        int[] extent = extentOf(entry);
        int size = extent[0];
        int packedSize = extent[1];
        int checksum = number(entry + ENTRY_CHECKSUM, 4);
        int local = prefix + extent[2];
        int start = local + LOCAL_NAME + number(local + LOCAL_NAME_LENGTH, 2)
                + number(local + LOCAL_EXTRA_LENGTH, 2);
        seek(start, packedSize);
        if (method == STORED && bytes instanceof ArchiveInputStream inFlash) {
            return inFlash.slice(packedSize);
        }
        byte[] contents = method == STORED ? bytes.readNBytes(packedSize) : inflate(packedSize, size);
        CRC32 actual = new CRC32();
        if (contents != null) {
            actual.update(contents, 0, contents.length);
        }
        if (contents == null || (int) actual.getValue() != checksum) {
            throw damage("has damage in ".concat(name));
        }
        return new ByteArrayInputStream(contents);
    }

    /** An entry's size, packed size and offset. ZIP64 may move any of them to an extra field, in that order. */
    private int[] extentOf(int entry) throws IOException {
        int[] extent = {
                number(entry + ENTRY_SIZE, 4), number(entry + ENTRY_PACKED_SIZE, 4), number(entry + ENTRY_OFFSET, 4)};
        int extra = entry + ENTRY_NAME + number(entry + ENTRY_NAME_LENGTH, 2);
        int end = extra + number(entry + ENTRY_EXTRA_LENGTH, 2);
        while (extra < end && number(extra, 2) != WIDE_EXTRA_TAG) {
            extra += 4 + number(extra + 2, 2);
        }
        for (int i = 0, at = extra + 4; i < extent.length && at < end; i++) {
            if (extent[i] == IN_WIDE_EXTRA) {
                extent[i] = number(at, 4);
                at += 8;
            }
        }
        return extent;
    }

    /** Null if the bytes do not give that many. */
    private byte[] inflate(int packedSize, int size) throws IOException {
        if (size < 0) {
            return null;
        }
        byte[] contents = new byte[size];
        byte[] chunk = new byte[CHUNK_SIZE];
        Inflater inflater = new Inflater(true);
        try {
            for (int done = 0, left = packedSize; done < size;) {
                int count = inflater.inflate(contents, done, size - done);
                done += count;
                if (count == 0 && (left == 0 || !inflater.needsInput())) {
                    return null;
                }
                if (count == 0) {
                    int taken = bytes.read(chunk, 0, left < CHUNK_SIZE ? left : CHUNK_SIZE);
                    left -= taken;
                    inflater.setInput(chunk, 0, taken);
                }
            }
            return contents;
        } catch (DataFormatException bad) {
            return null;
        }
    }

    /** Where the name's entry in the directory is, or -1. */
    private int find(String name) throws IOException {
        return index[slotOf(name.getBytes())] - 1;
    }

    /** The slot of the index that has this name, or the empty one that would take it. */
    private int slotOf(byte[] name) throws IOException {
        int hash = 0;
        for (byte unit : name) {
            // Names that differ in a last digit must not crowd into neighbouring slots.
            hash = (hash + unit) * 0x9e3779b1;
            hash ^= hash >>> 15;
        }
        int slot = (hash >>> 1) % index.length;
        for (int entry; (entry = index[slot] - 1) >= 0; slot = (slot + 1) % index.length) {
            if (number(entry + ENTRY_NAME_LENGTH, 2) == name.length && holds(entry + ENTRY_NAME, name)) {
                break;
            }
        }
        return slot;
    }

    private int next(int entry) throws IOException {
        return entry + ENTRY_NAME + number(entry + ENTRY_NAME_LENGTH, 2) + number(entry + ENTRY_EXTRA_LENGTH, 2)
                + number(entry + ENTRY_COMMENT_LENGTH, 2);
    }

    private boolean holds(int at, byte[] wanted) throws IOException {
        seek(at, wanted.length);
        int same = 0;
        while (same < wanted.length && (byte) bytes.read() == wanted[same]) {
            same++;
        }
        return same == wanted.length;
    }

    private int number(int at, int size) throws IOException {
        seek(at, size);
        int value = 0;
        for (int i = 0; i < size; i++) {
            value |= bytes.read() << 8 * i;
        }
        return value;
    }

    private void seek(int at, int needed) throws IOException {
        if (at < 0 || needed < 0 || needed > length - at) {
            throw damage("has a damaged directory");
        }
        bytes.reset();
        bytes.skip(at);
    }

    private ZipException damage(String problem) {
        return new ZipException(location + " " + problem);
    }
}
