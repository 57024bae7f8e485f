package barebean.internal.net;

import barebean.net.Link;

/** Makes the link that the board's description names. */
public final class BoardLink {
    private BoardLink() {}

    /** Returns the board's own link, not yet started, or null if it has none. */
    public static Link create() {
        return null;
    }
}
