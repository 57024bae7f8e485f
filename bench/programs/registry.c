/* The twin of Registry.java, with a chained hash table that grows, and qsort. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <stdlib.h>

typedef struct Node {
    struct Node *next;
    int address, readings, sum;
} Node;

typedef struct Registry Registry;
typedef void Listener(Registry *registry, Node *node, int reading);

struct Registry {
    Node **buckets;
    int capacity, count;
    Listener *listeners[4];
    int listener_count, alarms;
};

static Node **find(Registry *registry, int address) {
    Node **link = &registry->buckets[(address ^ address >> 16) & (registry->capacity - 1)];
    while (*link && (*link)->address != address)
        link = &(*link)->next;
    return link;
}

static void resize(Registry *registry, int capacity) {
    Node **old = registry->buckets;
    int old_capacity = registry->capacity;
    registry->buckets = calloc(capacity, sizeof(Node *));
    registry->capacity = capacity;
    for (int i = 0; i < old_capacity; i++)
        for (Node *node = old[i], *next; node; node = next) {
            next = node->next;
            node->next = NULL;
            *find(registry, node->address) = node;
        }
    free(old);
}

static void receive(Registry *registry, int address, int reading) {
    Node **link = find(registry, address), *node = *link;
    if (!node) {
        node = *link = malloc(sizeof *node);
        *node = (Node){.address = address};
        if (++registry->count > registry->capacity / 4 * 3)
            resize(registry, 2 * registry->capacity);
    }
    for (int i = 0; i < registry->listener_count; i++)
        registry->listeners[i](registry, node, reading);
}

static int by_sum(const void *left, const void *right) {
    const Node *a = *(Node *const *)left, *b = *(Node *const *)right;
    return a->sum != b->sum ? b->sum - a->sum : a->address - b->address;
}

static uint32_t report(Registry *registry) {
    Node *ranking[registry->count];
    int count = 0;
    for (int i = 0; i < registry->capacity; i++)
        for (Node *node = registry->buckets[i]; node; node = node->next)
            ranking[count++] = node;
    qsort(ranking, count, sizeof(Node *), by_sum);
    uint32_t checksum = registry->alarms;
    for (int i = 0; i < count; i++) {
        Node *node = ranking[i];
        checksum = checksum * 31 + node->address;
        if (node->readings < 3) {
            *find(registry, node->address) = node->next;
            registry->count--;
            free(node);
        }
    }
    return checksum;
}

static void tally(__attribute__((unused)) Registry *registry, Node *node, int reading) {
    node->readings++;
    node->sum += reading;
}

static void watch(Registry *registry, __attribute__((unused)) Node *node, int reading) {
    if (reading > 900)
        registry->alarms++;
}

KERNEL static int run(int rounds) {
    static Registry registry;
    uint32_t noise = 5, checksum = 0;
    resize(&registry, 16);
    registry.listeners[registry.listener_count++] = tally;
    registry.listeners[registry.listener_count++] = watch;
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < 400; i++) {
            int address = 1000 + 7 * noise_below(&noise, 250);
            receive(&registry, address, noise_below(&noise, 1000));
        }
        checksum ^= report(&registry);
    }
    return (int)checksum;
}

int main(void) {
    twin_measure("Registry", run, 20);
}
