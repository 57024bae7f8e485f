package java.util;

import barebean.internal.collections.Checks;
import java.io.Serializable;

/** A bit for each constant. */
@SuppressWarnings("serial")
public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final Class<E> type;
    private final E[] constants;
    private final int[] bits;

    private EnumSet(Class<E> type, E[] constants) {
        this.type = type;
        this.constants = constants;
        bits = new int[(constants.length + 31) >> 5];
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        E[] constants = type.getEnumConstants();
        if (constants == null) {
            throw new ClassCastException(type + " not an enum");
        }
        return new EnumSet<>(type, constants);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) {
        return source.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet<E> known) {
            return known.clone();
        }
        Checks.argument(!source.isEmpty(), "Collection is empty");
        EnumSet<E> set = of(source.iterator().next());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> set = new EnumSet<>(source.type, source.constants);
        for (E constant : set.constants) {
            if (!source.contains(constant)) {
                set.add(constant);
            }
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first) {
        return noneOf(first.getDeclaringClass()).with(first);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second) {
        return of(first).with(second);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third) {
        return of(first, second).with(third);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third, E fourth) {
        return of(first, second, third).with(fourth);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E second, E third, E fourth, E fifth) {
        return of(first, second, third, fourth).with(fifth);
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        for (E constant : rest) {
            set.add(constant);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        EnumSet<E> set = of(to);
        for (int i = from.ordinal(); i < to.ordinal(); i++) {
            set.add(set.constants[i]);
        }
        return set;
    }

    private EnumSet<E> with(E constant) {
        add(constant);
        return this;
    }

    /** The ordinal of one of this set's type, or -1. */
    private int indexOf(Object element) {
        return element instanceof Enum<?> constant && constant.ordinal() < constants.length
                        && constants[constant.ordinal()] == constant
                ? constant.ordinal()
                : -1;
    }

    private boolean has(int index) {
        return index >= 0 && (bits[index >> 5] & 1 << index) != 0;
    }

    private boolean flip(int index) {
        bits[index >> 5] ^= 1 << index;
        return true;
    }

    public int size() {
        int count = 0;
        for (int word : bits) {
            count += Integer.bitCount(word);
        }
        return count;
    }

    public boolean contains(Object element) {
        return has(indexOf(element));
    }

    public boolean add(E element) {
        int index = indexOf(element);
        if (index < 0) {
            throw new ClassCastException(element.getClass() + " != " + type);
        }
        return !has(index) && flip(index);
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        return has(index) && flip(index);
    }

    public EnumSet<E> clone() {
        EnumSet<E> copy = new EnumSet<>(type, constants);
        System.arraycopy(bits, 0, copy.bits, 0, bits.length);
        return copy;
    }

    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int next;
            private E last;

            public boolean hasNext() {
                while (next < constants.length && !has(next)) {
                    next++;
                }
                return next < constants.length;
            }

            public E next() {
                Checks.present(hasNext());
                last = constants[next++];
                return last;
            }

            public void remove() {
                Checks.state(last != null);
                EnumSet.this.remove(last);
                last = null;
            }
        };
    }
}
