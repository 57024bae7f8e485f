#include "linker/classpath/jar.h"

#include "linker/classpath/classpath.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

/*
 * The length of a launcher script that was put before the JAR. The JAR's offsets do not count it, and libzip
 * does not allow for that. The directory ends where the end record begins, so the difference tells.
 */
static size_t prefix_length(const uint8_t *bytes, size_t size) {
    enum { END_RECORD = 22, DIRECTORY_SIZE_AT = 12, LONGEST_COMMENT = 0xFFFF };

    for (size_t back = END_RECORD; back <= size && back <= END_RECORD + LONGEST_COMMENT; back++) {
        size_t end = size - back;
        if (memcmp(bytes + end, "PK\5\6", 4) != 0)
            continue;
        uint32_t size_and_offset[2];
        memcpy(size_and_offset, bytes + end + DIRECTORY_SIZE_AT, sizeof size_and_offset);
        uint64_t claimed = (uint64_t)size_and_offset[0] + size_and_offset[1];
        return claimed < end && memcmp(bytes + end - claimed, "PK\3\4", 4) == 0 ? end - claimed : 0;
    }
    return 0;
}

static Jar *open_bytes(const char *path, const uint8_t *bytes, size_t size, bool is_resource) {
    zip_error_t error;
    zip_error_init(&error);
    size_t prefix = prefix_length(bytes, size);
    zip_source_t *source = zip_source_buffer_create(bytes + prefix, size - prefix, 0, &error);
    zip_t *zip = source != NULL ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (zip == NULL && is_resource)
        return NULL;
    if (zip == NULL)
        report_fatal("%s is not a valid JAR: %s", path, zip_error_strerror(&error));
    Jar *jar = memory_allocate(sizeof *jar);
    *jar = (Jar){.path = path,
                 .zip = zip,
                 .entry_count = (size_t)zip_get_num_entries(zip, 0),
                 .is_resource = is_resource};
    return jar;
}

/* Mapping the file frees its descriptor, so a class path may have any number of JARs. */
Jar *jar_open(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        report_fatal("cannot read %s: %s", path, strerror(errno));
    if (status.st_size == 0)
        report_fatal("%s is not a valid JAR: the file is empty", path);
    size_t size = (size_t)status.st_size;
    const uint8_t *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    if (bytes == MAP_FAILED)
        report_fatal("cannot read %s: %s", path, strerror(errno));
    close(file);
    return open_bytes(path, bytes, size, false);
}

Jar *jar_open_resource(const char *path, Text bytes) {
    return open_bytes(path, bytes.bytes, bytes.length, true);
}

const char *jar_entry_name(const Jar *jar, size_t index) {
    /* Names in a JAR are UTF-8, whatever its flags say. */
    const char *name = zip_get_name(jar->zip, index, ZIP_FL_ENC_RAW);
    if (name == NULL)
        report_fatal("%s is damaged: %s", jar->path, zip_strerror(jar->zip));
    return name;
}

uint64_t jar_entry_size(const Jar *jar, size_t index) {
    zip_stat_t status;
    if (zip_stat_index(jar->zip, index, 0, &status) != 0)
        report_fatal("%s is damaged: %s", jar->path, zip_strerror(jar->zip));
    return status.size;
}

static Text unreadable(const Jar *jar, size_t index, const char *cause) {
    if (!jar->is_resource)
        report_fatal("%s is damaged: cannot unpack %s: %s", jar->path, jar_entry_name(jar, index), cause);
    return TEXT("");
}

Text jar_read(const Jar *jar, size_t index) {
    uint64_t size = jar_entry_size(jar, index);
    if (size > CLASSPATH_MAX_FILE_SIZE)
        report_fatal("%s in %s unpacks to %llu bytes, over the limit of %d for one file",
                     jar_entry_name(jar, index), jar->path, (unsigned long long)size,
                     CLASSPATH_MAX_FILE_SIZE);
    zip_file_t *entry = zip_fopen_index(jar->zip, index, 0);
    if (entry == NULL)
        return unreadable(jar, index, zip_strerror(jar->zip));

    /* Reading on to the end has libzip check the CRC, and shows an entry that is longer than it claims. */
    uint8_t *bytes = memory_allocate(size + 1);
    uint64_t filled = 0;
    zip_int64_t length = 0;
    while (filled <= size && (length = zip_fread(entry, bytes + filled, size + 1 - filled)) > 0)
        filled += (uint64_t)length;
    if (length < 0)
        return unreadable(jar, index, zip_file_strerror(entry));
    if (filled != size)
        return unreadable(jar, index, "its size is not the one in the listing");
    zip_fclose(entry);
    return (Text){bytes, (uint32_t)size};
}

Text jar_manifest(const Jar *jar) {
    zip_int64_t index = zip_name_locate(jar->zip, "META-INF/MANIFEST.MF", ZIP_FL_NOCASE);
    return index < 0 ? TEXT("") : jar_read(jar, (size_t)index);
}
