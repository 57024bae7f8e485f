/* The twin of Settings.java. It cuts the text up in place, as C does, and so allocates nothing. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const lines[] = {"# Written by the installer",
                                    "[network]",
                                    "  host = pump-station-4.local",
                                    "address = 192.168.4.17",
                                    "port=8883   # with TLS",
                                    "dhcp = OFF",
                                    "",
                                    "[sampling]",
                                    "interval = 250ms",
                                    "timeout = 30s",
                                    "channels = 1, 2, 5, 8, 13",
                                    "  Averaging = On",
                                    "offset = -42",
                                    "[alarms]",
                                    "limits = 120,480,  950",
                                    "contact = ops@example.org",
                                    "a line with no sign"};

typedef struct {
    char section[32];
    uint32_t checksum, errors;
} Settings;

static char *trim(char *text) {
    while (isspace((unsigned char)*text))
        text++;
    char *end = text + strlen(text);
    while (end > text && isspace((unsigned char)end[-1]))
        end--;
    *end = 0;
    return text;
}

static bool is(const char *text, const char *wanted) {
    return strcmp(text, wanted) == 0;
}

static uint32_t parse_address(char *text) {
    uint32_t address = 0;
    for (char *part; (part = strsep(&text, "."));)
        address = address << 8 | strtol(part, NULL, 10);
    return address;
}

static int parse_millis(const char *text) {
    char *unit;
    int number = strtol(text, &unit, 10);
    return is(unit, "ms") ? number : 1000 * number;
}

static int parse_total(char *text) {
    int total = 0;
    for (char *item; (item = strsep(&text, ","));)
        total += strtol(item, NULL, 10);
    return total;
}

static uint32_t parse_value(const char *key, char *text) {
    if (is(key, "address"))
        return parse_address(text);
    if (is(key, "interval") || is(key, "timeout"))
        return parse_millis(text);
    if (is(key, "channels") || is(key, "limits"))
        return parse_total(text);
    if (is(key, "dhcp") || is(key, "averaging"))
        return strcasecmp(text, "on") == 0;
    if (is(key, "port") || is(key, "offset"))
        return strtol(text, NULL, 10);
    const char *at = strchr(text, '@');
    return at ? (size_t)(at - text) : strlen(text);
}

static void store(Settings *settings, const char *name, uint32_t value) {
    uint32_t hash = 0;
    for (; *name; name++)
        hash = hash * 31 + *name;
    settings->checksum = settings->checksum * 31 + hash + value;
}

static void parse_line(Settings *settings, char *line) {
    char *comment = strchr(line, '#');
    if (comment)
        *comment = 0;
    line = trim(line);
    if (!*line)
        return;
    if (*line == '[') {
        char *last = line + strlen(line) - 1;
        if (*last == ']') {
            *last = 0;
            stpcpy(settings->section, line + 1);
            return;
        }
    }
    char *sign = strchr(line, '=');
    if (!sign) {
        settings->errors++;
        return;
    }
    *sign = 0;
    char *key = trim(line), name[64];
    for (char *at = key; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    char *end = stpcpy(name, settings->section);
    *end++ = '.';
    stpcpy(end, key);
    store(settings, name, parse_value(key, trim(sign + 1)));
}

KERNEL static int run(int files) {
    uint32_t noise = 15;
    Settings settings = {0};
    for (int file = 0; file < files; file++) {
        char text[640], *end = text;
        for (int i = 0; i < 20; i++) {
            end = stpcpy(end, lines[noise_below(&noise, sizeof lines / sizeof *lines)]);
            *end++ = '\n';
        }
        *end = 0;
        for (char *line = text; (end = strchr(line, '\n')); line = end + 1) {
            *end = 0;
            parse_line(&settings, line);
        }
    }
    return (int)(settings.checksum + settings.errors);
}

int main(void) {
    twin_measure("Settings", run, 100);
}
