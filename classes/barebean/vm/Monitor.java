package barebean.vm;

/** The layout of a held monitor. Only vm/thread/monitor.c makes and uses these. */
final class Monitor {
    Object object;
    Thread owner;
    Monitor next;
    int count;
    boolean contended;

    private Monitor() {}
}
