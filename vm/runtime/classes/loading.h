/*
 * What the running VM asks of the loaders, in firmware that can define classes. False or NULL means that an
 * action is pending, unless noted. Whatever has a meaning in a sealed image too goes through classes.h.
 */
#pragma once

#include "vm/model/details.h"
#include "vm/model/loaded.h"
#include "vm/model/omitted.h"
#include "vm/model/parts.h"

/* For the program's own subclasses of java.lang.ClassLoader. */
typedef struct {
    /* Defines a class from a copy of the bytes. `name.bytes` may be NULL. */
    const Class *(*define)(Object *loader, Text name, Text bytes);
    /* The class that the loader has defined or been recorded for under this name. NULL, with nothing pending.
     */
    const Class *(*find)(const Object *loader, Text name);
    /* Records a class as the loader's lasting answer for its name. */
    bool (*record)(Object *loader, const Class *class);
    /* "unnamed module of loader 'name' @hash", until the instruction ends. */
    const char *(*describe)(Object *loader);
} CustomLoaders;

typedef struct Loading {
    /* classes.h says what these do. */
    const Class *(*load)(Loader *loader, Text name);
    const Class *(*array_of)(const Class *element);
    const Class *(*primitive)(char letter);
    const Class *(*proxy)(const Class *host, const Class *const *interfaces, uint32_t count);
    const Method *(*prepare)(const Method *method);
    /* Searches the archive's record of the class files that were left out of it. */
    Visibility (*find_omitted_file)(uint32_t key);
    /* Loads the main class that the launch names. If it has no main method, says so and ends the run. */
    const Method *(*find_main)(const Class **main_class);

    /* These are only for loaded classes. */
    bool (*link)(const Class *class);
    Slot *(*static_address)(const Class *owner, const Field *field);
    /* See vm/front/load/describe.h. */
    int32_t (*describe)(const Class *class, int32_t member, DetailKind kind, uint8_t *to);
    /* A handler's class that was unresolved at translation. NULL, with nothing pending, if it is not loaded.
     */
    const Class *(*catch_type)(const Class *class, uint16_t constant);

    CustomLoaders custom;
} Loading;
