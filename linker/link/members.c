#include "linker/link/members.h"

#include "linker/link/expose.h"
#include "linker/link/operands.h"
#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/source.h"
#include "vm/front/load/describe.h"

#define REFLECT "barebean/internal/reflect/"

/* Each holds a running method that does such a thing, or NULL. */
typedef struct {
    /* These look members up, singly or in a list. */
    const Item *default_constructor;
    const Item *constructors;
    const Item *methods;
    const Item *fields;
    const Item *constructor_lists;
    const Item *method_lists;
    const Item *field_lists;
    /* Lists the methods of any object's class. */
    const Item *methods_of_objects;
    const Item *annotations;
    const Item *member_types;
    const Item *invokes;
    const Item *constructs;
    /* The text of every kept literal, and of those in a method that itself looks a method up. */
    Map literals;
    Map asked;
} Lookups;

/* The class that reflection may start from. Its supertypes' members are kept on its account. */
typedef struct {
    const ClassItem *class;
    bool is_named;      /* It is found by name or by a literal, not merely through an instance. */
    bool is_own;        /* See source_is_own. */
    bool may_be_listed; /* Lists of the library's members are long, so not every instance earns them. */
} Start;

typedef enum { LEAVE_OUT, SHOW, MAKE_CALLABLE } Treatment;

static bool has_text(const Map *texts, Text name) {
    return map_find(texts, name) != NULL;
}

/* Class.getConstructor needs the class of each parameter. */
static bool has_named_parameters(Link *link, const MethodItem *method) {
    EACH_PARAMETER(type, method_descriptor(method->method)) {
        Text name = type.bytes[0] == 'L' ? text_slice(type, 1, type.length - 1) : type;
        const Class *class = type.length == 1 ? loader_find_primitive((char)type.bytes[0])
                                              : loader_find(&loader_bootstrap, name);
        if (class == NULL || !class_item(link, class)->use.exposed) {
            return false;
        }
    }
    return true;
}

static bool wants_to_construct(Link *link, const MethodItem *method, const Lookups *lookups,
                               const Start *start) {
    bool is_default = text_equal(method_descriptor(method->method), TEXT("()V"));
    bool is_itself = method->owner == start->class;
    if ((is_default ? lookups->default_constructor : lookups->constructors) == NULL) {
        return false;
    }
    if (class_item_is_library(method->owner)) {
        return is_itself &&
               ((is_default && (start->is_named || method->runs)) ||
                (lookups->constructs != NULL && start->may_be_listed && has_named_parameters(link, method)));
    }
    return (start->is_own && (is_default || lookups->constructs != NULL)) ||
           (start->is_named ? is_itself : method->runs || is_default);
}

static Treatment treat_constructor(Link *link, const MethodItem *method, const Lookups *lookups,
                                   const Start *start) {
    bool is_library = class_item_is_library(method->owner);
    if (is_library && !access_is_api(method->method->access)) {
        return LEAVE_OUT;
    }
    if (wants_to_construct(link, method, lookups, start)) {
        return MAKE_CALLABLE;
    }
    const Item *asker = start->is_own && !is_library ? lookups->constructors : lookups->constructor_lists;
    return start->may_be_listed && asker != NULL ? SHOW : LEAVE_OUT;
}

static Treatment treat_library_method(const MethodItem *method, const Lookups *lookups, const Start *start) {
    if (!access_is_api(method->method->access)) {
        return LEAVE_OUT;
    }
    bool is_objects = method->owner->class->super == NULL;
    bool is_listed = lookups->method_lists != NULL && (start->may_be_listed || is_objects);
    const Map *names = start->is_named || start->is_own || is_objects ? &lookups->literals : &lookups->asked;
    if (has_text(names, method_name(method->method)) ||
        (is_listed && (is_objects || start->is_own) && lookups->invokes != NULL)) {
        return MAKE_CALLABLE;
    }
    return is_listed ? SHOW : LEAVE_OUT;
}

