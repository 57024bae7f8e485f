#include "cli/advice.h"

#include "linker/support/report.h"

/* No phrase has its first letter again, so a match that fails can restart only at that letter. */
typedef struct {
    const char *text;
    size_t matched; /* How much of it the errors have ended in. Once it is all there, it stays. */
} Phrase;

enum { FULL_METHOD_AREA, NO_NETWORK, PHRASE_COUNT };

static Phrase phrases[PHRASE_COUNT] = {
    [FULL_METHOD_AREA] = {"OutOfMemoryError: Metaspace", 0},
    [NO_NETWORK] = {"Network is unreachable", 0},
};

static bool was_heard(const Phrase *phrase) {
    return phrase->text[phrase->matched] == '\0';
}

void advice_overhear(Text errors) {
    for (Phrase *phrase = phrases; phrase < phrases + PHRASE_COUNT; phrase++)
        for (uint32_t i = 0; i < errors.length && !was_heard(phrase); i++)
            phrase->matched = errors.bytes[i] == phrase->text[phrase->matched]
                                  ? phrase->matched + 1
                                  : errors.bytes[i] == phrase->text[0];
}

void advice_give(const Options *options) {
    if (was_heard(&phrases[FULL_METHOD_AREA]))
        report_note(
            "the loaded classes filled the method area; %s-XX:MaxMetaspaceSize=SIZE takes more from the heap",
            options->linked ? "" : "--linked runs the application's from flash, and ");
    if (was_heard(&phrases[NO_NETWORK]) && !options->network.is_wanted)
        report_note("an emulated board has no network unless it is asked for; add --net");
    for (Phrase *phrase = phrases; phrase < phrases + PHRASE_COUNT; phrase++)
        phrase->matched = 0;
}
