package barebean.internal.tls;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.HandshakeCompletedEvent;
import javax.net.ssl.HandshakeCompletedListener;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSession;

/** An SSLSocket's life: it connects, shakes hands at its first use, and closes. A failure closes it too. */
final class TlsSocket extends ClientSettings {
    private final TlsFactory factory;
    private final boolean ownsPlain;
    private final Object handshaking = new Object();
    private List<HandshakeCompletedListener> listeners;
    /** Null before the handshake is done, and after closing. */
    private volatile Connection connection;
    private Session session;
    /** What closed the socket, if the program did not. */
    private IOException failure;
    private volatile boolean isClosed;
    private boolean isInputShutdown;
    private boolean isOutputShutdown;

    TlsSocket(TlsFactory factory, Socket plain, String host, boolean ownsPlain) {
        super(plain, factory.protocols, host);
        this.factory = factory;
        this.ownsPlain = ownsPlain;
    }

    @Override
    public void connect(SocketAddress address, int timeout) throws IOException {
        factory.prepare();
        plain.connect(address, timeout);
        host = ((InetSocketAddress) address).getHostString();
    }

    private void requireConnected() throws IOException {
        if (isClosed()) {
            throw new SocketException("Socket is closed");
        }
        if (!isConnected()) {
            throw new SocketException("Socket is not connected");
        }
    }

    private Connection connection() throws IOException {
        Connection made;
        synchronized (handshaking) {
            if (failure != null) {
                throw new SSLException(failure.getMessage(), failure);
            }
            requireConnected();
            made = connection;
            if (made != null) {
                return made;
            }
            made = shakeHands();
        }
        if (listeners != null) {
            for (HandshakeCompletedListener each : listeners.toArray(new HandshakeCompletedListener[0])) {
                each.handshakeCompleted(new HandshakeCompletedEvent(this, session));
            }
        }
        return made;
    }

    private Connection shakeHands() throws IOException {
        try {
            if (host == null || host.isEmpty()) {
                host = ((InetSocketAddress) plain.getRemoteSocketAddress()).getHostString();
            }
            Client client = new Client(new Crypto(factory.prepare()), factory, this);
            Connection made = new Connection(plain);
            made.shakeHands(client);
            session = client.session;
            connection = made;
            return made;
        } catch (IOException e) {
            fail(e);
            throw e;
        } catch (RuntimeException | Error e) {
            // This comes first, since the heap may be full.
            close();
            failure = new SSLException(e);
            throw e;
        }
    }

    private void fail(IOException cause) throws IOException {
        if (!isClosed) {
            failure = cause;
        }
        isClosed = true;
        connection = null;
        if (ownsPlain) {
            plain.close();
        }
    }

    @Override
    public void startHandshake() throws IOException {
        connection();
    }

    @Override
    public SSLSession getSession() {
        try {
            connection();
        } catch (IOException e) {
            return session != null ? session : new Session(host, getPort());
        }
        return session;
    }

    @Override
    public String getApplicationProtocol() {
        return session != null ? session.applicationProtocol : null;
    }

    @Override
    public void addHandshakeCompletedListener(HandshakeCompletedListener listener) {
        if (listener == null) {
            throw new IllegalArgumentException("listener is null");
        }
        listeners = listeners != null ? listeners : new ArrayList<>();
        listeners.add(listener);
    }

    @Override
    public void removeHandshakeCompletedListener(HandshakeCompletedListener listener) {
        if (listeners == null || !listeners.remove(listener)) {
            throw new IllegalArgumentException("listener not registered");
        }
    }

    private int receive(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0) {
            return 0;
        }
        Connection open = connection();
        try {
            return isInputShutdown ? -1 : open.receive(bytes, offset, length);
        } catch (IOException e) {
            if (open.isBroken()) {
                fail(e);
            }
            throw e;
        }
    }

    private void send(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        connection().send(bytes, offset, length);
    }

    @Override
    public InputStream getInputStream() throws IOException {
        requireConnected();
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return receive(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return receive(bytes, offset, length);
            }

            @Override
            public int available() {
                Connection open = connection;
                return open != null && !isInputShutdown ? open.available() : 0;
            }

            @Override
            public void close() throws IOException {
                TlsSocket.this.close();
            }
        };
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        requireConnected();
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                send(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                send(bytes, offset, length);
            }

            @Override
            public void close() throws IOException {
                TlsSocket.this.close();
            }
        };
    }

    @Override
    public void shutdownInput() throws IOException {
        requireConnected();
        isInputShutdown = true;
    }

    @Override
    public void shutdownOutput() throws IOException {
        connection().finishSending();
        isOutputShutdown = true;
        if (ownsPlain && !plain.isOutputShutdown()) {
            plain.shutdownOutput();
        }
    }

    @Override
    public boolean isInputShutdown() {
        return isInputShutdown;
    }

    @Override
    public boolean isOutputShutdown() {
        return isOutputShutdown;
    }

    @Override
    public boolean isClosed() {
        return isClosed || plain.isClosed();
    }

    @Override
    public void close() throws IOException {
        Connection open = connection;
        isClosed = true;
        connection = null;
        try {
            if (open != null) {
                open.takeLeave(ownsPlain);
            }
        } finally {
            if (ownsPlain) {
                plain.close();
            }
        }
    }
}
