package barebean.internal.tls;

import javax.net.ssl.SSLSocketFactory;

/** Holds the place of the class in tls/ that --ca brings, as {@link Engine} does. Only that one leads to the engine. */
final class GivenAuthorities {
    private GivenAuthorities() {}

    static SSLSocketFactory socketFactory() {
        throw new InternalError();
    }
}
