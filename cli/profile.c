#include "cli/profile.h"

#include "linker/support/files.h"
#include "linker/support/report.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { METHODS_SHOWN = 20 };

/* The instructions of a stack or of a method. `total` adds those of what it called. */
typedef struct {
    const char *name;
    uint64_t self;
    uint64_t total;
} Tally;

typedef struct {
    Tally *items;
    size_t count;
    size_t capacity;
} Tallies;

static void add(Tallies *tallies, Tally tally) {
    if (tallies->count == tallies->capacity) {
        tallies->capacity = 2 * tallies->capacity + 64;
        tallies->items = memory_resize(tallies->items, tallies->capacity * sizeof tally);
    }
    tallies->items[tallies->count++] = tally;
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const Tally *)left)->name, ((const Tally *)right)->name);
}

static int hottest_first(const void *left, const void *right) {
    uint64_t first = ((const Tally *)left)->self, second = ((const Tally *)right)->self;
    return first != second ? (first < second) - (first > second) : by_name(left, right);
}

static void merge_namesakes(Tallies *tallies) {
    if (tallies->count == 0)
        return;
    qsort(tallies->items, tallies->count, sizeof(Tally), by_name);
    Tally *last = tallies->items;
    for (const Tally *next = last + 1; next < tallies->items + tallies->count; next++) {
        if (by_name(last, next) != 0)
            *++last = (Tally){.name = next->name};
        last->self += next->self;
        last->total += next->total;
    }
    tallies->count = (size_t)(last - tallies->items) + 1;
}

static void take_sample(char *line, Tallies *stacks, Tallies *methods) {
    uint64_t weight = strtoull(strsep(&line, ";"), NULL, 10);
    Strings frames = {0};
    while (line != NULL)
        strings_add(&frames, strsep(&line, ";"));
    if (frames.count == 0)
        strings_add(&frames, "[vm]");
    Buffer folded = {0};
    Strings callers = {0};
    for (size_t i = frames.count; i-- > 0;) {
        const char *name = frames.items[i];
        buffer_printf(&folded, "%s%s", name, i > 0 ? ";" : "");
        add(methods, (Tally){name, i == 0 ? weight : 0, strings_contain(&callers, name) ? 0 : weight});
        strings_add(&callers, name);
    }
    add(stacks, (Tally){(const char *)folded.bytes, weight, weight});
}

static void print_hottest(const Tallies *methods, uint64_t whole) {
    qsort(methods->items, methods->count, sizeof(Tally), hottest_first);
    fprintf(stderr, "  self   total  method\n");
    for (size_t i = 0; i < methods->count && i < METHODS_SHOWN && methods->items[i].self > 0; i++) {
        const Tally *method = &methods->items[i];
        fprintf(stderr, "%5.1f%%  %5.1f%%  %s\n", 100 * (double)method->self / (double)whole,
                100 * (double)method->total / (double)whole, method->name);
    }
}

void profile_report(Text samples, const char *path) {
    Tallies stacks = {0}, methods = {0};
    /* A run that was cut short may end within a line. */
    while (samples.length > 0 && samples.bytes[samples.length - 1] != '\n')
        samples.length--;
    while (samples.length > 0)
        take_sample(string_of_text(text_take_line(&samples)), &stacks, &methods);
    size_t sample_count = stacks.count;
    merge_namesakes(&stacks);
    merge_namesakes(&methods);
    Buffer folded = {0};
    uint64_t whole = 0;
    for (size_t i = 0; i < stacks.count; i++) {
        buffer_printf(&folded, "%s %" PRIu64 "\n", stacks.items[i].name, stacks.items[i].self);
        whole += stacks.items[i].self;
    }
    report_note("%zu samples of about %" PRIu64 " instructions; folded stacks go to %s", sample_count, whole,
                path);
    if (whole > 0)
        print_hottest(&methods, whole);
    file_write(path, buffer_text(&folded));
}
