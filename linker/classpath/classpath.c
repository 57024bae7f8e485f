#include "linker/classpath/classpath.h"

#include "linker/classpath/class_reader.h"
#include "linker/classpath/jar.h"
#include "linker/classpath/manifest.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include "linker/support/unicode.h"
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define VERSIONS_FOLDER "META-INF/versions/"
#define CLASS_SUFFIX ".class"
#define JAR_SUFFIX ".jar"

enum { FIRST_VERSIONED_RELEASE = 9 };

typedef struct {
    ClassPathFile file;
    size_t element;
    unsigned long release; /* Of an entry under VERSIONS_FOLDER; otherwise 0. */
    const Jar *jar;
    size_t jar_index;
    Text contents;
    const char *old_package; /* Or NULL. In a class file, it becomes `new_package`. */
    const char *new_package;
} Entry;

typedef struct Folder {
    const struct Folder *previous;
    const char *root;
    size_t element;
} Folder;

struct ClassPath {
    Entry **entries;
    size_t count;
    size_t capacity;
    bool sorted;
    Strings elements; /* Canonical paths. */
    const Folder *last_folder;
    uint64_t bytes_read;
};

typedef struct {
    ClassPath *path;
    const char *root;
    size_t budget; /* The walk gives up after this many files and folders. */
    size_t visited;
} Walk;

/* A folder that is being walked, and those above it. */
typedef struct Ancestor {
    const struct Ancestor *parent;
    dev_t device;
    ino_t inode;
    bool hidden;
} Ancestor;

ClassPath *classpath_new(void) {
    return memory_allocate(sizeof(ClassPath));
}

static Entry *add_entry(ClassPath *path, const char *origin, const char *name, uint64_t size) {
    if (path->count == CLASSPATH_MAX_FILES)
        report_fatal("with %s, the class path has more than the limit of %d files", origin,
                     CLASSPATH_MAX_FILES);
    if (path->count == path->capacity) {
        path->capacity = 2 * path->capacity + 256;
        path->entries = memory_resize(path->entries, path->capacity * sizeof(Entry *));
    }
    Entry *entry = memory_allocate(sizeof *entry);
    entry->file.name = unicode_modified_utf8(name);
    entry->file.origin = origin;
    entry->file.size = size > UINT32_MAX ? UINT32_MAX : (uint32_t)size;
    entry->element = path->elements.count;
    path->entries[path->count++] = entry;
    path->sorted = false;
    return entry;
}

static bool is_ancestor(const Ancestor *ancestor, const struct stat *status) {
    for (; ancestor != NULL; ancestor = ancestor->parent)
        if (ancestor->device == status->st_dev && ancestor->inode == status->st_ino)
            return true;
    return false;
}

static bool has_hidden_part(const char *name) {
    return name[0] == '.' || strstr(name, "/.") != NULL;
}

/* The folders that hold both the root and the link's target do not count. */
bool classpath_links_to_hidden(const char *root, const char *disk_path) {
    struct stat status;
    if (lstat(disk_path, &status) != 0 || !S_ISLNK(status.st_mode))
        return false;
    const char *from = realpath(root, NULL), *to = realpath(disk_path, NULL);
    if (from == NULL || to == NULL)
        return false;
    size_t shared = 0;
    for (size_t i = 0; to[i] != '\0' && (i == 0 || from[i - 1] == to[i - 1]); i++)
        if (to[i] == '/' && (from[i] == '/' || from[i] == '\0'))
            shared = i;
    return !string_starts_with(string_format("%s/", from), string_format("%s/", to)) &&
           has_hidden_part(to + shared);
}

static Entry *add_file(ClassPath *path, const char *root, const char *name, const struct stat *status,
                       bool hidden) {
    Entry *entry = add_entry(path, root, name, (uint64_t)status->st_size);
    entry->file.disk_path = string_format("%s/%s", root, name);
    entry->file.hidden = hidden;
    return entry;
}

static void note_folder(ClassPath *path, const char *root) {
    Folder *folder = memory_allocate(sizeof *folder);
    *folder = (Folder){path->last_folder, root, path->elements.count};
    path->last_folder = folder;
}

