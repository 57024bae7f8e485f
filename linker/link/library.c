#include "linker/link/library.h"

#include "linker/link/details.h"
#include "linker/link/emit.h"
#include "linker/link/linkage.h"
#include "linker/link/natives.h"
#include "linker/link/reach.h"
#include "linker/link/resident.h"
#include "linker/link/source.h"
#include "linker/link/tables.h"
#include "linker/link/unresolved.h"
#include "linker/support/report.h"

/* With less flash than this, even the core's classes lose their seldom used methods. */
enum { SMALLEST_ROOMY_BUDGET = 128 << 10 };

/* Only the API is found by name. Later modules are linked already, and bring the other methods they call. */
static void reach_whole(Link *link, ClassItem *class) {
    reach_initialization(link, class, NULL);
    for (uint32_t i = 0; i < class->class->interface_count; i++) {
        reach_class(link, class_item(link, class->class->interfaces[i]), &class->item);
    }
    uint16_t visible = class_item_has_file(class) ? ACCESS_PUBLIC | ACCESS_PROTECTED : 0;
    /* The engine of TLS joins this package later, and calls methods that nothing in the library does. */
    bool serves_engine = text_starts_with(class_name(class->class), TEXT("barebean/internal/tls/"));
    CLASS_EACH_METHOD(method, class) {
        uint16_t access = method->method->access;
        if (method->fate == FATE_LEFT_OUT) {
            continue;
        }
        if (access & visible) {
            method_item_expose(method, EXPOSURE_CALLABLE);
        }
        if (access & visible || method_item_may_be_selected(method) || serves_engine ||
            class->class == known_classes[KNOWN_IMPORTS]) {
            reach_method(link, method, &class->item);
        }
    }
    CLASS_EACH_FIELD(field, class) {
        if (field->field->access & visible) {
            reach_described_field(link, field, &class->item);
        } else if (field->is_named && link->details != DETAILS_ALL) {
            reach_static(link, field, &class->item);
        }
    }
}

static void reach_present(Link *link, const List *classes) {
    reach_reset(link);
    reach_because(link, "in the library");
    LIST_EACH(ClassItem, class, classes) {
        if (!class->is_left_out) {
            reach_class(link, class, NULL);
        }
    }
    reach_essentials(link);
    /* Following code finds more classes: arrays, and those of lambdas. */
    size_t before;
    do {
        before = link->running.count;
        LIST_EACH(ClassItem, class, &link->classes) {
            if (class->item.kept && !class->is_left_out) {
                reach_whole(link, class);
            }
        }
        reach_follow(link);
    } while (link->running.count != before);
}

/* A supertype, a catch type or a resident class's method cannot be imported, so it joins, and all is bound
 * again. */
static void settle(Link *link, const List *classes) {
    for (bool grew = true; grew;) {
        linkage_forget(link);
        reach_present(link, classes);
        grew = false;
        LIST_EACH(ClassItem, class, classes) {
            grew |= class->is_left_out && class->item.kept;
            class->is_left_out &= !class->item.kept;
            CLASS_EACH_METHOD(method, class) {
                if (method->fate == FATE_LEFT_OUT && method->item.kept) {
                    method->fate = FATE_ORDINARY;
                    grew = true;
                }
            }
        }
    }
}

/* Returns the bytes of flash that it takes. */
static uint32_t emit_first(Link *link, const List *ordered, size_t count, const List *natives) {
    LIST_EACH(ClassItem, class, ordered) {
        class->is_left_out = class_index >= count || class_item_is_placeholder(class);
        CLASS_EACH_METHOD(method, class) {
            if (link->omits_sources && resident_may_lack(method)) {
                method->fate = FATE_LEFT_OUT;
            }
        }
    }
    settle(link, ordered);
    List unbound = {0};
    LIST_EACH(const Native, native, natives) {
        const Class *owner = loader_find(&loader_bootstrap, native->owner);
        if (!method_item(link, class_declared_method(owner, native->method_name, native->descriptor))->runs) {
            list_add(&unbound, native);
        }
    }
    emit_module(link, &unbound);
    return output_flash_size(link->output);
}

/* Gives up the library's line numbers and most details first, and then its least used classes. */
static void emit_within(Link *link, const List *classes, const List *natives, uint32_t budget) {
    link->details = DETAILS_ESSENTIAL;
    link->omits_lines = true;
    /* With no line to look up, the name of a source file adds little to that of its class. */
    link->omits_sources = budget < SMALLEST_ROOMY_BUDGET;
    if (!link->omits_sources && emit_first(link, classes, classes->count, natives) <= budget) {
        return;
    }
    size_t fitting;
    List ordered = resident_order(link, classes, &fitting);
    uint32_t least = emit_first(link, &ordered, fitting, natives);
    if (least > budget) {
        report_fatal("the core of the class library takes %u bytes of flash, %u more than the VM leaves; "
                     "raise the board's APPLICATION_START",
                     least, least - budget);
    }
    /* Doubling before halving keeps the trials small, when little fits. */
    for (size_t too_many = ordered.count; too_many - fitting > 1;) {
        size_t middle = 2 * fitting < too_many ? 2 * fitting : (fitting + too_many) / 2;
        *(emit_first(link, &ordered, middle, natives) <= budget ? &fitting : &too_many) = middle;
    }
    emit_first(link, &ordered, fitting, natives);
}

List library_prepare(Link *link) {
    List classes = source_whole_library(link);
    link->details = DETAILS_ALL;
    reach_present(link, &classes);
    tables_move_to_flash(link);
    return classes;
}

void library_link(Link *link) {
    link->loads_classes = true;
    List classes = library_prepare(link);
    List unresolved = unresolved_collect(link);
    LIST_EACH(const Unresolved, each, &unresolved) {
        report_note("warning: the class library lacks the %s, which %s uses", each->subject,
                    item_name(each->callers.items[0]));
    }
    List natives = natives_find(link->program.library);
    uint32_t budget = link->request.budget;
    if (emit_first(link, &classes, classes.count, &natives) > budget && budget != 0) {
        emit_within(link, &classes, &natives, budget);
    }
}

Text library_list(const Link *link) {
    Strings lines = {0};
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (class->item.kept && class_item_has_file(class)) {
            strings_add(&lines, place_name(&class->item));
            CLASS_EACH_METHOD(method, class) {
                if (method->fate == FATE_LEFT_OUT) {
                    strings_add(&lines, place_name(&method->item));
                }
            }
        }
    }
    strings_sort(&lines);
    Buffer list = {0};
    buffer_printf(&list, "# Barebean resident classes, version 1\n");
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(&list, "%s\n", lines.items[i]);
    }
    return buffer_text(&list);
}
