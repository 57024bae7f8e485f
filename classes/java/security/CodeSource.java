package java.security;

import java.io.Serializable;
import java.net.URL;
import java.security.cert.Certificate;
import java.util.Objects;

/** Code has no signers here, so a source is only its location. */
@SuppressWarnings("serial")
public class CodeSource implements Serializable {
    private final URL location;

    public CodeSource(URL location, Certificate[] certificates) {
        this.location = location;
    }

    public final URL getLocation() {
        return location;
    }

    public final Certificate[] getCertificates() {
        return null;
    }

    /** A path that ends in {@code /*} covers a folder's files, and one in {@code /-} all below the folder. */
    public boolean implies(CodeSource other) {
        if (other == null || location == null || other.location == null) {
            return other != null && location == null;
        }
        String pattern = location.toString();
        String wanted = other.location.toString();
        if (!pattern.endsWith("/-") && !pattern.endsWith("/*")) {
            return wanted.equals(pattern) || wanted.equals(pattern.concat("/"));
        }
        String folder = pattern.substring(0, pattern.length() - 1);
        return wanted.startsWith(folder) && (pattern.endsWith("-") || wanted.indexOf('/', folder.length()) < 0);
    }

    public boolean equals(Object other) {
        return other instanceof CodeSource that && Objects.equals(location, that.location);
    }

    public int hashCode() {
        return Objects.hashCode(location);
    }

    public String toString() {
        return "(" + location + " <no signer certificates>)";
    }
}
