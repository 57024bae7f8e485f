package barebean.internal.stream;

/** What the stages that call a function for each element share. */
abstract class FunctionStage extends Stage {
    static final int PASS = 0;
    static final int PEEK = 1;
    static final int TO_OBJECT = 2;
    static final int TO_INT = 3;
    static final int TO_LONG = 4;
    static final int TO_DOUBLE = 5;
    static final int FILTER = 6;
    static final int TAKE = 7;
    static final int DROP = 8;
    static final int ENDED = 9;
    final Object function;
    int operation;

    FunctionStage(Stage upstream, int operation, Object function) {
        super(upstream);
        this.operation = operation;
        this.function = function;
    }

    /** Whether an element goes on, given the predicate's answer. */
    final boolean keeps(boolean matched) {
        if (operation == DROP) {
            if (!matched) {
                operation = PASS;
            }
            return !matched;
        }
        if (operation == TAKE && !matched) {
            operation = ENDED;
            release();
        }
        return matched;
    }

    protected final long size() {
        return operation < FILTER ? upstream.size() : -1;
    }
}