static Treatment treat_method(const MethodItem *method, const Lookups *lookups, const Start *start) {
    if (lookups->methods == NULL) {
        return LEAVE_OUT;
    }
    if (class_item_is_library(method->owner)) {
        return treat_library_method(method, lookups, start);
    }
    const Class *owner = method->owner->class;
    int32_t number = (int32_t)(method->method - owner->methods);
    if (start->is_named || has_text(&lookups->literals, method_name(method->method)) ||
        lookups->methods_of_objects != NULL || (start->is_own && lookups->invokes != NULL) ||
        (lookups->annotations != NULL && describe_detail(owner, number, DETAIL_ANNOTATIONS, NULL) > 0)) {
        return MAKE_CALLABLE;
    }
    return lookups->method_lists != NULL || start->is_own ? SHOW : LEAVE_OUT;
}

static bool wants_field(const FieldItem *item, const Lookups *lookups, const Start *start) {
    const Field *field = item->field;
    if (lookups->fields == NULL || !class_item_is_library(item->owner)) {
        return lookups->fields != NULL;
    }
    /* A static may bring an initializer with it, and a field of an object costs only its name. */
    bool is_listed =
        lookups->field_lists != NULL && (start->may_be_listed || !(field->access & ACCESS_STATIC));
    bool is_spelled = has_text(&lookups->literals, class_symbol(item->owner->class, field->name));
    return access_is_api(field->access) && (is_listed || (is_spelled && (start->is_named || start->is_own)));
}

/*
 * A program that asks for a member's types may go on to reflect on those. Following them through a library
 * would keep it whole, so that is only done for fields that may be filled in.
 */
static void name_types(Link *link, const ClassItem *owner, Text descriptor, bool is_filled_in,
                       const Item *cause) {
    List types = expose_types(link, owner, descriptor, cause);
    LIST_EACH(ClassItem, type, &types) {
        ClassItem *class = (ClassItem *)class_item_element(link, type);
        if (is_filled_in ? !class_item_is_library(class) : source_is_own(link, class)) {
            expose_class(link, class, cause);
        }
        class->use.mentioned |= !is_filled_in;
    }
}

/* Code that also runs on older Java finds a class such as RecordComponent through a method that lists them.
 */
static void expose_listed_type(Link *link, const MethodItem *method, const Item *cause) {
    Text descriptor = method_descriptor(method->method);
    const Class *class =
        text_starts_with(descriptor, TEXT("()[L"))
            ? loader_find(&loader_bootstrap, text_slice(descriptor, 4, descriptor.length - 1))
            : NULL;
    if (class != NULL && class_item_is_library(method->owner)) {
        expose_class(link, class_item(link, class), cause);
    }
}

static bool is_constructor(const MethodItem *method) {
    return text_equal(method_name(method->method), TEXT("<init>"));
}

static void reach_methods_of(Link *link, ClassItem *class, const Lookups *lookups, const Start *start) {
    CLASS_EACH_METHOD(method, class) {
        const Item *cause = is_constructor(method) ? lookups->default_constructor : lookups->methods;
        Treatment treatment = is_constructor(method) ? treat_constructor(link, method, lookups, start)
                                                     : treat_method(method, lookups, start);
        if (treatment == SHOW) {
            expose_declaration(link, method, cause);
        } else if (treatment == MAKE_CALLABLE) {
            expose_method(link, method, cause);
        }
        if (treatment == MAKE_CALLABLE && has_text(&lookups->literals, method_name(method->method))) {
            expose_listed_type(link, method, cause);
        }
    }
}

static void reach_fields_of(Link *link, ClassItem *class, const Lookups *lookups, const Start *start) {
    CLASS_EACH_FIELD(field, class) {
        if (!wants_field(field, lookups, start)) {
            continue;
        }
        expose_field(link, field, lookups->fields);
        /* Code that fills in a field by reflection goes on to make an instance of its type. */
        if (start->is_named && !class_item_is_library(class) && lookups->default_constructor != NULL) {
            name_types(link, class, class_symbol(class->class, field->field->descriptor), true,
                       lookups->fields);
        }
    }
}

static void name_member_types(Link *link, const ClassItem *class, const Item *cause) {
    CLASS_EACH_METHOD(method, class) {
        if (method->exposure >= EXPOSURE_LISTED) {
            name_types(link, class, method_descriptor(method->method), false, cause);
        }
    }
    CLASS_EACH_FIELD(field, class) {
        if (field->described) {
            name_types(link, class, class_symbol(class->class, field->field->descriptor), false, cause);
        }
    }
}

