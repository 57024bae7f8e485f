package java.net;

import barebean.internal.JarFiles;
import barebean.internal.JarFilesOfLoader;
import barebean.internal.JarManifestLines;
import barebean.internal.JarReader;
import barebean.internal.JarVersions;
import barebean.internal.UrlPaths;
import barebean.internal.WebFiles;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** One URL of a URLClassLoader: a folder if it ends with a slash, and otherwise a JAR. */
final class ClassPathElement implements Closeable {
    private static final String CLASS_PATH = "class-path: ";

    final URL base;
    /** The next to search. What a JAR's manifest names comes straight after the JAR. */
    ClassPathElement next;
    /** Why the JAR or the folder cannot be read, or null. */
    IOException failure;
    private JarReader jar;
    private boolean isMultiRelease;

    ClassPathElement(URL base) {
        this.base = plain(base);
    }

    /** The root of a JAR stands for the JAR, which is then opened only once. */
    private static URL plain(URL url) {
        String file = url.getFile();
        try {
            return url.handler() instanceof JarFiles jars && file.endsWith("!/")
                    ? jars.locate(file.substring(0, file.length() - 2)) : url;
        } catch (IOException malformed) {
            return url;
        }
    }

    /** Null if this element lacks the file, or if the loader's maker may not read it. */
    URL find(String name, ClassPathElement first) {
        try {
            if (isFolder()) {
                URL file = inFolder(name);
                InputStream found = openInFolder(file, false);
                if (found == null) {
                    return null;
                }
                found.close();
                return file;
            }
            if (jar == null && failure == null) {
                jar = JarReader.open(base);
                readManifest(first);
            }
            String entry = isMultiRelease ? versionOf(name) : name;
            if (jar == null || !jar.contains(entry) && !jar.contains(entry.concat("/"))) {
                return null;
            }
            return new URL(new JarFilesOfLoader(jar, base), "jar", base + "!/" + UrlPaths.encode(entry));
        } catch (IOException unreadable) {
            failure = unreadable;
        } catch (SecurityException refusal) {
            failure = new IOException(refusal);
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        if (jar != null) {
            jar.close();
        }
    }

    /** As {@link #find}, but asks a folder only once. */
    InputStream open(String name, ClassPathElement first) throws IOException {
        if (isFolder()) {
            return openInFolder(inFolder(name), true);
        }
        URL entry = find(name, first);
        return entry == null ? null : entry.openStream();
    }

    private boolean isFolder() {
        return base.getFile().endsWith("/");
    }

    /** Null if the name leads out of the folder. */
    private URL inFolder(String name) throws IOException {
        URL file = base.resolve("./".concat(UrlPaths.encode(name)));
        return file.getPath().startsWith(base.resolve("./").getPath()) ? file : null;
    }

    /** Each search tries again, since a server may have come back. */
    private InputStream openInFolder(URL file, boolean wantsContents) {
        failure = null;
        try {
            return file == null ? null : WebFiles.open(file.openConnection(), wantsContents);
        } catch (FileNotFoundException missing) {
            // The next element may have it.
        } catch (IOException unreadable) {
            failure = unreadable;
        } catch (SecurityException refusal) {
            failure = new IOException(refusal);
        }
        return null;
    }

    /** The entry that stands for this name in a multi-release JAR. */
    private String versionOf(String name) throws IOException {
        for (int release = JarVersions.NEWEST; release >= JarVersions.OLDEST; release--) {
            String versioned = JarVersions.nameIn(release, name);
            if (versioned != null && jar.contains(versioned)) {
                return versioned;
            }
        }
        return name;
    }

    /** Only the main section matters, and a signed JAR's others are long. */
    private void readManifest(ClassPathElement first) {
        try {
            InputStream manifest = jar.open("META-INF/MANIFEST.MF");
            JarManifestLines lines = manifest == null ? null : new JarManifestLines(manifest);
            for (String line; lines != null && (line = lines.next()) != null && !line.isEmpty();) {
                String folded = URL.inLowerCase(line);
                isMultiRelease |= folded.equals("multi-release: true");
                if (folded.startsWith(CLASS_PATH)) {
                    follow(line.substring(CLASS_PATH.length()).concat(" "), first);
                }
            }
        } catch (IOException malformed) {
            // The JAR's own entries are still found, and this may explain a class that is not.
            failure = new IOException(base + " has a manifest that cannot be read", malformed);
        }
    }

    private void follow(String paths, ClassPathElement first) throws IOException {
        ClassPathElement last = this;
        for (int start = 0, end; (end = paths.indexOf(' ', start)) >= 0; start = end + 1) {
            URL named = end > start ? base.resolve(paths.substring(start, end)) : null;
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
}
