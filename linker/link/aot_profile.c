#include "linker/link/aot_profile.h"

#include "linker/link/failure.h"
#include "linker/support/report.h"

#include <glib.h>
#include <math.h>

/* Shares of the whole profile. A short run has about a thousand samples, and any code may catch one or two.
 */
static const double UNSEEN_SHARE = 0.001, SURPRISING_SHARE = 0.004, MOST_STALE_SHARE = 0.05;

/* Overloads share a frame's name. */
typedef struct {
    List methods; /* The HeatedMethods, of those that the program has. */
    double weight;
} Frame;

typedef struct {
    Link *link;
    Map frames;
    List all_frames;
    double whole, stale, of_application;
    const char *missing; /* The first frame that the application lacks. */
} Reading;

double profile_weight(const char *line) {
    const char *space = strrchr(line, ' ');
    if (space == NULL || space == line || !g_ascii_isdigit(space[1])) {
        return -1;
    }
    char *end = NULL;
    double weight = g_ascii_strtod(space + 1, &end);
    return *end == '\0' && weight < (double)UINT64_MAX ? weight : -1;
}

static void name_frames(Reading *reading) {
    LIST_EACH(const ClassItem, class, &reading->link->classes) {
        CLASS_EACH_METHOD(item, class) {
            const char *name = failure_format("%c.%t", class->class, method_name(item->method));
            Frame *frame =
                map_record(&reading->frames, text_of_string(name), sizeof *frame, &reading->all_frames);
            const HeatedMethod *method = heat_of_method(reading->link, item->method);
            if (method != NULL) {
                list_add(&frame->methods, method);
            }
        }
    }
}

static bool has_class_of(ClassPath *path, const char *frame) {
    const char *dot = strrchr(frame, '.');
    char *class = g_strdelimit(g_strndup(frame, dot != NULL ? (size_t)(dot - frame) : 0), ".", '/');
    bool has_it = classpath_find_class(path, text_of_string(class)) != NULL;
    g_free(class);
    return has_it;
}

/* The time goes to the innermost method that has code here. That leaves out natives, and what was inlined. */
static void read_stack(Reading *reading, const char *line) {
    const Link *link = reading->link;
    double weight = MAX(profile_weight(line), 0);
    char *frames = g_strndup(line, weight > 0 ? (size_t)(strrchr(line, ' ') - line) : 0);
    Frame *innermost = NULL;
    bool is_stale = false, is_own = false;
    for (char *rest = g_strchomp(frames), *name; weight > 0 && (name = strsep(&rest, ";")) != NULL;) {
        Frame *frame = map_find(&reading->frames, text_of_string(name));
        /* Open firmware runs some of the library that a sealed image lacks, and `[collector]` is no method.
         */
        bool should_exist = name[0] != '[' && !has_class_of(link->program.library, name);
        if (frame == NULL && should_exist) {
            /* A plug-in's or a proxy's class is unknown here. */
            is_stale |= !link->loads_classes || has_class_of(link->program.application, name);
            reading->missing = reading->missing != NULL ? reading->missing : g_strdup(name);
        }
        is_own |= frame != NULL && should_exist;
        innermost = frame != NULL && frame->methods.count != 0 ? frame : innermost;
        innermost = strcmp(name, "[collector]") == 0 ? NULL : innermost;
    }
    g_free(frames);
    reading->whole += weight;
    reading->stale += is_stale ? weight : 0;
    reading->of_application += is_own ? weight : 0;
    if (innermost != NULL) {
        innermost->weight += weight;
    }
}

/* Of overloads, it is the warmest that are taken to have run. */
static void measure(const Frame *frame, double share) {
    Warmth warmest = WARMTH_NONE;
    LIST_EACH(const HeatedMethod, method, &frame->methods) {
        warmest = MAX(warmest, MIN(method->calls.warmth, WARMTH_ONCE));
    }
    LIST_EACH(HeatedMethod, method, &frame->methods) {
        if (method->calls.warmth >= warmest && (warmest == WARMTH_ONCE || share >= SURPRISING_SHARE)) {
            method->measured = share;
        }
        if (method->measured != 0 && warmest < WARMTH_ONCE) {
            bool runs_once = method_role(method->item->method) == METHOD_CLASS_INITIALIZER;
            method->unseen = (Heat){runs_once ? WARMTH_ONCE : WARMTH_OFTEN, 1, 1};
        }
    }
}

bool profile_apply(Link *link) {
    Reading reading = {.link = link};
    name_frames(&reading);
    const Strings *stacks = &link->request.aot.stacks;
    for (size_t i = 0; i < stacks->count; i++) {
        read_stack(&reading, stacks->items[i]);
    }
    if (reading.of_application == 0) {
        report_fatal("the profile is of another program: it has %.200s, and no method of this one; take it "
                     "again with 'barebean run --profile'",
                     reading.missing != NULL ? reading.missing : "only the library and the VM");
    }
    if (reading.stale > reading.whole * MOST_STALE_SHARE) {
        report_note(
            "the profile is out of date: %.0f%% of it is in methods that are gone, such as %.200s; all "
            "that may be hot is compiled until it is taken again",
            100 * reading.stale / reading.whole, reading.missing);
        return false;
    }
    LIST_EACH(const Frame, frame, &reading.all_frames) {
        if (frame->weight != 0) {
            measure(frame, frame->weight / reading.whole);
        }
    }
    return true;
}

Heat profile_correct(Link *link, const HeatedMethod *method, Heat calls) {
    if (link->request.aot.stacks.count == 0 || profile_omits(method->item->method)) {
        return calls;
    }
    double whole = PROFILED_RUNS / MAX(method->work, 1);
    if (method->measured != 0) {
        calls.runs = whole * method->measured;
    } else {
        /* Each method on the way that has no sample halves the belief that the next is hot. */
        calls.runs = calls.warmth == WARMTH_OFTEN ? MIN(calls.runs, whole * UNSEEN_SHARE) / 2 : 0;
    }
    return calls;
}
