package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;

/** The VM makes instances without running a constructor, so a field's zero value is its usual one. */
@SuppressWarnings("serial")
public class Throwable implements Serializable {
    // vm/model/object.h mirrors the first four fields.
    private String message;
    private Throwable cause;
    private Object[] traceClasses;
    private int[] traceSites;

    /** What setStackTrace was given, which replaces the recorded frames. */
    private StackTraceElement[] elements;
    /** Doubles when it is full. The places to spare, at the end, are null. */
    private Throwable[] suppressed;
    private boolean causeIsSet;
    private boolean suppressionIsOff;
    private boolean traceIsOff;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        this.message = message;
        fillInStackTrace();
    }

    public Throwable(String message, Throwable cause) {
        this.message = message;
        this.cause = cause;
        causeIsSet = true;
        fillInStackTrace();
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    protected Throwable(
            String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        this.message = message;
        this.cause = cause;
        causeIsSet = true;
        suppressionIsOff = !enableSuppression;
        traceIsOff = !writableStackTrace;
        if (writableStackTrace) {
            fillInStackTrace();
        }
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (causeIsSet || this.cause != null) {
            throw new IllegalStateException(
                    "Can't overwrite cause with " + Objects.toString(cause, "a null"), this);
        }
        if (cause == this) {
            throw new IllegalArgumentException("Self-causation not permitted", this);
        }
        this.cause = cause;
        causeIsSet = true;
        return this;
    }

    public String toString() {
        String name = getClass().getName();
        String detail = getLocalizedMessage();
        return detail == null ? name : name.concat(": ").concat(detail);
    }

    public Throwable fillInStackTrace() {
        if (!traceIsOff) {
            elements = null;
            recordFrames();
        }
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        if (elements != null) {
            return elements.clone();
        }
        StackTraceElement[] trace = new StackTraceElement[depth()];
        for (int i = 0; i < trace.length; i++) {
            Class<?> owner = (Class<?>) traceClasses[i];
            int line = traceSites[i] & 0xffff;
            trace[i] = new StackTraceElement(owner.getName(), owner.methodName(traceSites[i] >>> 16),
                    owner.sourceFile(), line == 0 ? -1 : line);
        }
        return trace;
    }

    public void setStackTrace(StackTraceElement[] trace) {
        StackTraceElement[] copy = trace.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == null) {
                throw new NullPointerException("stackTrace[" + i + "]");
            }
        }
        if (!traceIsOff) {
            elements = copy;
        }
    }

    public final void addSuppressed(Throwable exception) {
        if (exception == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", exception);
        }
        if (exception == null) {
            throw new NullPointerException("Cannot suppress a null exception.");
        }
        if (suppressionIsOff) {
            return;
        }
        synchronized (this) {
            int count = suppressedCount();
            if (count == 0 || count == suppressed.length) {
                // Arrays.copyOf would bring reflection into every image that has a try with resources.
                Throwable[] grown = new Throwable[count == 0 ? 1 : 2 * count];
                for (int i = 0; i < count; i++) {
                    grown[i] = suppressed[i];
                }
                suppressed = grown;
            }
            suppressed[count] = exception;
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : Arrays.copyOf(suppressed, suppressedCount());
    }

    /** Searches, where a field would make every exception larger. */
    private int suppressedCount() {
        int low = 0;
        for (int high = suppressed == null ? 0 : suppressed.length; low < high;) {
            int middle = low + high >>> 1;
            if (suppressed[middle] == null) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream stream) {
        print(stream);
    }

    public void printStackTrace(PrintWriter writer) {
        print(new PrintStream(System.err) {
            public void println(String line) {
                writer.println(line);
            }
        });
    }

    /** A list of the throwables that have been printed. */
    private static final class Printed {
        Throwable throwable;
        Printed next;
    }

    private void print(PrintStream stream) {
        printFrames(stream, toString(), "\tat ", 0);
        printRelated(stream, "", null);
    }

    private void printFrames(PrintStream stream, String heading, String prefix, int omitted) {
        stream.println(heading);
        for (int i = 0; i < depth() - omitted; i++) {
            stream.println(prefix.concat(frame(i)));
        }
    }

    /**
     * Prints what was suppressed, and the causes. The list is null until it is needed, so that the linker drops
     * all of this from a program whose throwables have neither.
     */
    private void printRelated(PrintStream stream, String indent, Printed printed) {
        for (Throwable outer = this, inner; ; outer = inner) {
            for (int i = 0; outer.suppressed != null && i < outer.suppressedCount(); i++) {
                inner = outer.suppressed[i];
                printed = started(printed);
                String deeper = indent.concat("\t");
                if (inner.printWithin(outer, stream, deeper, "Suppressed: ", printed)) {
                    inner.printRelated(stream, deeper, printed);
                }
            }
            if ((inner = outer.getCause()) == null
                    || !inner.printWithin(outer, stream, indent, "Caused by: ", printed = started(printed))) {
                return;
            }
        }
    }

    private Printed started(Printed printed) {
        if (printed == null) {
            printed = new Printed();
            printed.throwable = this;
        }
        return printed;
    }

    /** Returns false if this has been printed before. */
    private boolean printWithin(Throwable outer, PrintStream stream, String indent, String caption, Printed last) {
        String heading = indent.concat(caption);
        for (; last.throwable != this; last = last.next) {
            if (last.next == null) {
                last.next = started(null);
                int shared = 0;
                while (shared < depth() && shared < outer.depth()
                        && frame(depth() - 1 - shared).equals(outer.frame(outer.depth() - 1 - shared))) {
                    shared++;
                }
                printFrames(stream, heading.concat(toString()), indent.concat("\tat "), shared);
                if (shared > 0) {
                    stream.println(indent.concat("\t... ").concat(Units.ofInt(shared)).concat(" more"));
                }
                return true;
            }
        }
        stream.println(heading.concat("[CIRCULAR REFERENCE: ").concat(toString()).concat("]"));
        return false;
    }

    private int depth() {
        return elements != null ? elements.length : traceSites != null ? traceSites.length : 0;
    }

    private String frame(int index) {
        return elements != null ? elements[index].toString() : describeFrame(index);
    }

    private native void recordFrames();

    private native String describeFrame(int index);
}
