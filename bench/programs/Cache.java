/** Linked structures: a cache of flash pages, indexed by a search tree, with a list in the order of their last use. */
public class Cache {
    static class Page {
        final int number;
        int writes;
        Page left, right, newer, older;

        Page(int number) {
            this.number = number;
        }
    }

    static class Index {
        private Page root;

        Page find(int number) {
            Page page = root;
            while (page != null && page.number != number) {
                page = number < page.number ? page.left : page.right;
            }
            return page;
        }

        void add(Page page) {
            root = insert(root, page);
        }

        void remove(Page page) {
            root = delete(root, page);
        }

        private static Page insert(Page tree, Page page) {
            if (tree == null) {
                return page;
            }
            if (page.number < tree.number) {
                tree.left = insert(tree.left, page);
            } else {
                tree.right = insert(tree.right, page);
            }
            return tree;
        }

        private static Page delete(Page tree, Page page) {
            if (page.number < tree.number) {
                tree.left = delete(tree.left, page);
            } else if (page.number > tree.number) {
                tree.right = delete(tree.right, page);
            } else if (tree.left == null || tree.right == null) {
                return tree.left == null ? tree.right : tree.left;
            } else {
                Page next = tree.right;
                while (next.left != null) {
                    next = next.left;
                }
                next.right = delete(tree.right, next);
                next.left = tree.left;
                return next;
            }
            return tree;
        }
    }

    static class History {
        private Page newest, oldest;

        void addNewest(Page page) {
            page.newer = null;
            page.older = newest;
            if (newest == null) {
                oldest = page;
            } else {
                newest.newer = page;
            }
            newest = page;
        }

        void remove(Page page) {
            if (page.newer == null) {
                newest = page.older;
            } else {
                page.newer.older = page.older;
            }
            if (page.older == null) {
                oldest = page.newer;
            } else {
                page.older.newer = page.newer;
            }
        }
    }

    /** An evicted page that has yet to be written, in a list that is sorted by number. */
    static class Write {
        final int number, changes;
        Write next;

        Write(int number, int changes, Write next) {
            this.number = number;
            this.changes = changes;
            this.next = next;
        }
    }

    private static final int CAPACITY = 128;

    private final Index index = new Index();
    private final History history = new History();
    private Write queue;
    private int size, misses;

    Page get(int number) {
        Page page = index.find(number);
        if (page != null) {
            history.remove(page);
        } else {
            misses++;
            if (size == CAPACITY) {
                evict(history.oldest);
            }
            page = new Page(number);
            index.add(page);
            size++;
        }
        history.addNewest(page);
        return page;
    }

    private void evict(Page page) {
        history.remove(page);
        index.remove(page);
        size--;
        if (page.writes == 0) {
            return;
        }
        if (queue == null || page.number < queue.number) {
            queue = new Write(page.number, page.writes, queue);
            return;
        }
        Write before = queue;
        while (before.next != null && before.next.number <= page.number) {
            before = before.next;
        }
        before.next = new Write(page.number, page.writes, before.next);
    }

    int flush() {
        int checksum = misses;
        for (; queue != null; queue = queue.next) {
            checksum = checksum * 31 + queue.number * queue.changes;
        }
        for (Page page = history.newest; page != null; page = page.older) {
            checksum += page.writes;
        }
        return checksum;
    }

    static int run(int rounds) {
        Noise noise = new Noise(13);
        Cache cache = new Cache();
        int checksum = 0;
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < 400; i++) {
                int number = noise.below(8) == 0 ? noise.below(4096) : 41 * noise.below(100);
                Page page = cache.get(number);
                if (noise.below(3) == 0) {
                    page.writes++;
                }
            }
            checksum = checksum * 31 + cache.flush();
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Cache").stop(run(22));
    }
}
