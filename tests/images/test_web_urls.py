"""An image holds HTTP only if the program can make a URL of the web. Nothing here is run."""

import pytest
from harness import barebean, compile_java

LOCAL = [
    'new URL("file:/a")', 'new URL("JAR:file:/a.jar!/b")', 'new URL("file:" + text)', 'new URL("file:".concat(text))',
    'new URL("jar:" + own + "!/" + text)', 'new URL("jar:" + new File(text).toURI() + "!/a")', 'new URL(own, "a.txt")',
    'new URL(own, "../" + text)', 'new URL("file", text, -1, text)', 'new URL(own.toExternalForm())',
    'new File(text).toURI().toURL()', 'Path.of(text).toUri().toURL()', 'URI.create("file:/a").toURL()',
    'new URI("file:" + words[0]).toURL()', 'new URL(null, text, new Handler())', 'new URL(fixed)',
]
ONLY_WEB = 3
WEB = [
    'new URL("http://a/")', 'URI.create("Https://" + text).toURL()', 'new URL(new URL("http://a/" + text), "b")',
    'new URL("http://a/").openStream(); new URL("file", "", text)', 'new URL("jar:" + new URL("http://a/b") + "!/c")',
    'new URL(" HTTPS://a/")', 'new URL("url:http://a/")', 'new URL("jar:http://a/b!/c")',
    'new URL(text)', 'new URL("ht" + text)', 'new URL("jar:" + text)', 'new URL(text + "file:")', 'new URL(own, text)',
    'new URL("http", "a", "/")', 'new URL(text, "a", "/")', 'URI.create(text).toURL()', 'new URL(own, text, null)',
    'new URL(text.isEmpty() ? text : "file:/a")', 'new URL(changed)', '((Maker) URL::new).make(text)',
    'new URL(new StringBuilder("file:").insert(0, text).toString())', 'new File(text).toURI().resolve(text).toURL()',
    'URL.class.getConstructor(String.class).newInstance(text)',
]
TEMPLATE = """
import java.io.*; import java.net.*; import java.nio.file.*;
public class NAME {
    interface Maker { URL make(String text) throws IOException; }
    static class Handler extends URLStreamHandler { protected URLConnection openConnection(URL url) { return null; } }
    public static void main(String[] words) throws Exception {
        URL own = ClassLoader.getSystemResource("a");
        String text = words[0], fixed = "file:/a", changed = "file:/b";
        if (words.length > 1) changed = text;
        BODY
    }
}"""


def sizes_of(programs, name, options=()):
    bodies = {each: "".join(f"{url}.openStream();" for url in urls) for each, urls in programs.items()}
    classes = compile_java({f"{each}.java": TEMPLATE.replace("NAME", each).replace("BODY", body)
                            for each, body in bodies.items()}, options=options)
    return barebean("size", "--board", "mps2-an385", "-cp", classes, name).check().stdout


@pytest.mark.parametrize("options", [[], ["-XDstringConcat=inline"]])
def test_local_urls_link_no_http(options):
    sizes = sizes_of({"Local": LOCAL}, "Local", options)
    assert "JarReader" in sizes and "barebean.internal.http" not in sizes and "barebean.internal.net" not in sizes


@pytest.mark.parametrize("index", [
    pytest.param(i, marks=() if i % 7 == 2 else pytest.mark.soak) for i in range(len(WEB))])
def test_any_other_url_does(index):
    sizes = sizes_of({f"Web{i}": [url] for i, url in enumerate(WEB)}, f"Web{index}")
    assert "java.net.WebExchange" in sizes
    assert ("JarReader" in sizes) == (index >= ONLY_WEB)
