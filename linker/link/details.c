#include "linker/link/details.h"

#include "linker/link/expose.h"
#include "linker/link/failure.h"
#include "linker/link/places.h"
#include "linker/link/proxies.h"
#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/source.h"
#include "vm/front/load/describe.h"
#include "vm/front/services.h"
#include <stdlib.h>

/* A class or a member that has a detail. */
typedef struct {
    ClassItem *class;
    const Item *item;
    int32_t member;
    DetailKind kind;
    Text rest;
    void *context; /* The visitor's. */
} Subject;

typedef void Visitor(Link *link, Subject *subject);

uint32_t details_wanted(Link *link) {
    static const char *const readers[DETAIL_PROXY] = {
        "#nestHost",  "#nestMembers", "#permitted",  "#memberClasses", "#exceptions",      "#enclosingMethod",
        "#signature", "#parameters",  "#components", "#annotations",   "#partAnnotations", "#defaultValue"};
    uint32_t kinds = 0;
    for (DetailKind kind = 0; kind < DETAIL_PROXY; kind++) {
        kinds |=
            (uint32_t)(reflection_running(link, "barebean/internal/reflect/Detail", readers[kind]) != NULL)
            << kind;
    }
    return kinds;
}

static void visit_subject(Link *link, Subject subject, uint32_t kinds, Visitor *visit) {
    int32_t member = subject.member;
    for (subject.kind = 0; kinds >> subject.kind != 0; subject.kind++) {
        int32_t length =
            kinds >> subject.kind & 1 ? describe_detail(subject.class->class, member, subject.kind, NULL) : 0;
        front_clear();
        if (length > 0) {
            uint8_t *bytes = memory_allocate((size_t)length);
            if (length > 1) {
                describe_detail(subject.class->class, member, subject.kind, bytes);
            }
            subject.rest = (Text){bytes, (uint32_t)length};
            visit(link, &subject);
            free(bytes);
        }
    }
}

enum { DETAILS_OF_NEIGHBOURS = 1 << DETAIL_NEST_MEMBERS | 1 << DETAIL_MEMBER_CLASSES };

static void find_named_classes(Link *link) {
    link->named_classes = (Map){0};
    LIST_EACH(ClassItem, class, &link->classes) {
        for (size_t i = 0; class->use.exposed && i < class->supertypes.count; i++) {
            *map_place(&link->named_classes, MAP_KEY(class->supertypes.items[i])) = class;
        }
    }
}

static uint32_t kinds_in_open_image(const ClassItem *class) {
    return class_item_is_library(class) ? DETAILS_ALL : ~0U;
}

/* The classes within one bring in much, so a program gets at them only from a class that it may well ask. */
static uint32_t kinds_of_class(Link *link, const ClassItem *class) {
    bool has_neighbours =
        map_find(&link->named_classes, MAP_KEY(class)) != NULL || source_is_own(link, class);
    return kinds_in_open_image(class) & ~(has_neighbours ? 0U : DETAILS_OF_NEIGHBOURS);
}

static void visit_class(Link *link, ClassItem *class, uint32_t kinds, Visitor *visit, void *context) {
    if (kinds == 0) {
        return;
    }
    Subject subject = {
        .class = class, .item = &class->item, .member = MEMBER_CLASS_ITSELF, .context = context};
    visit_subject(link, subject,
                  link->request.roots != ROOTS_LIBRARY ? kinds & kinds_of_class(link, class) : kinds, visit);
    kinds &= ~(1U << DETAIL_NEST_HOST);
    CLASS_EACH_METHOD(method, class) {
        subject.item = &method->item;
        subject.member++;
        visit_subject(link, subject, method->exposure >= EXPOSURE_LISTED && method->item.kept ? kinds : 0,
                      visit);
    }
    CLASS_EACH_FIELD(field, class) {
        subject.item = &field->item;
        subject.member++;
        visit_subject(link, subject, field->described ? kinds : 0, visit);
    }
}

uint32_t details_due(const Link *link, const ClassItem *class) {
    return place_is_in_base(link, &class->item) ? link->details & DETAILS_ALL & ~link->request.base->details
                                                : link->details;
}

