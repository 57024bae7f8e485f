package java.net;

import barebean.internal.JarFiles;
import barebean.internal.JarReader;
import barebean.internal.UrlPaths;
import java.io.IOException;
import java.io.InputStream;

/** One URL of a URLClassLoader: a folder if it ends with a slash, and otherwise a JAR. */
final class ClassPathElement {
    final URL base;
    /** The next to search. What a JAR's manifest names comes straight after the JAR. */
    ClassPathElement next;
    /** Why the JAR cannot be read, or null. */
    IOException failure;
    private JarReader jar;
    private boolean isMultiRelease;

    ClassPathElement(URL base) {
        this.base = base;
    }

    /** Null if this element lacks the file. */
    URL find(String name, ClassPathElement first) {
        try {
            if (base.getFile().endsWith("/")) {
                return findInFolder(name);
            }
            if (jar == null && failure == null) {
                jar = new JarReader(base);
                followManifest(first);
            }
            String entry = isMultiRelease ? jar.versionOf(name) : name;
            if (jar == null || !jar.contains(entry)) {
                return null;
            }
            String location = base.toString();
            return new URL(
                    "jar", "", -1, location + "!/" + UrlPaths.encode(entry), new JarFiles(jar, location));
        } catch (IOException unreadable) {
            failure = unreadable;
            return null;
        }
    }

    private URL findInFolder(String name) {
        try {
            URL file = new URL(base, "./".concat(UrlPaths.encode(name)));
            if (!file.getPath().startsWith(new URL(base, "./").getPath())) {
                return null;
            }
            file.openStream().close();
            return file;
        } catch (IOException missing) {
            return null;
        }
    }

    private void followManifest(ClassPathElement first) throws IOException {
        InputStream manifest = jar.open("META-INF/MANIFEST.MF");
        String lines = manifest == null ? "" : unwrap(manifest.readAllBytes());
        isMultiRelease = URL.inLowerCase(mainAttribute(lines, "multi-release: ")).equals("true");
        String paths = mainAttribute(lines, "class-path: ").concat(" ");
        ClassPathElement last = this;
        for (int start = 0, end; (end = paths.indexOf(' ', start)) >= 0; start = end + 1) {
            URL named = end > start ? new URL(base, paths.substring(start, end)) : null;
            if (named != null && !first.leadsTo(named, last)) {
                ClassPathElement added = new ClassPathElement(named);
                added.next = last.next;
                last.next = added;
                last = added;
            }
        }
    }

    /** Whether the URL is among the elements from this one up to `last`. */
    private boolean leadsTo(URL url, ClassPathElement last) {
        ClassPathElement each = this;
        while (each != last && !each.base.equals(url)) {
            each = each.next;
        }
        return each.base.equals(url);
    }

    /** A long line goes on in the next, after a space, and may break inside a character. */
    private static String unwrap(byte[] bytes) {
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '\r' && i + 1 < bytes.length && bytes[i + 1] == '\n') {
                i++;
            }
            boolean endsLine = bytes[i] == '\r' || bytes[i] == '\n';
            if (endsLine && i + 1 < bytes.length && bytes[i + 1] == ' ') {
                i++;
            } else {
                bytes[length++] = endsLine ? (byte) '\n' : bytes[i];
            }
        }
        return new String(bytes, 0, length);
    }

    private static String mainAttribute(String text, String label) {
        for (int start = 0, end; (end = text.indexOf('\n', start)) > start; start = end + 1) {
            if (URL.inLowerCase(text.substring(start, end)).startsWith(label)) {
                return text.substring(start + label.length(), end);
            }
        }
        return "";
    }
}
