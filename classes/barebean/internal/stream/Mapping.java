package barebean.internal.stream;

import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** The commonest mappings, which a class of their own spares a FunctionStage's switch and cast. */
abstract class Mapping extends Stage {
    Mapping(Stage upstream) {
        super(upstream);
    }

    protected final long size() {
        return upstream.size();
    }

    static final class ObjectToObject extends Mapping {
        private final Function<Object, ?> mapper;

        ObjectToObject(Stage upstream, Function<Object, ?> mapper) {
            super(upstream);
            this.mapper = mapper;
        }

        protected boolean pull(Cursor into) {
            if (!upstream.pull(into)) {
                return false;
            }
            into.object = mapper.apply(into.object);
            return true;
        }

        protected boolean feed(ObjectSink sink) {
            return upstream.feed(new ObjectSink() {
                public boolean take(Object value) {
                    return sink.take(mapper.apply(value));
                }
            });
        }
    }

    static final class ObjectToInt extends Mapping {
        private final ToIntFunction<Object> mapper;

        ObjectToInt(Stage upstream, ToIntFunction<Object> mapper) {
            super(upstream);
            this.mapper = mapper;
        }

        protected boolean pull(Cursor into) {
            if (!upstream.pull(into)) {
                return false;
            }
            into.integer = mapper.applyAsInt(into.object);
            return true;
        }

        boolean feed(IntSink sink) {
            return upstream.feed(new ObjectSink() {
                public boolean take(Object value) {
                    return sink.take(mapper.applyAsInt(value));
                }
            });
        }
    }

    static final class IntToInt extends Mapping {
        private final IntUnaryOperator mapper;

        IntToInt(Stage upstream, IntUnaryOperator mapper) {
            super(upstream);
            this.mapper = mapper;
        }

        protected boolean pull(Cursor into) {
            if (!upstream.pull(into)) {
                return false;
            }
            into.integer = mapper.applyAsInt((int) into.integer);
            return true;
        }

        boolean feed(IntSink sink) {
            return upstream.feed(new IntSink() {
                boolean take(int value) {
                    return sink.take(mapper.applyAsInt(value));
                }
            });
        }
    }

    static final class IntToObject extends Mapping {
        private final IntFunction<?> mapper;

        IntToObject(Stage upstream, IntFunction<?> mapper) {
            super(upstream);
            this.mapper = mapper;
        }

        protected boolean pull(Cursor into) {
            if (!upstream.pull(into)) {
                return false;
            }
            into.object = mapper.apply((int) into.integer);
            return true;
        }

        protected boolean feed(ObjectSink sink) {
            return upstream.feed(new IntSink() {
                boolean take(int value) {
                    return sink.take(mapper.apply(value));
                }
            });
        }
    }
}
