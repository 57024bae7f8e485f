package java.util.stream;

import barebean.internal.stream.Fold;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Collectors.reducing. This class's own Class object stands for "no identity" and "no element yet". */
@SuppressWarnings("unchecked")
final class Reduction<T, R> extends Fold<T, Object[], R> {
    private final Object identity;
    private final BinaryOperator<T> operator;

    Reduction(Object identity, BinaryOperator<T> operator) {
        this.identity = identity;
        this.operator = operator;
    }

    public Object[] get() {
        return new Object[] {identity};
    }

    public void accept(Object[] box, T element) {
        box[0] = box[0] == Reduction.class ? element : operator.apply((T) box[0], element);
    }

    protected Object[] merge(Object[] first, Object[] second) {
        if (second[0] != Reduction.class) {
            accept(first, (T) second[0]);
        }
        return first;
    }

    protected R finish(Object[] box) {
        return (R) (identity != Reduction.class ? box[0]
                                                : Optional.ofNullable(box[0] == identity ? null : box[0]));
    }
}
