package java.io;

/** A path in a file system that is empty and cannot be written. The working folder is the root. */
@SuppressWarnings("serial")
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/';
    public static final String separator = "/";
    public static final char pathSeparatorChar = ':';
    public static final String pathSeparator = ":";

    private final String path;

    public File(String path) {
        while (path.contains("//")) {
            path = path.replace("//", "/");
        }
        this.path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public File(String parent, String child) {
        this(parent == null ? child : parent.concat("/").concat(child));
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public File getParentFile() {
        return getParent() == null ? null : new File(getParent());
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public String getAbsolutePath() {
        return isAbsolute() ? path : "/".concat(path);
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    public boolean exists() {
        return false;
    }

    public boolean isFile() {
        return false;
    }

    public boolean isDirectory() {
        return false;
    }

    public boolean canRead() {
        return false;
    }

    public boolean canWrite() {
        return false;
    }

    public long length() {
        return 0;
    }

    public long lastModified() {
        return 0;
    }

    public String[] list() {
        return null;
    }

    public File[] listFiles() {
        return null;
    }

    public boolean delete() {
        return false;
    }

    public boolean mkdir() {
        return false;
    }

    public boolean mkdirs() {
        return false;
    }

    public static File[] listRoots() {
        return new File[] {new File(separator)};
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File file && path.equals(file.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode() ^ 1234321;
    }

    @Override
    public String toString() {
        return path;
    }
}
