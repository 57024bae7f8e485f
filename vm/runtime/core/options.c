#include "vm/runtime/core/options.h"

Archive vm_archive;
Launch vm_launch;

const char *options_open_archive(const VmRegions *regions) {
    ArchiveStatus status = archive_open(&vm_archive, regions->archive, regions->archive_capacity);
    return status == ARCHIVE_OK        ? NULL
           : status == ARCHIVE_ABSENT  ? "no application in flash"
           : status == ARCHIVE_TOO_NEW ? "the application needs newer firmware"
                                       : "the application in flash is damaged";
}
