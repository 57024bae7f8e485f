package barebean.internal.security;

/** An immutable list, the newest entry first, in which null is the empty one. */
public final class Chain<K, V> {
    public final K key;
    public final V value;
    public final Chain<K, V> next;

    public Chain(K key, V value, Chain<K, V> next) {
        this.key = key;
        this.value = value;
        this.next = next;
    }

    /** The value of the newest entry with an equal key, or null. */
    public static <K, V> V find(Chain<K, V> chain, K key) {
        while (chain != null && !key.equals(chain.key)) {
            chain = chain.next;
        }
        return chain == null ? null : chain.value;
    }
}
