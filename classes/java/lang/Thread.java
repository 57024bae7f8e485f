package java.lang;

import barebean.internal.Guard;
import barebean.internal.Shutdown;
import barebean.vm.Frames;
import barebean.vm.Launcher;
import barebean.vm.Threads;
import barebean.vm.Vm;

/** Priorities are strict: a thread runs only while none of higher priority can. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    // The values of ThreadState in vm/runtime/thread/thread.h.
    private static final int NEW = 0;
    private static final int READY = 1;
    private static final int BLOCKED = 2;

    private static UncaughtExceptionHandler defaultHandler;
    private static int unnamedCount;
    private static int namedCount;
    /** Where nothing sets this, the linker sees that the main thread need not wait or notify. */
    private static boolean anyStarted;

    // These mirror struct Thread. The VM makes the main thread without a constructor.
    private int[] stack;
    private Thread next;
    private Thread previous;
    private Thread left;
    private Thread right;
    private Object contended;
    private Object blocker;
    private Runnable task;
    private String name;
    private Extras extras;
    private long deadline;
    private int ip;
    private int frame;
    private int calls;
    private int signals;
    private int id;
    private byte state;
    private byte priority;
    private byte effectivePriority;
    private byte skipped;
    private boolean daemon;
    private volatile boolean interrupted;
    private volatile boolean ended;
    private byte flags;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    @FunctionalInterface
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    /** What few threads use, kept apart so that the others do not pay for it. */
    static final class Extras implements Cloneable {
        /** What the thread's maker could do, if a security manager was there. Frames.list reads it. */
        Object context;
        UncaughtExceptionHandler handler;
        ThreadGroup group;
        ClassLoader contextLoader;
        boolean hasContextLoader;
        ThreadLocal.Values locals;

        /** A clone, since a {@code new} here would keep this class in every image that starts a thread. */
        Extras inherited() {
            try {
                Extras heir = (Extras) clone();
                heir.context = null;
                heir.handler = null;
                heir.locals = locals == null ? null : locals.inherited();
                return heir;
            } catch (CloneNotSupportedException e) {
                return null;
            }
        }
    }

    public Thread() {
        this((Runnable) null);
    }

    public Thread(Runnable task) {
        setUp(task, null);
    }

    public Thread(String name) {
        this((Runnable) null, name);
    }

    public Thread(Runnable task, String name) {
        setUp(task, requireName(name));
    }

    public Thread(ThreadGroup group, Runnable task) {
        this(task);
        enter(group);
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name);
    }

    public Thread(ThreadGroup group, Runnable task, String name) {
        this(task, name);
        enter(group);
    }

    /** Ignores the size: stacks grow as needed. */
    public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
        this(group, task, name);
    }

    private static String requireName(String name) {
        if (name == null) {
            throw new NullPointerException("name cannot be null");
        }
        return name;
    }

    private void setUp(Runnable task, String name) {
        Thread parent = currentThread();
        if (parent.extras != null) {
            extras = parent.extras.inherited();
        }
        if (Vm.manager != null) {
            SecurityManager.confine(this);
        }
        this.task = task;
        this.name = name;
        priority = parent.priority;
        daemon = parent.daemon;
        synchronized (Thread.class) {
            id = name == null ? 2 * ++unnamedCount : 2 * namedCount++ + 1;
        }
    }

    private void enter(ThreadGroup group) {
        if (group != null) {
            group.checkAccess();
            extras().group = group;
            priority = (byte) Math.min(priority, group.getMaxPriority());
        }
    }

    final Extras extras() {
        if (extras == null) {
            extras = new Extras();
        }
        return extras;
    }

    // The first frames of the main thread and of the others. Both must fit FIRST_STACK_SLOTS in stack.c.

    private static void runMain(Thread main) {
        int status = 0;
        try {
            Launcher.launch();
        } catch (Throwable e) {
            status = 1;
            main.report(e);
        }
        if (anyStarted) {
            main.end();
            outliveOthers();
        } else {
            main.ended = true;
        }
        Shutdown.exit(status);
    }

    private static void runThread(Thread thread) {
        try {
            thread.run();
        } catch (Throwable e) {
            thread.reportAsSubclassWould(e);
        }
        thread.task = null;
        thread.extras = null;
        thread.end();
        exit();
    }

    /** A subclass may have its own getUncaughtExceptionHandler. Asking allocates, so a plain thread is not asked. */
    private void reportAsSubclassWould(Throwable exception) {
        UncaughtExceptionHandler handler = null;
        try {
            if (getClass() != Thread.class && (handler = getUncaughtExceptionHandler()) != null) {
                handler.uncaughtException(this, exception);
            }
        } catch (Throwable e) {
            // If asking found the heap full, the report takes the usual way, which needs less.
            if (handler != null || !(e instanceof OutOfMemoryError)) {
                reportBriefly(e);
            }
        }
        if (handler == null) {
            report(exception);
        }
    }

    private void report(Throwable exception) {
        try {
            if (extras != null && extras.handler != null) {
                extras.handler.uncaughtException(this, exception);
            } else if (extras != null && extras.group != null) {
                extras.group.uncaughtException(this, exception);
            } else {
                reportByDefault(exception);
            }
        } catch (Throwable e) {
            reportBriefly(e);
        }
    }

    final void reportByDefault(Throwable exception) {
        if (defaultHandler != null) {
            defaultHandler.uncaughtException(this, exception);
        } else {
            System.err.print("Exception in thread \"".concat(getName()).concat("\" "));
            exception.printStackTrace();
        }
    }

    private synchronized void end() {
        ended = true;
        notifyAll();
    }

    public static native Thread currentThread();

    public static native void yield();

    private static native void doze(long millis, int nanos) throws IllegalArgumentException;

    private static native boolean owns(Object object);

    /** Allocates nothing, since a full heap is the usual reason that a report fails. */
    private static native void reportBriefly(Throwable exception);

    private static native void exit();

    private static native void outliveOthers();

    /** Fills the array with living threads, and returns how many there are. */
    static native int list(Thread[] threads);

    private native boolean launch();

    private native void raiseInterrupt();

    private native void priorityChanged();

    /** Gives the throwable the frames of this thread, which is not running. False if it is not alive. */
    private native boolean recordFrames(Throwable trace);

    public static void sleep(long millis) throws InterruptedException {
        // The usual sleep calls no other Java method, which would make a new thread's stack grow.
        doze(millis, 0);
        if (currentThread().interrupted) {
            checkSleep();
        }
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        doze(millis, nanos);
        checkSleep();
    }

    public static void sleep(java.time.Duration duration) throws InterruptedException {
        if (!duration.isNegative()) {
            sleep(duration.toMillis(), duration.getNano() % 1_000_000);
        }
    }

    private static void checkSleep() throws InterruptedException {
        if (interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
    }

    public static void onSpinWait() {
        Thread.yield();
    }

    public static boolean interrupted() {
        Thread current = currentThread();
        if (!current.interrupted) {
            return false;
        }
        current.interrupted = false;
        return true;
    }

    public static boolean holdsLock(Object object) {
        return owns(java.util.Objects.requireNonNull(object));
    }

    public static int activeCount() {
        return currentThread().getThreadGroup().activeCount();
    }

    public static int enumerate(Thread[] threads) {
        return currentThread().getThreadGroup().enumerate(threads);
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        if (Vm.manager != null) {
            Guard.checkRuntime("setDefaultUncaughtExceptionHandler");
        }
        defaultHandler = handler;
    }

    public void start() {
        anyStarted = true;
        if (!launch()) {
            throw new IllegalThreadStateException();
        }
    }

    @Override
    public void run() {
        if (task != null) {
            task.run();
        }
    }

    public final void checkAccess() {
        if (Vm.manager != null) {
            Vm.manager.checkAccess(this);
        }
    }

    public void interrupt() {
        if (Vm.manager != null && this != currentThread()) {
            checkAccess();
        }
        raiseInterrupt();
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    public final boolean isAlive() {
        return state != NEW && !ended;
    }

    public final boolean isVirtual() {
        return false;
    }

    public State getState() {
        if (ended) {
            return State.TERMINATED;
        }
        switch (state) {
        case NEW:
            return State.NEW;
        case READY:
            return State.RUNNABLE;
        case BLOCKED:
            return State.BLOCKED;
        default:
            return deadline == Long.MAX_VALUE ? State.WAITING : State.TIMED_WAITING;
        }
    }

    public final synchronized void join() throws InterruptedException {
        while (isAlive()) {
            wait();
        }
    }

    public final void join(long millis) throws InterruptedException {
        join(millis, 0);
    }

    public final synchronized void join(long millis, int nanos) throws InterruptedException {
        long limit = Threads.toNanos(millis, nanos);
        if (limit == 0) {
            join();
        }
        long start = System.nanoTime();
        for (long left = limit; left > 0 && isAlive(); left = limit - (System.nanoTime() - start)) {
            wait(left / 1_000_000, (int) (left % 1_000_000));
        }
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        checkAccess();
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        boolean isCapped = extras != null && extras.group != null;
        this.priority = (byte) (isCapped ? Math.min(priority, extras.group.getMaxPriority()) : priority);
        priorityChanged();
    }

    public final String getName() {
        if (name == null) {
            // The first test is one that the linker can answer.
            name = unnamedCount == 0 || id == 0 ? "main" : "Thread-".concat(Units.ofInt(id / 2 - 1));
        }
        return name;
    }

    public final void setName(String name) {
        checkAccess();
        this.name = requireName(name);
    }

    public long getId() {
        return id + 1;
    }

    public final long threadId() {
        return id + 1;
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        checkAccess();
        if (isAlive()) {
            throw new IllegalThreadStateException();
        }
        this.daemon = daemon;
    }

    public final ThreadGroup getThreadGroup() {
        return ended ? null : extras != null && extras.group != null ? extras.group : ThreadGroup.main();
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return extras != null && extras.handler != null ? extras.handler : getThreadGroup();
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        checkAccess();
        extras().handler = handler;
    }

    public ClassLoader getContextClassLoader() {
        ClassLoader loader =
                extras != null && extras.hasContextLoader ? extras.contextLoader : ClassLoader.getSystemClassLoader();
        return Vm.manager == null ? loader : Guard.checkLoader(Frames.caller(), loader);
    }

    public void setContextClassLoader(ClassLoader loader) {
        if (Vm.manager != null) {
            Guard.checkRuntime("setContextClassLoader");
        }
        extras().contextLoader = loader;
        extras.hasContextLoader = true;
    }

    public StackTraceElement[] getStackTrace() {
        Throwable trace = new Exception();
        if (this != currentThread()) {
            if (Vm.manager != null) {
                Guard.checkRuntime("getStackTrace");
            }
            if (!recordFrames(trace)) {
                return new StackTraceElement[0];
            }
        }
        return trace.getStackTrace();
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    @Override
    public String toString() {
        // Any program that prints an Object links this, so it does not make the main group just for its name.
        String group = ended ? "" : extras != null && extras.group != null ? extras.group.getName() : "main";
        return "Thread[" + getName() + "," + priority + "," + group + "]";
    }
}
