#include "linker/sealed/breakdown.h"

#include "linker/link/failure.h"
#include "linker/link/items.h"
#include "vm/front/load/access.h"

static Tally tally_classes(Link *link, bool by_package) {
    Tally tally = {0};
    LIST_EACH(const ClassItem, class, &link->classes) {
        const Class *payer = class_item_element(link, class)->class;
        const char *name = "(primitives and their arrays)";
        if (!class_is_primitive(payer)) {
            Text full_name = class_name(class_identity(payer));
            name = failure_format("%n", by_package ? class_package(full_name) : full_name);
        }
        tally_add(&tally, *name == '\0' ? "(unnamed package)" : name, class->flash_bytes, class->ram_bytes);
    }
    tally_sort(&tally);
    return tally;
}

Tally breakdown_by_class(Link *link) {
    return tally_classes(link, false);
}

Tally breakdown_by_package(Link *link) {
    return tally_classes(link, true);
}

char *breakdown_largest(Link *link, const Tally *parts, size_t count, bool in_ram) {
    Tally packages = breakdown_by_package(link);
    List candidates = packages.shares;
    LIST_EACH(const Share, part, &parts->shares) {
        if (strcmp(part->name, PART_OF_CLASSES) != 0) {
            list_add(&candidates, part);
        }
    }
    Tally ranked = {0};
    LIST_EACH(const Share, share, &candidates) {
        tally_add(&ranked, share->name, in_ram ? share->ram : share->flash, 0);
    }
    tally_sort(&ranked);
    Buffer phrase = {0};
    for (size_t i = 0; i < count && i < ranked.shares.count; i++) {
        const Share *share = ranked.shares.items[i];
        buffer_printf(&phrase, "%s%s (%u bytes)", i == 0 ? "" : ", ", share->name, share->flash);
    }
    return (char *)phrase.bytes;
}
