#include "cli/advice.h"

#include "linker/support/report.h"

static const char full_method_area[] = "OutOfMemoryError: Metaspace";

/* How much of that text the errors have ended in. Once it is all there, it stays. */
static size_t matched;

void advice_overhear(Text errors) {
    for (uint32_t i = 0; i < errors.length && full_method_area[matched] != '\0'; i++)
        matched = errors.bytes[i] == full_method_area[matched] ? matched + 1
                                                               : errors.bytes[i] == full_method_area[0];
}

void advice_give(bool is_linked) {
    if (full_method_area[matched] == '\0')
        report_note(
            "the loaded classes filled the method area; %s-XX:MaxMetaspaceSize=SIZE takes more from the heap",
            is_linked ? "" : "--linked runs the application's from flash, and ");
    matched = 0;
}