bool details_exist(const ClassItem *class, int32_t member, uint32_t kinds) {
    for (DetailKind kind = 0; kind < DETAIL_PROXY; kind++) {
        if ((kinds >> kind & 1) && describe_detail(class->class, member, kind, NULL) > 0) {
            return true;
        }
    }
    return false;
}

List details_lacking_neighbours(Link *link) {
    List classes = {0};
    find_named_classes(link);
    LIST_EACH(const ClassItem, class, &link->classes) {
        uint32_t lacking = class->item.kept ? details_due(link, class) & kinds_in_open_image(class) &
                                                  ~kinds_of_class(link, class)
                                            : 0;
        if (details_exist(class, MEMBER_CLASS_ITSELF, lacking)) {
            list_add(&classes, class);
        }
    }
    return classes;
}

static Text take(Subject *subject, uint32_t size) {
    Text taken = text_slice(subject->rest, 0, size);
    subject->rest = text_slice(subject->rest, size, subject->rest.length);
    return taken;
}

static uint32_t take_count(Subject *subject) {
    return classfile_u2(take(subject, 2).bytes);
}

static Text take_text(Subject *subject) {
    return take(subject, take_count(subject));
}

/* Following every detail of the library, or of all that is only shown, would keep nearly everything. */
static bool leads_on(Link *link, const Subject *subject) {
    const ClassItem *class = subject->class;
    bool is_in_use =
        subject->item->kind == ITEM_METHOD
            ? ((const MethodItem *)subject->item)->exposure == EXPOSURE_CALLABLE
            : class->use.instances.count > 0 || map_find(&link->named_classes, MAP_KEY(class)) != NULL;
    return source_is_own(link, class) || (is_in_use && !class_item_is_library(class));
}

static ClassItem *expose_named(Link *link, const Subject *subject, Text name) {
    ClassItem *class = source_try_class(link, name);
    if (class != NULL) {
        (leads_on(link, subject) ? expose_class : reach_class)(link, class, subject->item);
    }
    return class;
}

static ClassItem *expose_described(Link *link, const Subject *subject, Text descriptor) {
    if (descriptor.length == 1 && memchr("ZBCSIJFDV", descriptor.bytes[0], 9) != NULL) {
        expose_types(link, subject->class, descriptor, subject->item);
    }
    if (descriptor.length < 2) {
        return NULL;
    }
    return expose_named(link, subject,
                        descriptor.bytes[0] == 'L' ? text_slice(descriptor, 1, descriptor.length - 1)
                                                   : descriptor);
}

static void reach_value(Link *link, Subject *subject, uint8_t tag) {
    if (tag == '@' || tag == 'e' || tag == 'c') {
        ClassItem *type = expose_described(link, subject, take_text(subject));
        if (tag == '@' && type != NULL && type->class->access & ACCESS_ANNOTATION) {
            proxies_keep(link, &(List){.items = (void *[]){type}, .count = 1}, subject->item);
        }
    }
    if (tag == '@' || tag == '[') {
        for (uint32_t left = take_count(subject); left > 0; left--) {
            if (tag == '@') {
                take_text(subject);
            }
            reach_value(link, subject, take(subject, 1).bytes[0]);
        }
    } else if (tag != 'c') {
        take(subject, tag == 's' || tag == 'e' ? take_count(subject) : tag == 'J' || tag == 'D' ? 8 : 4);
    }
}

static void reach_annotations(Link *link, Subject *subject) {
    for (uint32_t left = take_count(subject); left > 0; left--) {
        reach_value(link, subject, '@');
    }
}

/* Whatever follows an L may be a class's name, and whatever follows a dot that of a member of one. */
static void reach_signature(Link *link, const Subject *subject, Text signature) {
    Strings names = {0};
    for (const char *at = string_of_text(signature); *at != '\0'; at++) {
        char *name = string_format("%.*s", (int)strcspn(at + 1, ";<.:"), at + 1);
        for (size_t i = 0, count = *at == '.' ? names.count : *at == 'L'; i < count; i++) {
            char *whole = *at == '.' ? string_format("%s$%s", names.items[i], name) : name;
            if (*name != '\0' && expose_named(link, subject, text_of_string(whole)) != NULL) {
                strings_add(&names, whole);
            }
        }
        if (strchr("ZBCSIJFDV", *at) != NULL) {
            expose_described(link, subject, (Text){(const uint8_t *)at, 1});
        }
    }
}

