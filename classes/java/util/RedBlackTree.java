package java.util;

import barebean.internal.collections.Pair;

/** The shape of a red-black tree. Its user decides where a key belongs. */
class RedBlackTree<K, V> {
    Branch<K, V> root;
    int size;
    int changes;

    static class Branch<K, V> extends Pair<K, V> {
        Branch<K, V> left;
        Branch<K, V> right;
        Branch<K, V> parent;
        boolean red = true;

        Branch(K key, V value) {
            super(key, value);
        }

        final Branch<K, V> child(boolean toRight) {
            return toRight ? right : left;
        }

        final Branch<K, V> outermost(boolean toRight) {
            Branch<K, V> branch = this;
            for (Branch<K, V> next; (next = toRight ? branch.right : branch.left) != null;) {
                branch = next;
            }
            return branch;
        }

        /** The next branch in key order, in either direction. */
        final Branch<K, V> neighbour(boolean toRight) {
            Branch<K, V> branch = child(toRight);
            if (branch != null) {
                return branch.outermost(!toRight);
            }
            branch = this;
            while (branch.parent != null && branch.parent.child(toRight) == branch) {
                branch = branch.parent;
            }
            return branch.parent;
        }
    }

    private static boolean isRed(Branch<?, ?> branch) {
        return branch != null && branch.red;
    }

    private void link(Branch<K, V> parent, boolean toRight, Branch<K, V> child) {
        if (parent == null) {
            root = child;
        } else if (toRight) {
            parent.right = child;
        } else {
            parent.left = child;
        }
        if (child != null) {
            child.parent = parent;
        }
    }

    private void substitute(Branch<K, V> old, Branch<K, V> replacement) {
        link(old.parent, old.parent != null && old.parent.right == old, replacement);
    }

    /** Rotates a branch into its parent's place. */
    private void lift(Branch<K, V> branch) {
        Branch<K, V> parent = branch.parent;
        boolean onRight = parent.right == branch;
        substitute(parent, branch);
        link(parent, onRight, branch.child(!onRight));
        link(branch, !onRight, parent);
    }

    final void attach(Branch<K, V> parent, boolean toRight, Branch<K, V> branch) {
        link(parent, toRight, branch);
        size++;
        changes++;
        while (isRed(parent = branch.parent)) {
            Branch<K, V> grandparent = parent.parent;
            boolean onRight = grandparent.right == parent;
            Branch<K, V> uncle = grandparent.child(!onRight);
            grandparent.red = true;
            if (!isRed(uncle)) {
                if (parent.child(onRight) != branch) {
                    lift(branch);
                    parent = branch;
                }
                parent.red = false;
                lift(parent);
                break;
            }
            parent.red = false;
            uncle.red = false;
            branch = grandparent;
        }
        root.red = false;
    }

    /** Removes a branch. Every other branch keeps its key, so entries and iterators stay valid. */
    final void delete(Branch<K, V> branch) {
        size--;
        changes++;
        Branch<K, V> leaving =
                branch.left != null && branch.right != null ? branch.right.outermost(false) : branch;
        Branch<K, V> child = leaving.left != null ? leaving.left : leaving.right;
        if (child != null) {
            child.red = false;
        } else if (!leaving.red) {
            makeUpForBlack(leaving);
        }
        substitute(leaving, child);
        if (leaving != branch) {
            substitute(branch, leaving);
            link(leaving, false, branch.left);
            link(leaving, true, branch.right);
            leaving.red = branch.red;
        }
    }

    /** Rebalances as if the paths through this branch had lost one black branch. */
    private void makeUpForBlack(Branch<K, V> branch) {
        for (; branch != root && !branch.red; branch = branch.parent) {
            Branch<K, V> parent = branch.parent;
            boolean away = parent.left == branch;
            Branch<K, V> sibling = parent.child(away);
            if (sibling.red) {
                sibling.red = false;
                parent.red = true;
                lift(sibling);
                sibling = parent.child(away);
            }
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (isRed(sibling.child(away))) {
                    sibling.child(away).red = false;
                } else {
                    sibling = sibling.child(!away);
                    lift(sibling);
                }
                sibling.red = parent.red;
                parent.red = false;
                lift(sibling);
                return;
            }
            sibling.red = true;
        }
        branch.red = false;
    }
}
