/* java.lang.Throwable. A site is a module_method_number in its high half, and a line or 0 in its low half. */
#include "natives.h"
#include "vm/model/module.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/trace.h"

void native_java_lang_Throwable_recordFrames(Object *self) {
    trace_fill((Throwable *)self);
}

String *native_java_lang_Throwable_describeFrame(const Class *owner, int32_t site) {
    int32_t line = site & UINT16_MAX;
    const char *format = owner->source == 0 ? "%c.%t(Unknown Source)"
                         : line == 0        ? "%c.%t(%t)"
                                            : "%c.%t(%t:%d)";
    Text source = owner->source == 0 ? TEXT("") : class_symbol(owner, owner->source);
    return string_from_format(format, owner, method_name(module_method_at(owner, (uint32_t)site >> 16)),
                              source, line);
}
