#include "vm/model/interfaces.h"

const Class *interfaces_next(InterfaceWalk *walk, InterfaceOrder order) {
    for (;;) {
        const Class *class = walk->root;
        uint16_t *entered = walk->entered;
        for (uint32_t left = walk->depth; left != 0; left--)
            class = class->interfaces[*entered++ - 1];
        if (*entered < class->interface_count) {
            walk->depth++;
            entered[1] = 0;
            class = class->interfaces[(*entered)++];
            if (order == SUBINTERFACES_FIRST)
                return class;
        } else if (walk->depth == 0) {
            return NULL;
        } else {
            walk->depth--;
            if (order == SUPERINTERFACES_FIRST)
                return class;
        }
    }
}
