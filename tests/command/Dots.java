package dots;

import java.io.InputStream;
import java.net.URL;
import java.util.Collections;

/** Opens resources by paths with dots in them. */
public class Dots {
    static String text(InputStream in) throws Exception {
        return in == null ? null : new String(in.readAllBytes());
    }

    /** Without the place of the class path, which ends in "classes" on OpenJDK. */
    static String path(URL url) {
        String path = url == null ? "null" : url.getPath();
        int root = path.lastIndexOf("classes");
        return root < 0 ? path : path.substring(path.indexOf('/', root));
    }

    public static void main(String[] args) throws Exception {
        String[] files = {"./near.txt", "../top.txt", "../x/deep.txt", "/./x/./deep.txt", "/no/../both.txt",
            "/both.txt", "../x/y/../../jarred.txt", "/jarred.txt", "//top.txt", "/../top.txt", "/top.txt/.",
            "/x/..top.txt", "/...", "/top.txt/", "/x/../top.txt/", "/top.txt/./", "/jarred.txt/",
            "../level" + args.length + ".txt"};
        for (String name : files) {
            URL url = Dots.class.getResource(name);
            System.out.println(name + " " + text(Dots.class.getResourceAsStream(name)) + " " + path(url) + " "
                    + (url == null ? null : text(url.openStream())));
        }
        System.out.println(text(Dots.class.getResourceAsStream("/x//deep.txt")));
        for (String name : new String[] {".", "..", "../..", "//", "../x/.", "./../x", "../jar/."}) {
            System.out.println(name + " " + path(Dots.class.getResource(name)));
        }
        for (URL url : Collections.list(ClassLoader.getSystemResources("./both.txt"))) {
            System.out.println(text(url.openStream()));
        }
    }
}
