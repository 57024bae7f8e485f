package barebean.vm;

/** The layout of a monitor. Only vm/runtime/thread/monitor.c makes and uses these. */
final class Monitor {
    Object object;
    Monitor left;
    Monitor right;
    Thread owner;
    Thread blocked;
    Thread waiting;
    Monitor next;
    int count;
    int absent;

    private Monitor() {}
}
