#include "vm/front/load/annex.h"

#include "vm/front/load/loader.h"
#include "vm/model/pending.h"

enum { LONGEST_NAME = 48 };

bool annex_find(const Class *class, Text name, Text descriptor, const Method **method,
                const Class **original) {
    Text suffix = TEXT(ANNEX_SUFFIX);
    for (*method = NULL; *method == NULL && class != NULL; class = class->super) {
        uint8_t bytes[LONGEST_NAME];
        Text prefix = class->flags & CLASS_LOADED ? TEXT("") : class_name(class);
        if (prefix.length == 0 || prefix.length + suffix.length > sizeof bytes)
            continue;
        memcpy(bytes, prefix.bytes, prefix.length);
        memcpy(bytes + prefix.length, suffix.bytes, suffix.length);
        Text whole = {bytes, prefix.length + suffix.length};
        Text file;
        if (!class_source_find(&loader_bootstrap, whole, &file))
            return false;
        if (file.bytes == NULL)
            continue;
        const Class *annex = loader_load(&loader_bootstrap, whole);
        if (annex == NULL || !loader_link(annex))
            return false;
        *method = class_declared_method(annex, name, descriptor);
        *original = class;
    }
    return true;
}
