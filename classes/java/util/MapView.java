package java.util;

/** The key set or the entry set of an AbstractMap. */
class MapView<E> extends AbstractSet<E> {
    private final AbstractMap<?, ?> map;
    private final int part;

    MapView(AbstractMap<?, ?> map, int part) {
        this.map = map;
        this.part = part;
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.DISTINCT | map.ordering());
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return map.iterate(part);
    }

    public boolean contains(Object element) {
        if (part == AbstractMap.KEYS) {
            return map.containsKey(element);
        }
        if (!(element instanceof Map.Entry<?, ?> entry)) {
            return false;
        }
        Map.Entry<?, ?> own = map.entryFor(entry.getKey());
        return own != null && own.equals(entry);
    }

    public boolean remove(Object element) {
        return part == AbstractMap.KEYS
                ? map.discard(element)
                : contains(element) && map.discard(((Map.Entry<?, ?>) element).getKey());
    }
}
