#include "linker/link/services.h"

static void add_providers(List *provisions, const char *service, Text contents) {
    char *rest = string_of_text(contents);
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    rest += string_starts_with(rest, byte_order_mark) ? strlen(byte_order_mark) : 0;
    for (char *line; (line = strsep(&rest, "\r\n")) != NULL;) {
        line += strspn(line, " \t");
        line[strcspn(line, "# \t")] = '\0';
        if (*line != '\0') {
            Provision *provision = memory_allocate(sizeof *provision);
            *provision = (Provision){service, string_replacing(line, '.', '/')};
            list_add(provisions, provision);
        }
    }
}

List services_find(ClassPath *path) {
    static const char folder[] = "META-INF/services/";
    List provisions = {0};
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        if (text_starts_with(file->name, TEXT(folder))) {
            const char *service = string_replacing((const char *)file->name.bytes + strlen(folder), '.', '/');
            add_providers(&provisions, service, classpath_read(path, file));
        }
    }
    return provisions;
}