/* No --keep can name the class of a lambda or of a proxy, and nearly all of it runs anyway. */
static void reach_written(Link *link, ClassItem *class, const Lookups *lookups) {
    bool shows_all = !class_item_is_library(class);
    CLASS_EACH_METHOD(method, class) {
        const Item *cause = is_constructor(method) ? lookups->default_constructor : lookups->methods;
        if (cause != NULL && (shows_all || access_is_api(method->method->access))) {
            expose_method(link, method, cause);
        }
    }
    for (uint32_t i = 0; shows_all && lookups->fields != NULL && i < class->class->field_count; i++) {
        expose_field(link, &class->fields[i], lookups->fields);
    }
}

static void reach_members(Link *link, ClassItem *class, const Lookups *lookups) {
    Start start = {.class = class,
                   .is_named = class->use.exposed || (class->use.mentioned && class_item_is_library(class)),
                   .is_own = source_is_own(link, class),
                   .may_be_listed = class->use.mentioned || !class_item_is_library(class)};
    if (start.is_own && lookups->member_types != NULL) {
        name_member_types(link, class, lookups->member_types);
    }
    if (!class->use.exposed && !class->use.mentioned && !class->use.instantiated) {
        return;
    }
    if (class->use.is_proxy || !class_item_has_file(class)) {
        reach_written(link, class, lookups);
    }
    LIST_EACH(ClassItem, supertype, &class->supertypes) {
        if (class_item_has_file(supertype)) {
            reach_methods_of(link, supertype, lookups, &start);
            reach_fields_of(link, supertype, lookups, &start);
        }
    }
}

static void read_application(Link *link, Lookups *lookups) {
    LIST_EACH(const MethodItem, method, &link->running) {
        if (class_item_is_library(method->owner)) {
            continue;
        }
        if (reflection_calls(method, "java.lang.Class#get*Methods") &&
            reflection_calls(method, "java.lang.Object#getClass")) {
            lookups->methods_of_objects = &method->item;
        }
        if (reflection_calls(method, "java.lang.reflect.*#get*Type*")) {
            lookups->member_types = &method->item;
        }
        const uint8_t *code =
            reflection_calls(method, "java.lang.Class#get*Method") ? method_item_code(method) : NULL;
        for (Instruction instruction = {0}; code != NULL && instruction_next(code, &instruction);) {
            const Item *operand = instruction_item(link, &instruction);
            if (instruction.opcode == OP_CONST_OBJECT && operand->kind == ITEM_STRING) {
                *map_place(&lookups->asked, ((const StringItem *)operand)->text) = (void *)operand;
            }
        }
    }
}

void members_reach(Link *link) {
    if (reflection_running(link, REFLECT "Raw", "#access") == NULL) {
        return;
    }
    Lookups lookups = {.default_constructor = reflection_running(link, "java/lang/Class", "#newInstance"),
                       .constructors = reflection_running(link, REFLECT "Members", "#constructor*"),
                       .methods = reflection_running(link, REFLECT "Members", "#method*"),
                       .fields = reflection_running(link, REFLECT "Members", "#field*"),
                       .constructor_lists = reflection_running(link, REFLECT "Members", "#constructors"),
                       .method_lists = reflection_running(link, REFLECT "Members", "#methods"),
                       .field_lists = reflection_running(link, REFLECT "Members", "#fields"),
                       .annotations = reflection_running(link, REFLECT "Detail", "#annotations"),
                       .invokes = reflection_running(link, "java/lang/reflect/Method", "#invoke"),
                       .constructs =
                           reflection_running(link, "java/lang/reflect/Constructor", "#newInstance")};
    if (lookups.default_constructor == NULL) {
        lookups.default_constructor = lookups.constructors;
    }
    read_application(link, &lookups);
    LIST_EACH(const Item, item, &link->items) {
        if (item->kind == ITEM_STRING && item->kept) {
            *map_place(&lookups.literals, ((const StringItem *)item)->text) = (void *)item;
        }
    }
    LIST_EACH(ClassItem, class, &link->classes) {
        if (class->item.kept && class->class->kind == 'L') {
            reach_members(link, class, &lookups);
        }
    }
}
