#include "linker/link/details.h"

#include "linker/link/assembly.h"
#include "linker/link/expose.h"
#include "linker/link/proxies.h"
#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/source.h"
#include "vm/front/load/describe.h"
#include "vm/model/omitted.h"
#include "vm/model/pending.h"
#include <stdlib.h>

/* A class or a member that has a detail. */
typedef struct {
    ClassItem *class;
    const Item *item;
    int32_t member;
    DetailKind kind;
    Text rest;
} Subject;

typedef void Visitor(Subject *subject);

uint32_t details_wanted(void) {
    static const char *const readers[DETAIL_PROXY] = {
        "#nestHost",  "#nestMembers", "#permitted",  "#memberClasses", "#exceptions",      "#enclosingMethod",
        "#signature", "#parameters",  "#components", "#annotations",   "#partAnnotations", "#defaultValue"};
    uint32_t kinds = 0;
    for (DetailKind kind = 0; kind < DETAIL_PROXY; kind++) {
        kinds |= (uint32_t)(reflection_running("barebean/internal/reflect/Detail", readers[kind]) != NULL)
                 << kind;
    }
    return kinds;
}

static void visit_subject(Subject subject, uint32_t kinds, Visitor *visit) {
    int32_t member = subject.member;
    for (subject.kind = 0; subject.kind < DETAIL_PROXY; subject.kind++) {
        int32_t length =
            kinds >> subject.kind & 1 ? describe_detail(subject.class->class, member, subject.kind, NULL) : 0;
        pending_clear();
        if (length > 0) {
            uint8_t *bytes = memory_allocate((size_t)length);
            if (length > 1) {
                describe_detail(subject.class->class, member, subject.kind, bytes);
            }
            subject.rest = (Text){bytes, (uint32_t)length};
            visit(&subject);
            free(bytes);
        }
    }
}

enum { DETAILS_OF_NEIGHBOURS = 1 << DETAIL_NEST_MEMBERS | 1 << DETAIL_MEMBER_CLASSES };

/* Each class that is exposed, and its supertypes. */
static Map named_classes;

static void find_named_classes(void) {
    named_classes = (Map){0};
    LIST_EACH(ClassItem, class, &all_classes) {
        for (size_t i = 0; class->use.exposed && i < class->supertypes.count; i++) {
            *map_place(&named_classes, MAP_KEY(class->supertypes.items[i])) = class;
        }
    }
}

static uint32_t kinds_in_open_image(const ClassItem *class) {
    return class_item_is_library(class) ? DETAILS_ALL : ~0U;
}

/* The classes within one bring in much, so a program gets at them only from a class that it may well ask. */
static uint32_t kinds_of_class(const ClassItem *class) {
    bool has_neighbours = map_find(&named_classes, MAP_KEY(class)) != NULL || source_is_own(class);
    return kinds_in_open_image(class) & ~(has_neighbours ? 0U : DETAILS_OF_NEIGHBOURS);
}

static void visit_class(ClassItem *class, uint32_t kinds, bool sealed, Visitor *visit) {
    uint32_t of_members = kinds & ~(1U << DETAIL_NEST_HOST);
    visit_subject((Subject){.class = class, .item = &class->item, .member = MEMBER_CLASS_ITSELF},
                  sealed ? kinds & kinds_of_class(class) : kinds, visit);
    for (int32_t i = 0; i < class->class->method_count; i++) {
        if (class->methods[i].listed && class->methods[i].item.kept) {
            visit_subject((Subject){.class = class, .item = &class->methods[i].item, .member = i}, of_members,
                          visit);
        }
    }
    for (int32_t i = 0; i < class->class->field_count; i++) {
        if (class->fields[i].described) {
            visit_subject((Subject){.class = class,
                                    .item = &class->fields[i].item,
                                    .member = class->class->method_count + i},
                          of_members, visit);
        }
    }
}

bool details_exist(const ClassItem *class, int32_t member, uint32_t kinds) {
    for (DetailKind kind = 0; kind < DETAIL_PROXY; kind++) {
        if ((kinds >> kind & 1) && describe_detail(class->class, member, kind, NULL) > 0) {
            return true;
        }
    }
    return false;
}

