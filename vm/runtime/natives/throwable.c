/* java.lang.Throwable. A site is a module_method_number in its high half, and a line or 0 in its low half. */
#include "natives.h"
#include "vm/model/module.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/trace.h"

void native_java_lang_Throwable_recordFrames(Object *self) {
    trace_fill((Throwable *)self);
}

String *native_java_lang_Throwable_describeFrame(Object *self, int32_t index) {
    const Class *owner = (const Class *)((Throwable *)self)->trace_classes->data[index];
    uint32_t site = ((Throwable *)self)->trace_sites->data[index];
    uint32_t line = site & UINT16_MAX;
    const char *format = owner->source == 0 ? "%c.%t(Unknown Source)"
                         : line == 0        ? "%c.%t(%f)"
                                            : "%c.%t(%f:%d)";
    return string_from_format(format, owner, method_name(module_method_at(owner, site >> 16)), owner, line);
}
