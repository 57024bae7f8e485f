/* What `barebean size` prints. */
#include "linker/archive/reader.h"
#include "linker/link/reach.h"
#include "linker/link/unresolved.h"
#include "linker/sealed/breakdown.h"
#include "linker/sealed/link.h"
#include "linker/support/report.h"
#include <stdio.h>

static void print_tally(const char *title, const Tally *tally) {
    printf("\n%8s %6s  %s\n", "Flash", "RAM", title);
    LIST_EACH(const Share, share, &tally->shares) {
        printf("%8u %6u  %s\n", share->flash, share->ram, share->name);
    }
}

static void print_usage(const char *memory, uint32_t used, uint32_t size) {
    printf("%s: %u bytes used", memory, used);
    if (size != 0) {
        printf(used <= size ? " of %u, %u left" : " of %u, %u over", size,
               used <= size ? size - used : used - size);
    }
    printf("\n");
}

static void print_chain(Link *link, const char *verb, const Item *first) {
    Strings chain = unresolved_chain(link, first);
    for (size_t i = 0; i + 1 < chain.count; i++) {
        printf("  %s %s\n", i == 0 ? verb : "for", chain.items[i]);
    }
    printf("  (%s)\n", chain.items[chain.count - 1]);
}

static void explain(Link *link, const Item *item) {
    printf("%s is kept\n", item_name(item));
    if (item->cause == NULL) {
        printf("  (%s)\n", item->reason);
    } else {
        print_chain(link, "for", item->cause);
    }
    const Item *maker = item->kind == ITEM_CLASS ? ((const ClassItem *)item)->use.instantiated_by : NULL;
    if (maker != NULL && maker != item->cause) {
        printf("and instantiated\n");
        print_chain(link, "by", maker);
    }
}

/* Whether the item's name is `wanted`, perhaps after a package, and for a method before its parameters. */
static bool answers_to(const Item *item, const char *wanted) {
    char *name = item_name(item);
    if (strchr(wanted, '(') == NULL) {
        name[strcspn(name, "(")] = '\0';
    }
    return strcmp(name, wanted) == 0 || string_ends_with(name, string_format(".%s", wanted));
}

/* For a package, the first of its methods to be reached shows the way in. */
static const Item *first_in_package(Link *link, const char *package) {
    LIST_EACH(const MethodItem, method, &link->running) {
        if (string_starts_with(item_name(&method->item), string_format("%s.", package))) {
            return &method->item;
        }
    }
    return NULL;
}

static int explain_all(Link *link, const char *why) {
    const char *wanted = string_replacing(string_replacing(why, '/', '.'), '#', '.');
    size_t found = 0;
    LIST_EACH(const Item, item, &link->items) {
        if (item->kept && item->kind <= ITEM_FIELD && answers_to(item, wanted)) {
            printf("%s", found++ == 0 ? "" : "\n");
            explain(link, item);
        }
    }
    const Item *entry = found == 0 ? first_in_package(link, wanted) : NULL;
    if (entry != NULL) {
        explain(link, entry);
    } else if (found == 0) {
        report_fatal("the image holds no class, method, static field or package named %s", why);
    }
    return 0;
}

int sealed_size(const SealedRequest *request, const char *why) {
    Linked linked = link_sealed(request);
    Link *link = linked.image.link;
    if (why != NULL) {
        return explain_all(link, why);
    }
    const SealedUsage *usage = &linked.image.usage;
    print_usage("Flash", usage->flash_used, usage->flash_size);
    print_usage("RAM", usage->ram_used, usage->ram_size);
    Tally packages = breakdown_by_package(link);
    Tally classes = breakdown_by_class(link);
    print_tally("Part", &linked.parts);
    print_tally("Package", &packages);
    print_tally("Class", &classes);
    ArchiveEntry *resources = NULL;
    if (archive_reader_resources(request->archive, &resources) != 0) {
        printf("\n");
        archive_reader_list_resources(request->archive);
    }
    if (linked.image.elf == NULL) {
        (void)fflush(stdout);
        report_fatal("the sealed image %s", link_shortfall(request, usage));
    }
    return 0;
}