static void reach_enclosing(Link *link, Subject *subject) {
    ClassItem *outer = source_try_class(link, take_text(subject));
    Text name = take_text(subject);
    if (outer != NULL) {
        reach_class(link, outer, subject->item);
    }
    if (reflection_running(link, "barebean/internal/reflect/Nesting", "#enclosingExecutable") != NULL) {
        expose_declared(link, outer, name, take_text(subject), subject->item);
    }
}

static void reach_component(Link *link, Subject *subject) {
    Text name = take_text(subject);
    Text descriptor = take_text(subject);
    expose_described(link, subject, descriptor);
    expose_declared(link, subject->class, name, text_of_string(failure_format("()%t", descriptor)),
                    subject->item);
    reach_signature(link, subject, take_text(subject));
    /* A record is mostly taken apart in order to make another. */
    expose_class(link, subject->class, subject->item);
}

static void reach_named(Link *link, Subject *subject) {
    DetailKind kind = subject->kind;
    if (subject->rest.length == 1 || kind == DETAIL_PARAMETERS) {
        return;
    }
    if (kind == DETAIL_NEST_HOST) {
        if (reflection_running(link, "barebean/internal/reflect/Nesting", "#host") != NULL) {
            expose_named(link, subject, take_text(subject));
        }
    } else if (kind == DETAIL_ENCLOSING_METHOD) {
        reach_enclosing(link, subject);
    } else if (kind == DETAIL_SIGNATURE) {
        reach_signature(link, subject, take_text(subject));
    } else if (kind == DETAIL_DEFAULT) {
        reach_value(link, subject, take(subject, 1).bytes[0]);
    } else if (kind == DETAIL_ANNOTATIONS) {
        reach_annotations(link, subject);
    } else {
        for (uint32_t left = take_count(subject); left > 0; left--) {
            if (kind == DETAIL_COMPONENTS) {
                reach_component(link, subject);
            } else if (kind == DETAIL_PART_ANNOTATIONS) {
                reach_annotations(link, subject);
            } else {
                expose_named(link, subject, take_text(subject));
            }
        }
    }
}

void details_reach(Link *link) {
    uint32_t kinds = details_wanted(link);
    find_named_classes(link);
    LIST_EACH(ClassItem, class, &link->classes) {
        if (class->item.kept) {
            visit_class(link, class, kinds, reach_named, NULL);
        }
    }
}

typedef struct {
    Map bodies; /* The Place of each, by its bytes. */
    Buffer entries;
} Written;

static void emit_body(Link *link, Subject *subject) {
    Written *written = subject->context;
    Buffer body = {0};
    buffer_append_u32(&body, subject->kind | subject->rest.length << 8);
    buffer_append(&body, subject->rest.bytes, subject->rest.length);
    void **place = map_place(&written->bodies, buffer_text(&body));
    if (*place == NULL) {
        *place = (void *)(uintptr_t)output_here(link->output, 0);
        output_bytes(link->output, body.bytes, body.length);
        output_align(link->output);
    }
    Part part = subject->item->kind == ITEM_FIELD ? PART_RECORD : PART_ITSELF;
    ChipModuleDetail entry = {place_of(link, subject->item, part), (Place)(uintptr_t)*place};
    buffer_append(&written->entries, &entry, sizeof entry);
    *link->output->account += sizeof entry;
}

Place details_emit(Link *link) {
    Output *out = link->output;
    Written written = {0};
    find_named_classes(link);
    LIST_EACH(ClassItem, class, &link->classes) {
        out->account = &class->flash_bytes;
        if (class->item.kept) {
            visit_class(link, class, details_due(link, class), emit_body, &written);
        }
        if (class->item.kept && class->use.is_proxy) {
            emit_body(link,
                      &(Subject){
                          .item = &class->item, .kind = DETAIL_PROXY, .rest = TEXT(""), .context = &written});
        }
    }
    out->account = NULL;
    link->is_needless &= written.entries.length == 0;
    Place first = output_here(out, 0);
    for (size_t at = 0; at < written.entries.length; at += sizeof(ChipModuleDetail)) {
        output_record(out, written.entries.bytes + at, sizeof(ChipModuleDetail), POINTERS_OF_ModuleDetail);
    }
    output_pointer(out, 0, 0);
    return first;
}