/* Adds a file, or all that is under a folder. Hidden folders, such as .git, hold no part of a program. */
static void add_tree(Walk *walk, const char *name, const Ancestor *parent, int depth) {
    char *disk_path = string_format("%s/%s", walk->root, name);
    struct stat status;
    if (++walk->visited > walk->budget || stat(disk_path, &status) != 0)
        return;
    bool hidden = (parent != NULL && parent->hidden) || has_hidden_part(name) ||
                  classpath_links_to_hidden(walk->root, disk_path);
    if (S_ISREG(status.st_mode))
        add_file(walk->path, walk->root, name, &status, hidden);
    if (!S_ISDIR(status.st_mode) || is_ancestor(parent, &status) || access(disk_path, R_OK | X_OK) != 0)
        return;
    if (depth > 0 && (has_hidden_part(name) || file_is_temporary_folder(disk_path)))
        return;
    if (depth > CLASSPATH_MAX_DEPTH)
        report_fatal("folders in %s nest deeper than the limit of %d", walk->root, CLASSPATH_MAX_DEPTH);

    Ancestor self = {parent, status.st_dev, status.st_ino, hidden};
    Strings children = file_list(disk_path);
    for (size_t i = 0; i < children.count; i++) {
        const char *child = depth == 0 ? children.items[i] : string_format("%s/%s", name, children.items[i]);
        add_tree(walk, child, &self, depth + 1);
    }
}

void classpath_add_working_folder(ClassPath *path, const char *package_folder) {
    if (access(".", R_OK | X_OK) != 0)
        return;
    strings_add(&path->elements, ".");
    note_folder(path, ".");
    Strings names = file_list(".");
    for (size_t i = 0; i < names.count; i++) {
        bool is_package = strcmp(names.items[i], package_folder) == 0;
        Walk walk = {path, ".", is_package ? SIZE_MAX : CLASSPATH_MAX_INCIDENTAL_FILES, 0};
        size_t first = path->count;
        add_tree(&walk, names.items[i], NULL, 1);
        if (walk.visited > walk.budget)
            path->count = first;
        for (size_t j = first; j < path->count; j++)
            path->entries[j]->file.incidental = true;
    }
}

static void add_jar_entry(ClassPath *path, const Jar *jar, size_t index, bool multi_release) {
    const char *name = jar_entry_name(jar, index);
    unsigned long release = 0;
    if (multi_release && string_starts_with(name, VERSIONS_FOLDER)) {
        char *end = NULL;
        release = strtoul(name + strlen(VERSIONS_FOLDER), &end, 10);
        if (*end != '/' || release < FIRST_VERSIONED_RELEASE || release > CLASSPATH_RELEASE)
            return;
        name = end + 1;
    }
    if (*name == '\0' || string_ends_with(name, "/"))
        return;
    Entry *entry = add_entry(path, jar->path, name, jar_entry_size(jar, index));
    entry->file.in_jar = true;
    entry->release = release;
    entry->jar = jar;
    entry->jar_index = index;
}

/* Returns its manifest. */
static Text add_jar_entries(ClassPath *path, const char *jar_path) {
    const Jar *jar = jar_open(jar_path);
    Text manifest = jar_manifest(jar);
    const char *multi_release = manifest_value(manifest, "Multi-Release");
    for (size_t i = 0; i < jar->entry_count; i++)
        add_jar_entry(path, jar, i, multi_release != NULL && strcasecmp(multi_release, "true") == 0);
    return manifest;
}

void classpath_add_jar_alone(ClassPath *path, const char *jar) {
    strings_add(&path->elements, jar);
    add_jar_entries(path, jar);
}

static void add_jar(ClassPath *path, const char *jar_path, const char *canonical) {
    char *urls = manifest_value(add_jar_entries(path, jar_path), "Class-Path");
    for (const char *url; (url = strsep(&urls, " \t")) != NULL;) {
        const char *element = *url != '\0' ? manifest_resolve_url(canonical, url) : NULL;
        if (element != NULL)
            classpath_add(path, element);
    }
}

void classpath_add(ClassPath *path, const char *element) {
    const char *canonical = realpath(element, NULL);
    if (canonical == NULL || strings_contain(&path->elements, canonical))
        return;
    strings_add(&path->elements, canonical);
    if (file_is_folder(element)) {
        note_folder(path, element);
        add_tree(&(Walk){path, element, SIZE_MAX, 0}, "", NULL, 0);
    } else {
        add_jar(path, element, canonical);
    }
}

