package java.lang;

import barebean.vm.Vm;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    private static ThreadGroup main;

    private final ThreadGroup parent;
    private final String name;
    private int maxPriority = Thread.MAX_PRIORITY;

    /** For the two groups that are always there, which need no permission. */
    private ThreadGroup(ThreadGroup root) {
        parent = root;
        name = root == null ? "system" : "main";
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        parent.checkAccess();
        this.parent = parent;
        this.name = name;
        maxPriority = parent.maxPriority;
    }

    static synchronized ThreadGroup main() {
        if (main == null) {
            main = new ThreadGroup(new ThreadGroup((ThreadGroup) null));
        }
        return main;
    }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        if (parent != null) {
            parent.checkAccess();
        }
        return parent;
    }

    public final void checkAccess() {
        if (Vm.manager != null) {
            Vm.manager.checkAccess(this);
        }
    }

    final boolean isRoot() {
        return parent == null;
    }

    public final int getMaxPriority() {
        return maxPriority;
    }

    public final void setMaxPriority(int priority) {
        checkAccess();
        if (priority >= Thread.MIN_PRIORITY && priority <= Thread.MAX_PRIORITY) {
            maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        }
    }

    public final boolean parentOf(ThreadGroup group) {
        while (group != null && group != this) {
            group = group.parent;
        }
        return group != null;
    }

    private Thread[] members() {
        Thread[] all = new Thread[Thread.list(new Thread[0])];
        Thread.list(all);
        int count = 0;
        for (Thread thread : all) {
            if (thread != null && parentOf(thread.getThreadGroup())) {
                all[count++] = thread;
            }
        }
        return java.util.Arrays.copyOf(all, count);
    }

    public int activeCount() {
        return members().length;
    }

    public int enumerate(Thread[] threads) {
        checkAccess();
        Thread[] members = members();
        int count = Math.min(members.length, threads.length);
        System.arraycopy(members, 0, threads, 0, count);
        return count;
    }

    public final void interrupt() {
        checkAccess();
        for (Thread thread : members()) {
            thread.interrupt();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
        if (parent != null) {
            parent.uncaughtException(thread, exception);
        } else {
            thread.reportByDefault(exception);
        }
    }

    @Override
    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + maxPriority + "]";
    }
}
