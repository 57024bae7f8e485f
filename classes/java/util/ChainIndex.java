package java.util;

/**
 * A search tree over one long chain of a HashMap, ordered by hash and then by compareTo where keys have it.
 * The chain stays the iteration order: the tree's root leads it, and a new node follows its parent.
 */
@SuppressWarnings("unchecked")
final class ChainIndex<K, V> extends RedBlackTree<HashMap.Node<K, V>, Void> {
    private static final int SHORTEST_KEPT = 7;
    private Place<K, V> first;

    /**
     * A branch that also knows its node's neighbours in the chain, so that a node can leave without a walk.
     */
    private static final class Place<K, V> extends Branch<HashMap.Node<K, V>, Void> {
        Place<K, V> before;
        Place<K, V> after;

        Place(HashMap.Node<K, V> node) {
            super(node, null);
        }
    }

    ChainIndex(HashMap.Node<K, V>[] table, int slot) {
        Place<K, V> last = null;
        for (HashMap.Node<K, V> node = table[slot]; node != null; node = node.next) {
            Place<K, V> place = new Place<>(node);
            hang(place);
            place.before = last;
            if (last == null) {
                first = place;
            } else {
                last.after = place;
            }
            last = place;
        }
        leadWithRoot(table, slot);
    }

    static boolean isWorthKeeping(HashMap.Node<?, ?> chain) {
        int length = 0;
        for (; chain != null; chain = chain.next) {
            length++;
        }
        return length >= SHORTEST_KEPT;
    }

    static <K, V> void detach(HashMap.Node<K, V> node, HashMap.Node<K, V>[] table, int slot) {
        HashMap.Node<K, V> before = table[slot];
        if (before == node) {
            table[slot] = node.next;
            return;
        }
        while (before.next != node) {
            before = before.next;
        }
        before.next = node.next;
    }

    HashMap.Node<K, V> find(Object key, int hash) {
        Branch<HashMap.Node<K, V>, Void> branch = search(root, key, hash);
        return branch == null ? null : branch.key;
    }

    void add(HashMap.Node<K, V> node, HashMap.Node<K, V>[] table, int slot) {
        Place<K, V> place = new Place<>(node);
        Place<K, V> parent = hang(place);
        join(place, parent.after);
        join(parent, place);
        leadWithRoot(table, slot);
    }

    /** Takes a node out of the chain. Returns false if the index is no longer worth having. */
    boolean remove(HashMap.Node<K, V> node, HashMap.Node<K, V>[] table, int slot, boolean iterating) {
        Place<K, V> place = (Place<K, V>) search(root, node.key, node.hash);
        // A key that changed after it was added cannot be found, and the plain chain takes over.
        if (place == null || place.key != node) {
            detach(node, table, slot);
            return false;
        }
        join(place.before, place.after);
        table[slot] = first == null ? null : first.key;
        if (first == null
                || !iterating && (root.right == null || root.left == null || root.left.left == null)) {
            return false;
        }
        delete(place);
        if (!iterating) {
            leadWithRoot(table, slot);
        }
        return true;
    }

    /** Makes two places, and their nodes, neighbours. Null stands for an end of the chain. */
    private void join(Place<K, V> before, Place<K, V> after) {
        if (before == null) {
            first = after;
        } else {
            before.after = after;
            before.key.next = after == null ? null : after.key;
        }
        if (after != null) {
            after.before = before;
        }
    }

    private Branch<HashMap.Node<K, V>, Void> search(
            Branch<HashMap.Node<K, V>, Void> branch, Object key, int hash) {
        while (branch != null) {
            if (branch.key.hash == hash && Objects.equals(key, branch.key.key)) {
                return branch;
            }
            int side = compare(key, hash, branch.key);
            if (side == 0) {
                Branch<HashMap.Node<K, V>, Void> found = search(branch.right, key, hash);
                if (found != null) {
                    return found;
                }
            }
            branch = side > 0 ? branch.right : branch.left;
        }
        return null;
    }

    /** Adds a place to the tree, and returns the one that it was hung from. */
    private Place<K, V> hang(Place<K, V> place) {
        HashMap.Node<K, V> node = place.key;
        Branch<HashMap.Node<K, V>, Void> parent = null;
        int side = 0;
        for (var branch = root; branch != null; branch = side > 0 ? branch.right : branch.left) {
            parent = branch;
            side = compare(node.key, node.hash, branch.key);
            if (side == 0) {
                side = className(node.key).compareTo(className(branch.key.key));
            }
        }
        attach(parent, side > 0, place);
        return (Place<K, V>) parent;
    }

    private void leadWithRoot(HashMap.Node<K, V>[] table, int slot) {
        Place<K, V> leader = (Place<K, V>) root;
        join(leader.before, leader.after);
        join(leader, first);
        join(null, leader);
        table[slot] = leader.key;
    }

    private static String className(Object key) {
        return key == null ? "" : key.getClass().getName();
    }

    /** Zero means that the key could be on either side. */
    private static int compare(Object key, int hash, HashMap.Node<?, ?> node) {
        if (hash != node.hash) {
            return hash < node.hash ? -1 : 1;
        }
        try {
            return key instanceof Comparable && node.key != null && key.getClass() == node.key.getClass()
                    ? ((Comparable<Object>) key).compareTo(node.key)
                    : 0;
        } catch (ClassCastException comparableWithAnotherClass) {
            return 0;
        }
    }
}
