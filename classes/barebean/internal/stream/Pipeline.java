package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.ArrayList;
import java.util.Objects;
import java.util.stream.BaseStream;

/** What the four kinds of stream share. A parallel stream only says that it is one. */
@SuppressWarnings("unchecked")
public abstract class Pipeline<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    /** The first stream of the chain, which holds the close handlers and the parallel flag for all. */
    private final Pipeline<?, ?> head;
    /** Null once this stream has been used or closed. */
    private Stage stage;
    private ArrayList<Runnable> handlers;
    private boolean parallel;

    Pipeline(Pipeline<?, ?> previous, Stage stage) {
        head = previous == null ? this : previous.head;
        this.stage = stage;
    }

    static Stage stageOf(BaseStream<?, ?> stream) {
        return stream instanceof Pipeline<?, ?> pipeline ? pipeline.consume(stream)
                                                         : new BoxedSource(stream.iterator());
    }

    private Stage unused() {
        if (stage == null) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
        return stage;
    }

    /** Hands this stream's stages to an operation, whose argument must not be null. */
    final Stage consume(Object argument) {
        Objects.requireNonNull(argument);
        Stage stages = unused();
        stage = null;
        return stages;
    }

    final Cursor start(Object argument) {
        return new Cursor(consume(argument), 0);
    }

    final int expectedCount() {
        long size = unused().size();
        Checks.argument(size < Integer.MAX_VALUE - 8, "Stream size exceeds max array size");
        return Math.max((int) size, 0);
    }

    final Stage slice(long skipped, long allowed) {
        if ((skipped | allowed) < 0) {
            throw new IllegalArgumentException(Long.toString(Math.min(skipped, allowed)));
        }
        return new Slice(consume(this), skipped, allowed);
    }

    /** A cursor on the first element, or null if there is none. */
    static Cursor first(Stage stages) {
        Cursor cursor = new Cursor(stages, 0);
        boolean found = cursor.step();
        stages.release();
        return found ? cursor : null;
    }

    long countAll(Stage stages) {
        long count = 0;
        for (Cursor each = new Cursor(stages, 0); each.step();) {
            count++;
        }
        return count;
    }

    public final long count() {
        Stage stages = consume(this);
        long count = stages.size();
        return count < 0 ? countAll(stages) : count;
    }

    public final S withParallel(boolean flag) {
        head.parallel = flag;
        return (S) this;
    }

    /** Makes this the stream that closes the two that it joins. */
    public final S owning(BaseStream<?, ?> first, BaseStream<?, ?> second) {
        for (BaseStream<?, ?> part : new BaseStream<?, ?>[] {first, second}) {
            onClose(part::close);
        }
        return withParallel(first.isParallel() || second.isParallel());
    }

    public final boolean isParallel() {
        return head.parallel;
    }

    public final S sequential() {
        return withParallel(false);
    }

    public final S parallel() {
        return withParallel(true);
    }

    public final S unordered() {
        return (S) this;
    }

    public final S onClose(Runnable handler) {
        unused();
        if (head.handlers == null) {
            head.handlers = new ArrayList<>();
        }
        head.handlers.add(Objects.requireNonNull(handler));
        return (S) this;
    }

    public final void close() {
        ArrayList<Runnable> pending = head.handlers;
        stage = null;
        head.handlers = null;
        Throwable first = null;
        for (int i = 0; pending != null && i < pending.size(); i++) {
            try {
                pending.get(i).run();
            } catch (RuntimeException | Error failure) {
                if (first == null) {
                    first = failure;
                } else if (first != failure) {
                    first.addSuppressed(failure);
                }
            }
        }
        if (first instanceof Error error) {
            throw error;
        }
        if (first != null) {
            throw(RuntimeException) first;
        }
    }
}
