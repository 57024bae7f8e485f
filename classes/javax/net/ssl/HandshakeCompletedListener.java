package javax.net.ssl;

import java.util.EventListener;

/** Is called in the thread that made the handshake. */
public interface HandshakeCompletedListener extends EventListener {
    void handshakeCompleted(HandshakeCompletedEvent event);
}
