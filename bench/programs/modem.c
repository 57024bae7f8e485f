/* The twin of Modem.java. It parses in place, as C does, and so allocates nothing. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char *const reports[] = {"+CSQ: 23,99*76",
                                      "+CREG: 2,1,4660,22136,7*0D",
                                      "+GPS: 123519,4807038,N,1131000,E,8,545*56",
                                      "+SMS: 17,pump-station-4,valve open*5B",
                                      "+CBC: 0,87,4012*60",
                                      "+CSQ: 7,3*00",
                                      "RING"};

typedef struct {
    char reply[80];
    size_t length;
    uint32_t total;
} Modem;

static void append(Modem *modem, const char *text, size_t length) {
    memcpy(modem->reply + modem->length, text, length);
    modem->length += length;
}

static void append_number(Modem *modem, uint32_t number) {
    char digits[10], *end = digits + sizeof digits, *first = end;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    append(modem, first, end - first);
}

static bool is_intact(const char *line, const char *star) {
    int sum = 0;
    for (const char *at = line + 1; at < star; at++)
        sum ^= *at;
    return sum == strtol(star + 1, NULL, 16);
}

static bool is_named(const char *name, size_t length, const char *wanted) {
    return length == strlen(wanted) && memcmp(name, wanted, length) == 0;
}

static void handle(Modem *modem, const char *line) {
    modem->length = 0;
    const char *colon = strchr(line, ':'), *star = strrchr(line, '*');
    if (line[0] != '+' || !colon || !star || star < colon || !is_intact(line, star)) {
        append(modem, "ERROR ", 6);
        append_number(modem, strlen(line));
        return;
    }
    const char *name = line + 1;
    size_t length = colon - name;
    int weight = is_named(name, length, "GPS") ? 3 : is_named(name, length, "CSQ") ? 2 : 1;
    append(modem, "OK ", 3);
    append(modem, name, length);
    for (const char *field = colon + 2; field < star;) {
        const char *comma = strchr(field, ','), *end = comma ? comma : star;
        if (isdigit((unsigned char)*field)) {
            modem->total += weight * strtol(field, NULL, 10);
        } else {
            modem->reply[modem->length++] = ' ';
            for (; field < end; field++)
                modem->reply[modem->length++] = (char)toupper((unsigned char)*field);
        }
        field = end + 1;
    }
    modem->reply[modem->length++] = '=';
    append_number(modem, modem->total & 0xFFFF);
}

KERNEL static int run(int lines) {
    uint32_t noise = 4, checksum = 0;
    Modem modem = {0};
    for (int i = 0; i < lines; i++) {
        handle(&modem, reports[noise_below(&noise, sizeof reports / sizeof *reports)]);
        uint32_t hash = 0;
        for (size_t at = 0; at < modem.length; at++)
            hash = hash * 31 + modem.reply[at];
        checksum = checksum * 31 + hash;
    }
    return (int)checksum;
}

int main(void) {
    twin_measure("Modem", run, 1500);
}