void classpath_add_hidden(ClassPath *path, const char *name) {
    if (!has_hidden_part(name) || strstr(name, "./") != NULL)
        return;
    for (const Folder *folder = path->last_folder; folder != NULL; folder = folder->previous) {
        struct stat status;
        if (stat(string_format("%s/%s", folder->root, name), &status) == 0 && S_ISREG(status.st_mode))
            add_file(path, folder->root, name, &status, true)->element = folder->element;
    }
}

void classpath_add_bytes(ClassPath *path, const char *origin, const char *name, Text contents, bool in_jar) {
    strings_add(&path->elements, origin);
    Entry *entry = add_entry(path, origin, "", contents.length);
    entry->file.name = text_of_string(name);
    entry->file.in_jar = in_jar;
    entry->contents = contents;
}

static void add_jars_in(ClassPath *path, const char *folder) {
    Strings names = file_is_folder(folder) ? file_list(folder) : (Strings){0};
    for (size_t i = 0; i < names.count; i++)
        if (string_ends_with(names.items[i], ".jar") || string_ends_with(names.items[i], ".JAR"))
            classpath_add(path, string_format("%s%s", folder, names.items[i]));
}

void classpath_add_path(ClassPath *path, const char *elements) {
    char *rest = string_format("%s", elements);
    for (const char *element; (element = strsep(&rest, ":")) != NULL;) {
        if (strcmp(element, "*") == 0)
            add_jars_in(path, "./");
        else if (string_ends_with(element, "/*"))
            add_jars_in(path, string_format("%.*s", (int)strlen(element) - 1, element));
        else
            classpath_add(path, *element == '\0' ? "." : element);
    }
}

static bool is_jar_name(const char *name) {
    return strlen(name) > strlen(JAR_SUFFIX) &&
           strcasecmp(name + strlen(name) - strlen(JAR_SUFFIX), JAR_SUFFIX) == 0;
}

static void add_bundled(ClassPath *path, const char *origin, bool is_jar, Text contents) {
    ClassFile class;
    strings_add(&path->elements, origin);
    if (is_jar) {
        const Jar *jar = jar_open_resource(origin, contents);
        for (size_t i = 0; jar != NULL && i < jar->entry_count; i++)
            add_jar_entry(path, jar, i, false);
    } else if (class_reader_parse(&class, contents)) {
        Entry *entry = add_entry(path, origin, "", contents.length);
        const char *true_name = string_of_text(classfile_indirect_utf8(&class, class.this_class));
        entry->file.name = text_of_string(string_format("%s" CLASS_SUFFIX, true_name));
        entry->contents = contents;
    }
}

void classpath_add_plug_in(ClassPath *path, const char *name, Text contents) {
    if (is_jar_name(name) || text_starts_with(contents, TEXT(CLASS_MAGIC)))
        add_bundled(path, name, is_jar_name(name), contents);
}

void classpath_append(ClassPath *path, ClassPath *more) {
    size_t before = path->elements.count;
    for (size_t i = 0; i < classpath_count(more); i++) {
        Entry *entry = add_entry(path, more->entries[i]->file.origin, "", 0);
        *entry = *more->entries[i];
        entry->element += before;
    }
    strings_extend(&path->elements, &more->elements);
}

ClassPath *classpath_unbundled(ClassPath *path, const ClassPathFile **files, size_t count,
                               ClassPath *plug_ins) {
    ClassPath *copy = classpath_new();
    classpath_append(copy, path);
    for (size_t i = 0; i < count; i++) {
        const char *name = (const char *)files[i]->name.bytes;
        if (is_jar_name(name) || string_ends_with(name, CLASS_SUFFIX))
            add_bundled(copy, string_format("%s in %s", name, files[i]->origin), is_jar_name(name),
                        classpath_read(path, files[i]));
    }
    if (plug_ins != NULL)
        classpath_append(copy, plug_ins);
    return copy;
}

