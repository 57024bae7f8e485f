#include "linker/sealed/link_map.h"

#include "linker/support/files.h"
#include <stdlib.h>

enum { MAX_MAP_SIZE = 1 << 28, MAX_WORDS = 4 };

void tally_add(Tally *tally, const char *name, uint32_t flash, uint32_t ram) {
    if (flash == 0 && ram == 0) {
        return;
    }
    Share *share = map_record(&tally->by_name, text_of_string(name), sizeof *share, &tally->shares);
    *share = (Share){name, share->flash + flash, share->ram + ram};
}

static int compare_shares(const void *left, const void *right) {
    const Share *first = *(Share *const *)left;
    const Share *second = *(Share *const *)right;
    return first->flash != second->flash ? (first->flash < second->flash ? 1 : -1)
                                         : strcmp(first->name, second->name);
}

void tally_sort(Tally *tally) {
    list_sort(&tally->shares, compare_shares);
}

/* The part of the image that an input file belongs to. An archive's member is given as "archive(member)". */
static const char *part_of(const char *file) {
    static const char *const parts[][2] = {
        {"/module.o", PART_OF_CLASSES},
        {"/fused.o", "VM: interpreter"},
        {"vm/runtime/interpret/", "VM: interpreter"},
        {"vm/runtime/memory/", "VM: heap and collector"},
        {"vm/runtime/collector/", "VM: heap and collector"},
        {"vm/runtime/thread/", "VM: threads and traces"},
        {"vm/runtime/stand_ins/one_thread", "VM: threads and traces"},
        {"vm/runtime/natives/", "VM: natives"},
        {"thunks.o", "VM: natives"},
        {"vm/model/archive/", "VM: archive reader"},
        {"vm/", "VM: core"},
        {"hal/", "board drivers"},
        {"/boot.o", "start-up and faults"},
        {"/libgcc.a(", "compiler support"},
        {"sealed.a(", "compiler support"},
        {".a(", "C library"},
        {"/native", "--native code"},
    };
    /* Only what follows the folder counts, since the folder may have any name. */
    const char *member = string_ends_with(file, ")") ? strrchr(file, '(') : file + strlen(file);
    while (member > file && *member != '/') {
        member--;
    }
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strstr(member, parts[i][0]) != NULL) {
            return parts[i][1];
        }
    }
    return "C library";
}

typedef struct {
    LinkMap map;
    uint32_t flash_start;
    uint32_t ram_start;
    const char *output;  /* The output section being read. */
    uint32_t end;        /* Of its input sections so far. */
    const char *wrapped; /* An input section whose name filled the last line. */
} Reader;

static uint32_t number(const char *word) {
    return (uint32_t)strtoull(word, NULL, 16);
}

static bool is_number(const char *word) {
    return string_starts_with(word, "0x");
}

static bool is_one_of(const char *name, const char *names) {
    return strstr(names, string_format(" %s ", name)) != NULL;
}

static void add_input(Reader *reader, const char *part, uint32_t size) {
    bool in_flash = is_one_of(reader->output, " .vectors .text .rodata .data .tdata .archive ");
    bool in_ram = is_one_of(reader->output, " .data .tdata .tbss .bss .noinit .stack .method_area ");
    if (strcmp(reader->output, ".archive") == 0) {
        part = "resources and launch settings";
    } else if (is_one_of(reader->output, " .stack .method_area ")) {
        part = strcmp(reader->output, ".stack") == 0 ? "C stack" : "method area";
    }
    tally_add(&reader->map.parts, part, in_flash ? size : 0, in_ram ? size : 0);
}

/* Splits off up to `count` words, of which the last takes the rest of the line. */
static void split(char *line, const char **words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        line += strspn(line, " ");
        words[i] = line;
        line += strcspn(line, i + 1 < count ? " " : "");
        if (*line != '\0') {
            *line++ = '\0';
        }
    }
}

static void read_line(Reader *reader, char *line) {
    SealedUsage *usage = &reader->map.usage;
    bool continues = reader->wrapped != NULL;
    bool indented = line[0] == ' ';
    const char *words[MAX_WORDS] = {reader->wrapped};
    split(line, words + continues, MAX_WORDS - continues);
    reader->wrapped = NULL;
    if (strcmp(words[0], "FLASH") == 0) {
        reader->flash_start = number(words[1]);
        usage->flash_size = number(words[2]);
    } else if (strcmp(words[0], "RAM") == 0) {
        reader->ram_start = number(words[1]);
        usage->ram_size = number(words[2]);
    } else if (!indented) {
        reader->output = words[0][0] == '\0' ? reader->output : words[0];
        reader->end = words[0][0] == '\0' ? reader->end : 0;
    } else if (strcmp(words[1], "link_archive_end") == 0) {
        usage->flash_used = number(words[0]) - reader->flash_start;
    } else if (strcmp(words[1], "link_heap_start") == 0) {
        usage->ram_used = number(words[0]) - reader->ram_start;
    } else if (words[0][0] == '.' && words[1][0] == '\0') {
        reader->wrapped = words[0];
    } else if (is_number(words[1]) && is_number(words[2])) {
        /* A section whose strings were merged into an earlier one's is listed with its old size. */
        uint32_t start = number(words[1]) > reader->end ? number(words[1]) : reader->end;
        uint32_t end = number(words[1]) + number(words[2]);
        reader->end = end > start ? end : start;
        add_input(reader, strcmp(words[0], "*fill*") == 0 ? "padding" : part_of(words[3]),
                  reader->end - start);
    }
}

LinkMap link_map_read(const char *path) {
    Reader reader = {.output = "none"};
    char *rest = string_of_text(file_read(path, MAX_MAP_SIZE));
    for (char *line; (line = strsep(&rest, "\n")) != NULL;) {
        read_line(&reader, line);
    }
    if (reader.map.usage.flash_size == 0) {
        reader.map.usage = (SealedUsage){0};
        LIST_EACH(const Share, share, &reader.map.parts.shares) {
            reader.map.usage.flash_used += share->flash;
            reader.map.usage.ram_used += share->ram;
        }
    }
    tally_sort(&reader.map.parts);
    return reader.map;
}
