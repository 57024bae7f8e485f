#include "linker/archive/region_names.h"

#include "linker/support/files.h"
#include "linker/support/report.h"

enum { LARGEST_LIST = 1 << 20 };

Text region_names_skip_header(Text contents, const char *path) {
    if (!text_equal(text_take_line(&contents), TEXT("Barebean regions 1")))
        report_fatal("%s is not of this version of Barebean; install it again", path);
    return contents;
}

const RegionNames *region_names(void) {
    static RegionNames names;
    if (names.locales.count != 0)
        return &names;
    const char *path = file_installed("regions/names.txt");
    if (!file_exists(path))
        report_fatal("%s is missing; in a checkout, 'make' builds it", path);
    for (Text rest = region_names_skip_header(file_read(path, LARGEST_LIST), path); rest.length != 0;) {
        char *words = string_of_text(text_take_line(&rest));
        const char *kind = strsep(&words, " "), *name = strsep(&words, " ");
        if (name == NULL)
            report_fatal("%s is damaged; install Barebean again", path);
        if (strcmp(kind, "field") == 0)
            *map_place(&names.fields, text_of_string(name)) = words;
        else
            strings_add(strcmp(kind, "zone") == 0 ? &names.zones : &names.locales, name);
    }
    return &names;
}