static void replace_all(Text text, const char *from, const char *to) {
    size_t size = strlen(from);
    const uint8_t *end = text.bytes + text.length;
    for (const uint8_t *at = text.bytes; (at = memmem(at, (size_t)(end - at), from, size)) != NULL;
         at += size)
        memcpy((uint8_t *)at, to, size);
}

void classpath_rename(ClassPath *path, const char *from, const char *to) {
    for (size_t i = 0; i < path->count; i++) {
        Entry *entry = path->entries[i];
        entry->file.name = text_of_string(string_of_text(entry->file.name));
        replace_all(entry->file.name, from, to);
        entry->old_package = from;
        entry->new_package = to;
    }
    path->sorted = false;
}

/* Within one JAR the newest release comes first, and then the last of equal entries, as in `java`. */
static int compare_entries(const void *left_pointer, const void *right_pointer) {
    const Entry *left = *(Entry *const *)left_pointer, *right = *(Entry *const *)right_pointer;
    int order = text_compare(left->file.name, right->file.name);
    if (order != 0)
        return order;
    if (left->element != right->element)
        return left->element < right->element ? -1 : 1;
    if (left->release != right->release)
        return left->release > right->release ? -1 : 1;
    return (left->jar_index < right->jar_index) - (left->jar_index > right->jar_index);
}

static void sort(ClassPath *path) {
    if (path->sorted || path->count == 0)
        return;
    qsort(path->entries, path->count, sizeof(Entry *), compare_entries);
    size_t kept = 1;
    for (size_t i = 1; i < path->count; i++) {
        Entry *entry = path->entries[i];
        const Entry *previous = path->entries[kept - 1];
        entry->file.shadowed = text_equal(entry->file.name, previous->file.name);
        if (!entry->file.shadowed || entry->element != previous->element)
            path->entries[kept++] = entry;
    }
    path->count = kept;
    path->sorted = true;
}

size_t classpath_count(ClassPath *path) {
    sort(path);
    return path->count;
}

const ClassPathFile *classpath_file(ClassPath *path, size_t index) {
    sort(path);
    return &path->entries[index]->file;
}

size_t classpath_search(ClassPath *path, Text name) {
    size_t low = 0, high = classpath_count(path);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (text_compare(path->entries[middle]->file.name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const ClassPathFile *classpath_find(ClassPath *path, Text name) {
    size_t index = classpath_search(path, name);
    if (index == path->count || !text_equal(path->entries[index]->file.name, name))
        return NULL;
    return &path->entries[index]->file;
}

const ClassPathFile *classpath_find_class(ClassPath *path, Text class_name) {
    Buffer name = {0};
    buffer_append(&name, class_name.bytes, class_name.length);
    buffer_append(&name, CLASS_SUFFIX, strlen(CLASS_SUFFIX));
    const ClassPathFile *file = classpath_find(path, buffer_text(&name));
    free(name.bytes);
    return file;
}

Text classpath_class_name(const ClassPathFile *file) {
    const char *name = (const char *)file->name.bytes;
    if (file->shadowed || !string_ends_with(name, CLASS_SUFFIX) || string_starts_with(name, "META-INF/") ||
        strcmp(name, "module-info" CLASS_SUFFIX) == 0)
        return (Text){0};
    return text_slice(file->name, 0, file->name.length - (uint32_t)strlen(CLASS_SUFFIX));
}

Text classpath_read(ClassPath *path, const ClassPathFile *file) {
    Entry *entry = (Entry *)file;
    if (entry->contents.bytes != NULL)
        return entry->contents;
    entry->contents = entry->jar != NULL ? jar_read(entry->jar, entry->jar_index)
                                         : file_read(file->disk_path, CLASSPATH_MAX_FILE_SIZE);
    if (entry->old_package != NULL)
        replace_all(entry->contents, entry->old_package, entry->new_package);
    path->bytes_read += entry->contents.length;
    if (path->bytes_read > CLASSPATH_MAX_READ_SIZE)
        report_fatal("with %s, the class path unpacks to more than the limit of %d MiB", file->origin,
                     CLASSPATH_MAX_READ_SIZE >> 20);
    return entry->contents;
}

char *classpath_manifest_value(const char *jar, const char *attribute) {
    return manifest_value(jar_manifest(jar_open(jar)), attribute);
}