List details_lacking_neighbours(void) {
    List classes = {0};
    uint32_t wanted = details_wanted();
    find_named_classes();
    LIST_EACH(const ClassItem, class, &all_classes) {
        uint32_t lacking =
            class->item.kept ? wanted & kinds_in_open_image(class) & ~kinds_of_class(class) : 0;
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
static bool leads_on(const Subject *subject) {
    const ClassItem *class = subject->class;
    bool is_in_use = subject->item->kind == ITEM_METHOD
                         ? ((const MethodItem *)subject->item)->callable
                         : class->use.instances.count > 0 || map_find(&named_classes, MAP_KEY(class)) != NULL;
    return source_is_own(class) || (is_in_use && !class_item_is_library(class));
}

static ClassItem *expose_named(const Subject *subject, Text name) {
    ClassItem *class = source_try_class(name);
    if (class != NULL) {
        (leads_on(subject) ? expose_class : reach_class)(class, subject->item);
    }
    return class;
}

static ClassItem *expose_described(const Subject *subject, Text descriptor) {
    if (descriptor.length == 1 && memchr("ZBCSIJFDV", descriptor.bytes[0], 9) != NULL) {
        expose_types(subject->class, descriptor, subject->item);
    }
    if (descriptor.length < 2) {
        return NULL;
    }
    return expose_named(subject, descriptor.bytes[0] == 'L' ? text_slice(descriptor, 1, descriptor.length - 1)
                                                            : descriptor);
}

static void reach_value(Subject *subject, uint8_t tag) {
    if (tag == '@' || tag == 'e' || tag == 'c') {
        ClassItem *type = expose_described(subject, take_text(subject));
        if (tag == '@' && type != NULL && type->class->access & ACCESS_ANNOTATION) {
            proxies_keep(&(List){.items = (void *[]){type}, .count = 1}, subject->item);
        }
    }
    if (tag == '@' || tag == '[') {
        for (uint32_t left = take_count(subject); left > 0; left--) {
            if (tag == '@') {
                take_text(subject);
            }
            reach_value(subject, take(subject, 1).bytes[0]);
        }
    } else if (tag != 'c') {
        take(subject, tag == 's' || tag == 'e' ? take_count(subject) : tag == 'J' || tag == 'D' ? 8 : 4);
    }
}

static void reach_annotations(Subject *subject) {
    for (uint32_t left = take_count(subject); left > 0; left--) {
        reach_value(subject, '@');
    }
}

/* Whatever follows an L may be a class's name, and whatever follows a dot that of a member of one. */
static void reach_signature(const Subject *subject, Text signature) {
    Strings names = {0};
    for (const char *at = string_of_text(signature); *at != '\0'; at++) {
        char *name = string_format("%.*s", (int)strcspn(at + 1, ";<.:"), at + 1);
        for (size_t i = 0, count = *at == '.' ? names.count : *at == 'L'; i < count; i++) {
            char *whole = *at == '.' ? string_format("%s$%s", names.items[i], name) : name;
            if (*name != '\0' && expose_named(subject, text_of_string(whole)) != NULL) {
                strings_add(&names, whole);
            }
        }
        if (strchr("ZBCSIJFDV", *at) != NULL) {
            expose_described(subject, (Text){(const uint8_t *)at, 1});
        }
    }
}

static void expose_declared(const Subject *subject, ClassItem *class, Text name, Text descriptor) {
    const Method *method = class == NULL ? NULL : class_declared_method(class->class, name, descriptor);
    if (method != NULL) {
        expose_method(method_item(method), subject->item);
    }
}

static void reach_enclosing(Subject *subject) {
    ClassItem *outer = source_try_class(take_text(subject));
    Text name = take_text(subject);
    if (outer != NULL) {
        reach_class(outer, subject->item);
    }
    if (reflection_running("barebean/internal/reflect/Nesting", "#enclosingExecutable") != NULL) {
        expose_declared(subject, outer, name, take_text(subject));
    }
}

static void reach_component(Subject *subject) {
    Text name = take_text(subject);
    Text descriptor = take_text(subject);
    expose_described(subject, descriptor);
    expose_declared(subject, subject->class, name,
                    text_of_string(string_format("()%s", string_of_text(descriptor))));
    reach_signature(subject, take_text(subject));
    /* A record is mostly taken apart in order to make another. */
    expose_class(subject->class, subject->item);
}

static void reach_named(Subject *subject) {
    DetailKind kind = subject->kind;
    if (subject->rest.length == 1 || kind == DETAIL_PARAMETERS) {
        return;
    }
    if (kind == DETAIL_NEST_HOST) {
        if (reflection_running("barebean/internal/reflect/Nesting", "#host") != NULL) {
            expose_named(subject, take_text(subject));
        }
    } else if (kind == DETAIL_ENCLOSING_METHOD) {
        reach_enclosing(subject);
    } else if (kind == DETAIL_SIGNATURE) {
        reach_signature(subject, take_text(subject));
    } else if (kind == DETAIL_DEFAULT) {
        reach_value(subject, take(subject, 1).bytes[0]);
    } else if (kind == DETAIL_ANNOTATIONS) {
        reach_annotations(subject);
    } else {
        for (uint32_t left = take_count(subject); left > 0; left--) {
            if (kind == DETAIL_COMPONENTS) {
                reach_component(subject);
            } else if (kind == DETAIL_PART_ANNOTATIONS) {
                reach_annotations(subject);
            } else {
                expose_named(subject, take_text(subject));
            }
        }
    }
}

void details_reach(void) {
    uint32_t kinds = details_wanted();
    find_named_classes();
    LIST_EACH(ClassItem, class, &all_classes) {
        if (kinds != 0 && class->item.kept) {
            visit_class(class, kinds, true, reach_named);
        }
    }
}

/* The bodies that have been written, each with the number of its label. */
static Map bodies;

static void emit_entry(Subject *subject) {
    Buffer key = {0};
    buffer_append(&key, &(uint8_t){(uint8_t)subject->kind}, 1);
    buffer_append(&key, subject->rest.bytes, subject->rest.length);
    void **label = map_place(&bodies, buffer_text(&key));
    if (*label == NULL) {
        *label = string_format(".Ldetail%zu", bodies.count);
        assembly_line(".subsection 1\n%s:", (char *)*label);
        assembly_word(subject->kind | subject->rest.length << 8);
        assembly_bytes(subject->rest.bytes, subject->rest.length);
        assembly_align();
        assembly_line(".subsection 0");
    }
    assembly_pointer(subject->item->kind == ITEM_FIELD ? "d" : "", subject->item);
    assembly_address("%s", (char *)*label);
}

static Buffer carried;

static void carry_entry(Subject *subject) {
    buffer_append_u32(&carried, omitted_detail_key(subject->class->class, subject->member, subject->kind));
    buffer_append_u32(&carried, subject->rest.length);
    buffer_append(&carried, subject->rest.bytes, subject->rest.length);
}

Text details_carried(void) {
    uint32_t kinds = details_wanted() & DETAILS_ALL;
    carried = (Buffer){0};
    find_named_classes();
    LIST_EACH(ClassItem, class, &all_classes) {
        if (kinds != 0 && class->item.kept && class_item_is_library(class)) {
            visit_class(class, kinds, true, carry_entry);
        }
    }
    return buffer_text(&carried);
}

void details_emit(const List *classes, uint32_t kinds, bool sealed) {
    bodies = (Map){0};
    find_named_classes();
    assembly_global("rom_details");
    LIST_EACH(ClassItem, class, classes) {
        assembly_charge(&class->flash_bytes);
        if (kinds != 0) {
            visit_class(class, kinds, sealed, emit_entry);
        }
        if (class->use.is_proxy) {
            emit_entry(&(Subject){.item = &class->item, .kind = DETAIL_PROXY, .rest = TEXT("")});
        }
    }
    assembly_charge(NULL);
    assembly_word(0);
}
