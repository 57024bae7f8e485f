/*
 * A static is read either after its class has been initialized, or by something that the initialization runs.
 * So it is never seen blank if the initializer surely stores to it, before anything runs that could read it.
 */
#include "linker/link/calls.h"
#include "linker/link/infer/fields.h"
#include "linker/link/infer/listing.h"
#include "linker/link/natives.h"
#include <stdlib.h>

/* For each class. Beyond these, anything may have been read. */
enum { MOST_LINES_SEARCHED = 20000 };

typedef struct {
    Link *link;
    ClassItem *class;
    bool *is_assigned; /* By field. */
    List pending;
    const ClassItem **met_by; /* By item number: the class whose search last met the method. */
    size_t lines;
} Search;

static void meet(Search *search, MethodItem *method) {
    if (method != NULL && (method->runs || !class_item_is_followed(search->link, method->owner)) &&
        search->met_by[method->item.number] != search->class) {
        search->met_by[method->item.number] = search->class;
        list_add(&search->pending, method);
    }
}

static void meet_initializers(Search *search, const ClassItem *class) {
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        meet(search, class_item_initializer(search->link, supertype));
    }
}

static void read_line(Search *search, const Line *line) {
    Opcode opcode = line->instruction.opcode;
    search->lines++;
    if (opcode == OP_GET_STATIC || opcode == OP_GET_STATIC_LONG) {
        FieldItem *field = (FieldItem *)line->operand;
        field->facts.may_be_blank |=
            field->owner == search->class && !search->is_assigned[field - search->class->fields];
    } else if (opcode == OP_INITIALIZE) {
        meet_initializers(search, (const ClassItem *)line->operand);
    } else if (opcode_in(opcode, OPS_DISPATCHED_CALL)) {
        MethodItem *declared = (MethodItem *)line->operand;
        search->lines += class_item_is_followed(search->link, declared->owner)
                             ? declared->owner->use.instances.count
                             : MOST_LINES_SEARCHED;
        LIST_EACH(const ClassItem, instance, &declared->owner->use.instances) {
            Selection selection = calls_select(&(Call){.declared = declared}, instance);
            meet(search, selection.fails ? NULL : method_item(search->link, selection.method));
        }
    } else if (opcode_in(opcode, OPS_CALL)) {
        meet(search, (MethodItem *)line->operand);
    }
}

/* Reads all that has been met. False if that may do anything. */
static bool read_pending(Search *search) {
    while (search->pending.count > 0 && search->lines < MOST_LINES_SEARCHED) {
        MethodItem *method = search->pending.items[--search->pending.count];
        if (method_item_is_followed(search->link, method)) {
            EACH_LINE(line, listing_of(search->link, method)) {
                read_line(search, line);
            }
        } else if (!(method->method->access & ACCESS_NATIVE) || natives_may_run_java(method)) {
            return false;
        }
    }
    return search->lines < MOST_LINES_SEARCHED;
}

/* By line: one past the furthest that a jump or a throw from it leads to. */
static uint32_t *find_reaches(const Listing *listing) {
    uint32_t *reaches = memory_allocate(listing->count * sizeof *reaches);
    for (uint32_t i = 0; i < listing->count; i++) {
        if (line_is_target(&listing->lines[i])) {
            reaches[listing->lines[i].first_source] = i;
        }
    }
    return reaches;
}

static void read_initializer(Search *search, MethodItem *initializer) {
    const Listing *listing = listing_of(search->link, initializer);
    uint32_t *reaches = find_reaches(listing), skipped_until = 0;
    search->met_by[initializer->item.number] = search->class;
    meet_initializers(search, search->class);
    for (uint32_t i = 0; i < listing->count && read_pending(search); i++) {
        const Line *line = &listing->lines[i];
        const FieldItem *field = (const FieldItem *)line->operand;
        if (opcode_in(line->instruction.opcode, OPS_RETURN)) {
            break;
        }
        if (opcode_in(line->instruction.opcode, OPS_PUT_STATIC) && field->owner == search->class) {
            search->is_assigned[field - search->class->fields] |= i >= skipped_until;
        }
        skipped_until = reaches[i] > skipped_until ? reaches[i] : skipped_until;
        read_line(search, line);
        /* The initializer's own lines are read only once. */
        search->lines--;
    }
    free(reaches);
}

static void judge_class(Search search) {
    MethodItem *initializer = class_item_initializer(search.link, search.class);
    search.is_assigned = memory_allocate(search.class->class->field_count);
    if (initializer != NULL && method_item_is_followed(search.link, initializer)) {
        read_initializer(&search, initializer);
    }
    CLASS_EACH_FIELD(field, search.class) {
        field->facts.may_be_blank |=
            field->field->access & ACCESS_STATIC && !search.is_assigned[field - search.class->fields];
    }
    free(search.is_assigned);
    free(search.pending.items);
}

void statics_judge(Link *link) {
    const ClassItem **met_by = memory_allocate(link->items.count * sizeof(ClassItem *));
    LIST_EACH(ClassItem, class, &link->classes) {
        judge_class((Search){.link = link, .class = class, .met_by = met_by});
    }
    free(met_by);
    /* The library's code does not check its own class, which the VM need not initialize to make an instance.
     */
    LIST_EACH(const ClassItem, class, &link->classes) {
        for (size_t i = 0; class->use.is_made_unseen && i < class->supertypes.count; i++) {
            CLASS_EACH_FIELD(field, (const ClassItem *)class->supertypes.items[i]) {
                field->facts.may_be_blank |= class_item_is_library(field->owner);
            }
        }
    }
    LIST_EACH(MethodItem, method, &link->running) {
        if (!method_item_is_followed(link, method)) {
            continue;
        }
        EACH_LINE(line, listing_of(link, method)) {
            FieldItem *field = (FieldItem *)line->operand;
            if (opcode_in(line->instruction.opcode, OPS_PUT_STATIC)) {
                field->facts.is_reassigned |=
                    field->owner != method->owner || method_role(method->method) != METHOD_CLASS_INITIALIZER;
            }
        }
    }
}
