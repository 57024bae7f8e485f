package barebean.internal.stream;

import java.util.function.Supplier;

/** A stage that is made only when it is needed: the result of sorting, or a supplied source. */
public final class Deferred extends Stage {
    private Supplier<Stage> maker;

    /** The input, if any, has as many elements as the stage to be made. */
    public Deferred(Stage input, Supplier<Stage> maker) {
        super(input);
        this.maker = maker;
    }

    private Stage made() {
        if (maker != null) {
            upstream = maker.get();
            maker = null;
        }
        return upstream;
    }

    protected boolean pull(Cursor into) {
        return made().pull(into);
    }

    protected boolean feed(ObjectSink sink) {
        return made().feed(sink);
    }

    protected long size() {
        return (upstream != null ? upstream : made()).size();
    }
}
