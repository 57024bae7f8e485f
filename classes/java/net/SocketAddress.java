package java.net;

import java.io.Serializable;

@SuppressWarnings("serial")
public abstract class SocketAddress implements Serializable {
    public SocketAddress() {}
}
