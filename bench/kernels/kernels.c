/* The C twins of Kernels.java. */
#include "bench/twin/twin.h"
#include <stdlib.h>

static int seed;

static int next_random(void) {
    return seed = (seed * 1309 + 13849) & 65535;
}

KERNEL int fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

static unsigned char flags[5001], buffer[4096];
static unsigned table[256];
static int left[1024], right[1024], product[1024], numbers[2000];

KERNEL int sieve(int reps) {
    int c = 0;
    for (int r = 0; r < reps; r++) {
        c = 0;
        for (int i = 0; i <= 5000; i++)
            flags[i] = 1;
        for (int i = 2; i <= 5000; i++)
            if (flags[i]) {
                c++;
                for (int k = i + i; k <= 5000; k += i)
                    flags[k] = 0;
            }
    }
    return c;
}

KERNEL int crc32(int reps) {
    for (int i = 0; i < 256; i++) {
        unsigned c = i;
        for (int k = 0; k < 8; k++)
            c = (c & 1) ? (c >> 1) ^ 0xEDB88320 : c >> 1;
        table[i] = c;
    }
    for (int i = 0; i < 4096; i++)
        buffer[i] = (i * 7 + 3) & 255;
    unsigned c = ~0u;
    for (int r = 0; r < reps; r++)
        for (int i = 0; i < 4096; i++)
            c = table[(c ^ buffer[i]) & 255] ^ (c >> 8);
    return ~c & 0xFFFFFF;
}

KERNEL int matmul(int n) {
    for (int i = 0; i < n * n; i++) {
        left[i] = i % 7;
        right[i] = i % 5;
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int s = 0;
            for (int k = 0; k < n; k++)
                s += left[i * n + k] * right[k * n + j];
            product[i * n + j] = s;
        }
    int s = 0;
    for (int i = 0; i < n * n; i++)
        s += product[i];
    return s;
}

static void fill(int n) {
    seed = 74755;
    for (int i = 0; i < n; i++)
        numbers[i] = next_random();
}

static int checksum(int n) {
    int s = 0;
    for (int i = 0; i < n; i++)
        s = (s * 31 + numbers[i]) & 0xFFFFF;
    return s;
}

KERNEL int bubble(int n) {
    fill(n);
    for (int i = n - 1; i > 0; i--)
        for (int j = 0; j < i; j++) {
            int x = numbers[j], y = numbers[j + 1];
            if (x > y) {
                numbers[j] = y;
                numbers[j + 1] = x;
            }
        }
    return checksum(n);
}

static void quicksort(int *a, int lo, int hi) {
    int p = a[(lo + hi) >> 1], i = lo, j = hi;
    while (i <= j) {
        while (a[i] < p)
            i++;
        while (a[j] > p)
            j--;
        if (i <= j) {
            int t = a[i];
            a[i] = a[j];
            a[j] = t;
            i++;
            j--;
        }
    }
    if (lo < j)
        quicksort(a, lo, j);
    if (i < hi)
        quicksort(a, i, hi);
}

KERNEL int quick(int n) {
    fill(n);
    quicksort(numbers, 0, n - 1);
    return checksum(n);
}
typedef struct Operation Operation;

typedef struct {
    int (*f)(Operation *, int);
} Methods;

struct Operation {
    const Methods *methods;
    int v;
};

static int add(Operation *o, int x) {
    return x + o->v;
}

static int exclusive_or(Operation *o, int x) {
    return x ^ o->v;
}

static int subtract(Operation *o, int x) {
    return x - o->v;
}

static int add_twice(Operation *o, int x) {
    return x + o->v + o->v;
}

static const Methods methods[4] = {{add}, {exclusive_or}, {subtract}, {add_twice}};
Operation objects[4] = {{methods, 3}, {methods + 1, 5}, {methods + 2, 1}, {methods + 3, 7}};
Operation *operations[4] = {objects, objects + 1, objects + 2, objects + 3};

KERNEL int dispatch(int n) {
    int x = 0;
    for (int i = 0; i < n; i++) {
        Operation *o = operations[i & 3];
        x = o->methods->f(o, x) & 0xFFFF;
    }
    return x;
}

typedef struct Node {
    struct Node *l, *r;
} Node;

static Node *make_tree(int d) {
    Node *n = malloc(sizeof *n);
    if (d) {
        n->l = make_tree(d - 1);
        n->r = make_tree(d - 1);
    } else
        n->l = n->r = 0;
    return n;
}

static int count_nodes(Node *n) {
    return n->l ? 1 + count_nodes(n->l) + count_nodes(n->r) : 1;
}

static void free_tree(Node *n) {
    if (n->l) {
        free_tree(n->l);
        free_tree(n->r);
    }
    free(n);
}

KERNEL int trees(int reps) {
    int s = 0;
    for (int r = 0; r < reps; r++) {
        Node *t = make_tree(8);
        s += count_nodes(t);
        free_tree(t);
    }
    return s;
}

int main(void) {
    twin_measure("fib", fib, 24);
    twin_measure("sieve", sieve, 10);
    twin_measure("crc32", crc32, 8);
    twin_measure("matmul", matmul, 32);
    twin_measure("bubble", bubble, 300);
    twin_measure("quick", quick, 2000);
    twin_measure("dispatch", dispatch, 30000);
    twin_measure("trees", trees, 40);
    exit(0);
}
