package barebean.internal.tls;

import javax.net.ssl.SSLSocketFactory;

/** Takes the place of the library's class of this name in a program that has --ca. */
final class GivenAuthorities {
    private static final SSLSocketFactory FACTORY = new TlsFactory(Suites.protocols(), null, null, null);

    private GivenAuthorities() {}

    static SSLSocketFactory socketFactory() {
        return FACTORY;
    }
}
