/* The twin of Cache.java. Its size is fixed, so its pages come from an array, and an evicted one is used
 * again. Only the queue of writes, which has no bound, uses malloc. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <stdlib.h>

enum { CAPACITY = 128 };

typedef struct Page {
    int number, writes;
    struct Page *left, *right, *newer, *older;
} Page;

typedef struct {
    Page *newest, *oldest;
} History;

typedef struct Write {
    int number, changes;
    struct Write *next;
} Write;

typedef struct {
    Page *root;
    History history;
    Write *queue;
    int size, misses;
    Page pages[CAPACITY];
} Cache;

static Page *tree_find(Page *page, int number) {
    while (page && page->number != number)
        page = number < page->number ? page->left : page->right;
    return page;
}

static Page *tree_insert(Page *tree, Page *page) {
    if (!tree)
        return page;
    if (page->number < tree->number)
        tree->left = tree_insert(tree->left, page);
    else
        tree->right = tree_insert(tree->right, page);
    return tree;
}

static Page *tree_delete(Page *tree, const Page *page) {
    if (page->number < tree->number) {
        tree->left = tree_delete(tree->left, page);
    } else if (page->number > tree->number) {
        tree->right = tree_delete(tree->right, page);
    } else if (!tree->left || !tree->right) {
        return tree->left ? tree->left : tree->right;
    } else {
        Page *next = tree->right;
        while (next->left)
            next = next->left;
        next->right = tree_delete(tree->right, next);
        next->left = tree->left;
        return next;
    }
    return tree;
}

static void history_add_newest(History *history, Page *page) {
    page->newer = NULL;
    page->older = history->newest;
    if (!history->newest)
        history->oldest = page;
    else
        history->newest->newer = page;
    history->newest = page;
}

static void history_remove(History *history, const Page *page) {
    if (!page->newer)
        history->newest = page->older;
    else
        page->newer->older = page->older;
    if (!page->older)
        history->oldest = page->newer;
    else
        page->older->newer = page->newer;
}

static Page *evict(Cache *cache, Page *page) {
    history_remove(&cache->history, page);
    cache->root = tree_delete(cache->root, page);
    if (page->writes > 0) {
        Write **link = &cache->queue, *write = malloc(sizeof *write);
        while (*link && (*link)->number <= page->number)
            link = &(*link)->next;
        *write = (Write){page->number, page->writes, *link};
        *link = write;
    }
    return page;
}

static Page *get(Cache *cache, int number) {
    Page *page = tree_find(cache->root, number);
    if (page) {
        history_remove(&cache->history, page);
    } else {
        cache->misses++;
        page = cache->size == CAPACITY ? evict(cache, cache->history.oldest) : &cache->pages[cache->size++];
        page->number = number;
        page->writes = 0;
        page->left = page->right = NULL;
        cache->root = tree_insert(cache->root, page);
    }
    history_add_newest(&cache->history, page);
    return page;
}

static uint32_t flush(Cache *cache) {
    uint32_t checksum = cache->misses;
    while (cache->queue) {
        Write *write = cache->queue;
        checksum = checksum * 31 + write->number * write->changes;
        cache->queue = write->next;
        free(write);
    }
    for (const Page *page = cache->history.newest; page; page = page->older)
        checksum += page->writes;
    return checksum;
}

KERNEL static int run(int rounds) {
    static Cache cache;
    uint32_t noise = 13, checksum = 0;
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < 400; i++) {
            int number =
                noise_below(&noise, 8) == 0 ? noise_below(&noise, 4096) : 41 * noise_below(&noise, 100);
            Page *page = get(&cache, number);
            if (noise_below(&noise, 3) == 0)
                page->writes++;
        }
        checksum = checksum * 31 + flush(&cache);
    }
    return (int)checksum;
}

int main(void) {
    twin_measure("Cache", run, 22);
}
