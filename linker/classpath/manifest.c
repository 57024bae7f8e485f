#include "linker/classpath/manifest.h"

#include "linker/support/buffer.h"
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

char *manifest_value(Text manifest, const char *attribute) {
    uint32_t name_length = (uint32_t)strlen(attribute);
    char *found = NULL;
    for (Text line; (line = text_take_line(&manifest)).length != 0;) {
        if (line.length <= name_length || line.bytes[name_length] != ':' ||
            strncasecmp((const char *)line.bytes, attribute, name_length) != 0)
            continue;
        Buffer value = {0};
        buffer_append(&value, line.bytes + name_length + 1, line.length - name_length - 1);
        while (manifest.length != 0 && manifest.bytes[0] == ' ') {
            line = text_take_line(&manifest);
            buffer_append(&value, line.bytes + 1, line.length - 1);
        }
        found = string_trimmed((char *)value.bytes);
    }
    return found;
}

char *manifest_resolve_url(const char *jar, const char *url) {
    if (strncasecmp(url, "file:", strlen("file:")) == 0)
        url += strlen("file:");
    else if (url[strcspn(url, ":/")] == ':')
        return NULL;

    Buffer path = {0};
    const char *last_slash = strrchr(jar, '/');
    if (url[0] != '/' && last_slash != NULL)
        buffer_append(&path, jar, (size_t)(last_slash + 1 - jar));
    for (; *url != '\0'; url++) {
        uint8_t byte = (uint8_t)*url;
        if (byte == '%' && isxdigit((unsigned char)url[1]) && isxdigit((unsigned char)url[2])) {
            byte = (uint8_t)strtoul((const char[]){url[1], url[2], '\0'}, NULL, 16);
            url += 2;
        }
        buffer_append(&path, &byte, 1);
    }
    return (char *)path.bytes;
}
