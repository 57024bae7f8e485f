package java.util.concurrent.locks;

import java.io.Serializable;

@SuppressWarnings("serial")
public abstract class AbstractOwnableSynchronizer implements Serializable {
    private Thread owner;

    protected AbstractOwnableSynchronizer() {}

    protected final void setExclusiveOwnerThread(Thread thread) {
        owner = thread;
    }

    protected final Thread getExclusiveOwnerThread() {
        return owner;
    }
}
