package barebean.internal;

import java.net.URL;
import java.util.Enumeration;
import java.util.NoSuchElementException;

/** The result of getResources, which costs a sealed image far less than Collections would. */
public final class UrlQueue implements Enumeration<URL> {
    private URL url;
    /** Null at the end, where there is no URL either. */
    private UrlQueue rest;

    public void add(URL added) {
        UrlQueue end = this;
        while (end.rest != null) {
            end = end.rest;
        }
        end.rest = new UrlQueue();
        end.url = added;
    }

    public void addAll(Enumeration<URL> urls) {
        while (urls.hasMoreElements()) {
            add(urls.nextElement());
        }
    }

    public boolean hasMoreElements() {
        return rest != null;
    }

    public URL nextElement() {
        if (rest == null) {
            throw new NoSuchElementException();
        }
        URL first = url;
        url = rest.url;
        rest = rest.rest;
        return first;
    }
}
