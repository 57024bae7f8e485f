package barebean.internal.tls;

import barebean.HardwareException;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.security.SecureRandom;
import javax.net.ssl.SSLException;
import javax.net.ssl.X509KeyManager;
import javax.net.ssl.X509TrustManager;

/** The sockets of one SSLContext. */
final class TlsFactory extends LayeringFactory {
    /** With 2,048 bytes, a source that has one true bit in 64 still gives 256 bits. */
    private static final int NOISE_PIECES = 16;
    private static final int NOISE_PIECE_SIZE = 128;

    final String[] protocols;
    /** Null if the client has no certificate. */
    final X509KeyManager keys;
    final X509TrustManager trust;
    private final SecureRandom random;
    private boolean isSeeded;

    TlsFactory(String[] protocols, X509KeyManager keys, X509TrustManager trust, SecureRandom random) {
        this.protocols = protocols;
        this.keys = keys;
        this.trust = trust != null ? trust : Authorities.given();
        this.random = random != null ? random : new SecureRandom();
        // A subclass has a source of its own.
        isSeeded = this.random.getClass() != SecureRandom.class;
    }

    /** Throws unless a handshake can be safe. */
    @SuppressWarnings("removal")
    synchronized SecureRandom prepare() throws SSLException {
        String obstacle = trust instanceof Authorities authorities ? authorities.obstacle() : null;
        if (obstacle != null) {
            throw new SSLException(obstacle);
        }
        try {
            isSeeded = isSeeded || AccessController.doPrivileged((PrivilegedAction<Boolean>) this::seed);
        } catch (HardwareException e) {
            throw new SSLException("TLS needs true random numbers, and this board gives none; pass SSLContext.init a "
                    + "subclass of SecureRandom that has a source of its own", e);
        }
        return random;
    }

    /** SecureRandom hashes its seeds into its state, and by itself takes too little from a weak source. */
    private boolean seed() {
        for (int i = 0; i < NOISE_PIECES; i++) {
            random.setSeed(random.generateSeed(NOISE_PIECE_SIZE));
        }
        random.nextBytes(new byte[1]);
        return true;
    }

    @Override
    public Socket createSocket() {
        return new TlsSocket(this, new Socket(), null, true);
    }

    @Override
    public Socket createSocket(Socket connected, String host, int port, boolean autoClose) throws IOException {
        if (!connected.isConnected()) {
            throw new SocketException("Underlying socket is not connected");
        }
        return new TlsSocket(this, connected, host, autoClose);
    }
}
