// test: options -ea
// test: stderr
// test: boards lm3s6965evb microbit:sealed pico:sealed

/** Throwing and catching, stack traces with their lines, locks that unwind, assertions and an uncaught exception. */
public class Exceptions {
    static class Fault extends Exception {
        Fault(String message, Throwable cause) {
            super(message, cause);
        }
    }

    record Resource(String name, boolean failsToClose) implements AutoCloseable {
        @Override
        public void close() {
            System.out.println("closing " + name);
            if (failsToClose) throw new IllegalStateException(name);
        }
    }

    static class Broken {
        static int value = 1 / Integer.parseInt("0");
    }

    static final Object LOCK = new Object();
    int field;

    static void where(Throwable thrown) {
        StringBuilder line = new StringBuilder(thrown.getClass().getName());
        for (StackTraceElement element : thrown.getStackTrace()) {
            line.append(' ').append(element.getMethodName()).append(':').append(element.getLineNumber());
        }
        System.out.println(line);
    }

    static int fail(int how, int[] values, Object object, Exceptions none) {
        return switch (how) {
            case 0 -> values[0]
                    / values[1];
            case 1 -> values[
                    values.length];
            case 2 -> ((String) object)
                    .length();
            case 3 -> none.field;
            case 4 -> none
                    .hashCode();
            case 5 -> new int[how - 6].length;
            case 6 -> (int) (1L % values[1]);
            case 7 -> throw null;
            case 8 -> {
                synchronized (none) {
                    yield 0;
                }
            }
            default -> {
                for (int i = 0;
                        values[i] >= 0;
                        i++) {
                    how++;
                }
                yield how;
            }
        };
    }

    static void descend(int depth) throws Fault {
        try {
            if (depth == 0) throw new UnsupportedOperationException("bottom");
            descend(depth - 1);
        } catch (IllegalArgumentException | ArithmeticException e) {
            System.out.println("wrong handler");
        } catch (RuntimeException e) {
            if (depth < 2) throw e;
            throw new Fault("at depth " + depth, e);
        } finally {
            System.out.println("leaving " + depth);
        }
    }

    static void resources() {
        try (Resource first = new Resource("first", true);
                Resource absent = null;
                Resource second = new Resource("second", false)) {
            throw new Error(first.name() + absent + second.name());
        }
    }

    synchronized long locked(int depth, boolean throwing) {
        synchronized (LOCK) {
            if (depth > 0) return locked(depth - 1, throwing) + 1;
            System.out.println("held " + Thread.holdsLock(this) + " " + Thread.holdsLock(LOCK));
            return lockedClass(throwing ? 0 : 1);
        }
    }

    static synchronized long lockedClass(int divisor) {
        System.out.println("class held " + Thread.holdsLock(Exceptions.class));
        return (1L << 40) / divisor;
    }

    static void locks() {
        Exceptions owner = new Exceptions();
        for (boolean throwing : new boolean[] {false, true}) {
            try {
                System.out.println(owner.locked(3, throwing));
            } catch (ArithmeticException e) {
                where(e);
            }
            System.out.println(Thread.holdsLock(owner) || Thread.holdsLock(LOCK) || Thread.holdsLock(Exceptions.class));
        }
        try {
            LOCK.notify();
        } catch (IllegalMonitorStateException e) {
            System.out.println("not the owner");
        }
    }

    public static void main(String[] arguments) throws Fault {
        for (int how = 0; how < 10; how++) {
            try {
                System.out.println(fail(how, new int[2], LOCK, null));
            } catch (RuntimeException e) {
                where(e);
            }
        }
        try {
            resources();
        } catch (Error e) {
            e.printStackTrace(System.out);
        }
        locks();
        for (int use = 0; use < 2; use++) {
            try {
                System.out.println(Broken.value);
            } catch (LinkageError e) {
                where(use == 0 ? e.getCause() : e);
                System.out.println(e);
            }
        }
        try {
            assert arguments.length == 0;
            assert arguments.length > 0 : 2.5;
        } catch (AssertionError e) {
            e.printStackTrace();
        }
        descend(3);
    }
}
