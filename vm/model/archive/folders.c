/* Resources that came from a folder of the class path, whose names may be spelled in more than one way. */
#include "vm/model/archive/archive.h"

#include "vm/model/archive/layout.h"

bool archive_resolve_path(uint8_t *path, uint32_t *length) {
    uint8_t *out = path, *end = path + *length;
    if (*length == 0 || *path == '/')
        return false;
    for (const uint8_t *in = path; in < end;) {
        uint8_t *part = out;
        while (in < end && *in != '/')
            *out++ = *in++;
        bool is_dots = out == part || (out - part <= 2 && part[0] == '.' && out[-1] == '.');
        if (is_dots && out - part == 2) {
            if (part == path)
                return false;
            for (part--; part > path && part[-1] != '/';)
                part--;
        }
        if (is_dots)
            out = part;
        else if (in < end)
            *out++ = '/';
        in++;
    }
    *length = (uint32_t)(out - path);
    return out != end;
}

const uint8_t *archive_end_of_folders(const Archive *archive) {
    Text mark;
    if (archive_find(archive, ARCHIVE_RESOURCE, TEXT(ARCHIVE_JAR_MARK), &mark) != ARCHIVE_OK)
        return archive->bytes + archive->size;
    return mark.bytes - archive_padded(sizeof ARCHIVE_JAR_MARK - 1);
}

ArchiveStatus archive_find_in_folders(const Archive *archive, Text name, uint32_t occurrence,
                                      Text *contents) {
    const uint8_t *end = archive_end_of_folders(archive);
    for (uint32_t i = 0;; i++) {
        ArchiveStatus status = archive_find_resource(archive, name, i, contents);
        if (status != ARCHIVE_OK || (contents->bytes <= end && occurrence-- == 0))
            return status;
    }
}
