#include "cli/profile.h"

#include "linker/link/aot_profile.h"
#include "linker/support/collections.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { METHODS_SHOWN = 20, LARGEST_PROFILE = 64 << 20 };

/* The instructions of a stack or of a method. `total` adds those of what it called. */
typedef struct {
    const char *name;
    uint64_t self;
    uint64_t total;
} Tally;

typedef struct {
    List all;
    Map named;
} Tallies;

static void add(Tallies *tallies, const char *name, uint64_t self, uint64_t total) {
    Tally **place = (Tally **)map_place(&tallies->named, text_of_string(name));
    if (*place == NULL) {
        *place = memory_allocate(sizeof(Tally));
        list_add(&tallies->all, *place);
    }
    **place = (Tally){name, (*place)->self + self, (*place)->total + total};
}

static int by_name(const void *left, const void *right) {
    return strcmp((*(Tally *const *)left)->name, (*(Tally *const *)right)->name);
}

static int hottest_first(const void *left, const void *right) {
    uint64_t first = (*(Tally *const *)left)->self, second = (*(Tally *const *)right)->self;
    return first != second ? (first < second) - (first > second) : by_name(left, right);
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
        add(methods, name, i == 0 ? weight : 0, strings_contain(&callers, name) ? 0 : weight);
        strings_add(&callers, name);
    }
    add(stacks, (const char *)folded.bytes, weight, weight);
}

static void print_hottest(List *methods, uint64_t whole) {
    list_sort(methods, hottest_first);
    fprintf(stderr, "  self   total  method\n");
    for (size_t i = 0; i < methods->count && i < METHODS_SHOWN; i++) {
        const Tally *method = methods->items[i];
        if (method->self > 0)
            fprintf(stderr, "%5.1f%%  %5.1f%%  %s\n", 100 * (double)method->self / (double)whole,
                    100 * (double)method->total / (double)whole, method->name);
    }
}

void profile_report(Text samples, const char *path) {
    Tallies stacks = {0}, methods = {0};
    /* A run that was cut short may end within a line. */
    while (samples.length > 0 && samples.bytes[samples.length - 1] != '\n')
        samples.length--;
    size_t sample_count = 0;
    for (; samples.length > 0; sample_count++)
        take_sample(string_of_text(text_take_line(&samples)), &stacks, &methods);
    list_sort(&stacks.all, by_name);
    Buffer folded = {0};
    uint64_t whole = 0;
    LIST_EACH(const Tally, stack, &stacks.all) {
        buffer_printf(&folded, "%s %" PRIu64 "\n", stack->name, stack->self);
        whole += stack->self;
    }
    report_note("%zu samples of about %" PRIu64 " instructions; folded stacks go to %s", sample_count, whole,
                path);
    if (whole > 0)
        print_hottest(&methods.all, whole);
    file_write(path, buffer_text(&folded));
}

void profile_read(const char *path, Strings *stacks) {
    Text rest = file_read(path, LARGEST_PROFILE), byte_order_mark = TEXT("\xEF\xBB\xBF");
    if (text_starts_with(rest, byte_order_mark))
        rest = text_slice(rest, byte_order_mark.length, rest.length);
    size_t before = stacks->count;
    for (size_t number = 1; rest.length > 0; number++) {
        Text text = text_take_line(&rest);
        const char *line = string_trimmed(string_of_text(text));
        if (memchr(text.bytes, 0, text.length) != NULL || (*line != '\0' && profile_weight(line) < 0))
            report_fatal(
                "%s:%zu: this is not a folded stack, such as 'App.main;App.work 4096'; --aot-profile "
                "takes the file that 'barebean run --profile' writes",
                path, number);
        if (profile_weight(line) > 0)
            strings_add(stacks, line);
    }
    if (stacks->count == before)
        report_fatal("%s has no samples; profile a run that does the program's usual work, or use --aot",
                     path);
}
