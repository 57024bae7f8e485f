package java.util;

/**
 * A search tree over one long chain of a HashMap, ordered by hash and then by compareTo where keys have it.
 * The chain stays the iteration order: the tree's root leads it, and a new node follows its parent.
 */
@SuppressWarnings("unchecked")
final class ChainIndex<K, V> extends RedBlackTree<HashMap.Node<K, V>, Void> {
    private static final int SHORTEST_KEPT = 7;

    ChainIndex(HashMap.Node<K, V>[] table, int slot) {
        for (HashMap.Node<K, V> node = table[slot]; node != null; node = node.next) {
            place(node);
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
        HashMap.Node<K, V> parent = place(node).key;
        node.next = parent.next;
        parent.next = node;
        leadWithRoot(table, slot);
    }

    /** Forgets a node that has left the chain. Returns false if the index is no longer worth having. */
    boolean remove(HashMap.Node<K, V> node, HashMap.Node<K, V>[] table, int slot, boolean iterating) {
        if (table[slot] == null
                || !iterating && (root.right == null || root.left == null || root.left.left == null)) {
            return false;
        }
        Branch<HashMap.Node<K, V>, Void> branch = search(root, node.key, node.hash);
        // A key that changed after it was added cannot be found, and the plain chain takes over.
        if (branch == null || branch.key != node) {
            return false;
        }
        delete(branch);
        if (!iterating) {
            leadWithRoot(table, slot);
        }
        return true;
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

    /** Adds the node to the tree, and returns the branch that it was hung from. */
    private Branch<HashMap.Node<K, V>, Void> place(HashMap.Node<K, V> node) {
        Branch<HashMap.Node<K, V>, Void> parent = null;
        int side = 0;
        for (var branch = root; branch != null; branch = side > 0 ? branch.right : branch.left) {
            parent = branch;
            side = compare(node.key, node.hash, branch.key);
            if (side == 0) {
                side = className(node.key).compareTo(className(branch.key.key));
            }
        }
        attach(parent, side > 0, node, null);
        return parent;
    }

    private void leadWithRoot(HashMap.Node<K, V>[] table, int slot) {
        HashMap.Node<K, V> leader = root.key;
        detach(leader, table, slot);
        leader.next = table[slot];
        table[slot] = leader;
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
