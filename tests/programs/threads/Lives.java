import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A thread from birth to death: names, states, joining, interrupts, handlers and daemons. */
public class Lives extends NumberedChecks {
    static volatile boolean released;

    static void states() throws Exception {
        Object lock = new Object();
        Thread thread = new Thread(() -> {
            try {
                synchronized (lock) {
                    lock.wait();
                }
                Thread.sleep(600_000);
            } catch (InterruptedException e) {
                System.out.println(e + " " + Thread.currentThread().isInterrupted());
            }
        });
        show(()
                        -> thread.getName() + " " + thread.getState() + thread.isAlive() + thread.isDaemon()
                        + thread.getPriority() + Thread.currentThread() + Thread.currentThread().getState());
        thread.join();
        synchronized (lock) {
            thread.start();
            awaitState(thread, Thread.State.BLOCKED);
        }
        awaitState(thread, Thread.State.WAITING);
        act(thread::start);
        act(() -> thread.setDaemon(true));
        act(() -> thread.setPriority(11));
        synchronized (lock) {
            lock.notify();
            show(thread::getState);
        }
        awaitState(thread, Thread.State.TIMED_WAITING);
        thread.join(5);
        show(thread::isAlive);
        thread.interrupt();
        thread.join();
        show(() -> thread.getState() + " " + thread.isAlive() + thread.getThreadGroup());
        act(thread::start);
    }

    static void interrupts() throws Exception {
        Thread main = Thread.currentThread();
        Object lock = new Object();
        main.interrupt();
        show(() -> main.isInterrupted() + " " + Thread.interrupted() + Thread.interrupted());
for (Action wait : List.<Action>of(() -> Thread.sleep(600_000), main::join, () -> { synchronized (lock) { lock.wait();
    }
}
, () -> {
    LockSupport.park();
    System.out.println(Thread.interrupted());
})) {
    main.interrupt();
    act(wait);
    Thread waker = start(() -> {
        while (main.getState() == Thread.State.RUNNABLE || main.getState() == Thread.State.BLOCKED) {
            Thread.sleep(1);
        }
        main.interrupt();
    });
    act(wait);
    waker.join();
}
Thread blocked;
synchronized (lock) { blocked = start(() -> { synchronized (lock) { System.out.println("entered " + Thread.interrupted());
}
});
awaitState(blocked, Thread.State.BLOCKED);
blocked.interrupt();
Thread.sleep(2);
show(blocked::getState);
}
blocked.join();
act(() -> Thread.sleep(-1));
LockSupport.unpark(main);
LockSupport.park();
Thread parked = start(() -> {
    while (!released) {
        LockSupport.park();
    }
});
awaitState(parked, Thread.State.WAITING);
released = true;
LockSupport.unpark(parked);
parked.join();
long before = System.nanoTime();
Thread.sleep(15);
show(() -> System.nanoTime() - before >= 14_000_000);
}

static void locals() throws Exception {
    ThreadLocal<List<String>> own = ThreadLocal.withInitial(ArrayList::new);
    ThreadLocal<String> inherited = new InheritableThreadLocal<>() {
        protected String childValue(String parent) {
            return parent + "'s child";
        }
    };
    own.get().add("main");
    inherited.set("main");
    start(() -> {
        own.get().add("other");
        show(() -> own.get() + inherited.get());
        inherited.remove();
        show(inherited::get);
    }).join();
    show(() -> own.get() + inherited.get());
    own.remove();
    show(own::get);
}

static void handlers() throws Exception {
    Thread.setDefaultUncaughtExceptionHandler(
            (thread, e) -> System.out.println("default: " + thread.getName() + " " + e));
    Runnable failing = () -> {
        throw new IllegalStateException("boom");
    };
    ThreadGroup group = new ThreadGroup("workers") {
        public void uncaughtException(Thread thread, Throwable e) {
            System.out.println("group: " + thread);
        }
    };
    Thread[] threads = {new Thread(failing, "plain"), new Thread(failing, "handled"),
            new Thread(group, failing, "grouped")};
    threads[1].setUncaughtExceptionHandler((thread, e) -> System.out.println("own: " + e));
    for (Thread thread : threads) {
        thread.start();
        thread.join();
    }
}

public static void main(String[] args) throws Exception {
    states();
    interrupts();
    locals();
    handlers();
    Thread daemon = new Thread(() -> {
        System.out.println("inherits " + new Thread().isDaemon());
        while (true) {
            LockSupport.park();
        }
    });
    daemon.setDaemon(true);
    daemon.start();
    awaitState(daemon, Thread.State.WAITING);
    Thread main = Thread.currentThread();
    start(() -> {
        main.join();
        System.out.println("outlived main: " + main.getState());
    });
}
}
