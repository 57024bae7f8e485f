/* barebean.internal.Regions. The linker answers this itself where it knows the archive. */
#include "natives.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/strings/strings.h"

bool native_barebean_internal_Regions_has(String *prefix) {
    Text text;
    uint32_t index;
    ArchiveEntry entry;
    return string_to_text(prefix, &text) &&
           archive_search(&vm_archive, ARCHIVE_RESOURCE, text, &index) == ARCHIVE_OK &&
           archive_entry(&vm_archive, index, &entry) == ARCHIVE_OK && text_starts_with(entry.name, text);
}
