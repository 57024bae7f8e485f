#include "cli/options.h"

#include "cli/profile.h"
#include "linker/support/report.h"
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SMALLEST_STACK = 1024 };

#define FILES_ADVICE "; only a whole image carries files, and 'barebean files' puts them on a running board"

typedef struct Option Option;

/* `value` is NULL for an option that has none. */
typedef void Setter(Options *options, const Option *option, const char *value);

typedef enum {
    BARE,
    SEPARATE, /* --name VALUE or --name=VALUE */
    JOINED,   /* -nameVALUE */
    OPTIONAL, /* --name or --name=VALUE */
} Form;

struct Option {
    const char *name;
    Form form;
    OptionGroup group;
    Setter *set;
    size_t target;           /* The offset of a field, or a launch flag. */
    const char *placeholder; /* As --help writes it after the name. */
    const char *help;        /* NULL for another spelling of an option above. */
};

static void *field_of(Options *options, const Option *option) {
    return (char *)options + option->target;
}

static void set_true(Options *options, const Option *option, const char *value) {
    (void)value;
    *(bool *)field_of(options, option) = true;
}

static void set_string(Options *options, const Option *option, const char *value) {
    *(const char **)field_of(options, option) = value;
}

static void add_string(Options *options, const Option *option, const char *value) {
    strings_add(field_of(options, option), value);
}

static void add_aot(Options *options, const Option *option, const char *value) {
    if (value == NULL)
        options->aot.estimates = true;
    else if (*value == '\0')
        report_usage("%s= needs a pattern, such as app.Filter or '**'", option->name);
    else
        strings_add(&options->aot.patterns, value);
}

static void add_aot_profile(Options *options, const Option *option, const char *value) {
    add_string(options, option, value);
    profile_read(value, &options->aot.stacks);
}

static void add_list(Options *options, const Option *option, const char *value) {
    char *rest = string_format("%s", value);
    for (char *item; (item = strsep(&rest, ",")) != NULL;) {
        if (*string_trimmed(item) == '\0')
            report_usage("%s needs names separated by commas, not '%s'", option->name, value);
        strings_add(field_of(options, option), string_trimmed(item));
    }
}

static void add_keep(Options *options, const Option *option, const char *value) {
    (void)option;
    size_t root = *value == '/' ? 1 : string_starts_with(value, "./") ? 2 : 0;
    strings_add(strchr(value, '/') != NULL ? &options->keep_resources : &options->keep, value + root);
}

static void set_flag(Options *options, const Option *option, const char *value) {
    (void)value;
    if ((option->target & (LAUNCH_INTERPRET_ONLY | LAUNCH_COMPILE_ALL)) != 0)
        options->launch.flags &= ~(uint32_t)(LAUNCH_INTERPRET_ONLY | LAUNCH_COMPILE_ALL);
    options->launch.flags |= (uint32_t)option->target;
}

static void set_profile(Options *options, const Option *option, const char *value) {
    if (value != NULL && *value == '\0')
        report_usage("%s= needs the name of a file", option->name);
    options->profile = value != NULL ? value : "profile.folded";
    options->launch.flags |= LAUNCH_PROFILE;
    options->count = options->shapes_program = true;
}

static void clear_flag(Options *options, const Option *option, const char *value) {
    (void)value;
    options->launch.flags &= ~(uint32_t)option->target;
}

static void set_size(Options *options, const Option *option, const char *value) {
    static const char units[] = "kmg";
    size_t digits = strspn(value, "0123456789");
    const char *unit = value[digits] != '\0' ? strchr(units, tolower((unsigned char)value[digits])) : NULL;
    double size = ldexp((double)strtoull(value, NULL, 10), unit != NULL ? 10 * (int)(unit - units + 1) : 0);
    if (digits == 0 || value[digits + (unit != NULL)] != '\0' || size == 0)
        report_usage("%s needs a number above 0, such as 9600 or 48k, not '%s'", option->name, value);
    *(uint32_t *)field_of(options, option) = size < INT32_MAX ? (uint32_t)size : INT32_MAX;
}

static void set_stack_size(Options *options, const Option *option, const char *value) {
    set_size(options, option, value);
    if (options->launch.stack_limit < SMALLEST_STACK)
        report_usage("%s%s leaves no room to report an overflow; give at least %d bytes", option->name, value,
                     SMALLEST_STACK);
}

static void set_method_area_size(Options *options, const Option *option, const char *value) {
    set_size(options, option, value);
    uint32_t size = options->launch.method_area_size;
    size = size < LARGEST_METHOD_AREA ? size : LARGEST_METHOD_AREA;
    options->launch.method_area_size = (size + METHOD_AREA_UNIT - 1) / METHOD_AREA_UNIT * METHOD_AREA_UNIT;
}

static void ignore(Options *options, const Option *option, const char *value) {
    (void)options, (void)option, (void)value;
}

static void refuse_scope(Options *options, const Option *option, const char *value) {
    (void)options;
    report_usage("%s%s: assertions are on or off for the whole application; use -ea or -da alone",
                 option->name, value);
}

static void set_seconds(Options *options, const Option *option, const char *value) {
    char *end = NULL;
    double seconds = strtod(value, &end);
    if (*end != '\0' || !isfinite(seconds) || seconds <= 0)
        report_usage("%s needs a number of seconds above 0, such as 30 or 0.5, not '%s'", option->name,
                     value);
    *(double *)field_of(options, option) = seconds;
}

static void add_property(Options *options, const Option *option, const char *value) {
    int key_length = (int)strcspn(value, "=");
    if (key_length == 0)
        report_usage("%s needs a key, as in -Dkey=value", option->name);
    /* To pass over these in silence would run a program without the confinement that was asked for. */
    const char *key = string_format("%.*s", key_length, value);
    bool is_switch =
        strcmp(value + key_length, "=allow") == 0 || strcmp(value + key_length, "=disallow") == 0;
    if (strcmp(key, "java.security.policy") == 0 || (strcmp(key, "java.security.manager") == 0 && !is_switch))
        report_usage("-D%s is not supported; call Policy.setPolicy and System.setSecurityManager in main",
                     key);
    STRINGS_ADD(&options->launch.properties, key, value + key_length + (value[key_length] == '='));
}

#define AT(field) offsetof(Options, field)

static const Option table[] = {
    {"--board", SEPARATE, TAKES_BOARD, set_string, AT(board), " NAME",
     "a board that 'barebean boards' lists, or the folder of your own"},
    {"-o", SEPARATE, TAKES_OUTPUT, set_string, AT(output), " FILE",
     "the image to write: .elf, .bin, .hex, .uf2, or .bba for the archive"},
    {"--output", SEPARATE, TAKES_OUTPUT, set_string, AT(output), NULL, NULL},
    {"--why", SEPARATE, TAKES_WHY, set_string, AT(why), " NAME",
     "show the chain that kept a class or method"},
    {"--method", SEPARATE, TAKES_METHOD, add_string, AT(methods), " PATTERN",
     "show these methods (a.B#get*) in place of the application's"},
    {"--dry-run", BARE, TAKES_DRY_RUN, set_true, AT(dry_run), "", "print the OpenOCD command, and stop"},
    {"--port", SEPARATE, TAKES_PORT, set_string, AT(port), " DEVICE",
     "the serial port, such as /dev/ttyACM0"},
    {"--baud", SEPARATE, TAKES_PORT, set_size, AT(baud), " RATE", "its speed (default 115200)"},
    {"--monitor", BARE, TAKES_MONITOR, set_true, AT(monitor), "", "be the board's console afterwards"},
    {"--recursive", BARE, TAKES_PATHS, set_true, AT(recursive), "", "remove a folder with all that it holds"},
    {"--key", SEPARATE, TAKES_KEY, set_string, AT(key), " KEY", "sign with this private Ed25519 key"},
    {"--trust", SEPARATE, TAKES_FIRMWARE, set_string, AT(trust), " KEY",
     "have the firmware run only what is signed with this key"},
    {"--tailor", BARE, TAKES_FIRMWARE, set_true, AT(tailor), "",
     "link the firmware for this application, to leave it more flash"},
    {"--files", SEPARATE, TAKES_FILES, set_string, AT(files), " DIR",
     "start the board's volume with this folder's contents"},
    {"--volume", SEPARATE, TAKES_EMULATION, set_string, AT(volume), " FILE.img",
     "keep the volume in this FAT image, which is made if missing"},
    {"--erase-volume", BARE, TAKES_ERASE, set_true, AT(erase_volume), "",
     "give up the files that the board has"},
    {"--watch", BARE, TAKES_EMULATION, set_true, AT(watch), "",
     "build and run the program again each time it is saved"},
    {"--timeout", SEPARATE, TAKES_TIMEOUT, set_seconds, AT(timeout_seconds), " SECONDS",
     "stop after this much wall time, with status 124"},
    {"--count", BARE, TAKES_EMULATION, set_true, AT(count), "",
     "make one nanosecond of System.nanoTime one instruction"},
    {"--profile", OPTIONAL, TAKES_EMULATION, set_profile, 0, "[=FILE]",
     "print the hottest methods, and write folded stacks"},
    {"--scenario", SEPARATE, TAKES_EMULATION, set_string, AT(scenario), " FILE",
     "drive the board from a script, and check what it does"},
    {"--trace-pins", SEPARATE, TAKES_EMULATION, set_string, AT(trace_pins), " FILE.vcd",
     "record the pins' waveforms"},
    {"--net", BARE, TAKES_EMULATION, set_true, AT(network.is_wanted), "",
     "give the board a network; 10.0.2.2 is this machine's 127.0.0.1"},
    {"--forward", SEPARATE, TAKES_EMULATION, add_string, AT(network.forwards), " FROM:TO",
     "lead a port of 127.0.0.1 to the board's, as in 8080:80 or 5000:7/udp"},
    {"--net-socket", SEPARATE, TAKES_EMULATION, set_string, AT(network.socket), " PATH",
     "connect the board's wire to this Unix socket, in place of --net"},
    {"--pcap", SEPARATE, TAKES_EMULATION, set_string, AT(network.capture), " FILE",
     "record the network's frames, for Wireshark or tcpdump"},
    {"--sealed", BARE, TAKES_PROGRAM, set_true, AT(sealed), "",
     "link ahead of time, with only what the program can reach"},
    {"--linked", BARE, TAKES_PROGRAM, set_true, AT(linked), "",
     "link ahead of time for open firmware, to run in place from flash"},
    {"--keep", SEPARATE, TAKES_PROGRAM, add_keep, 0, " PATTERN",
     "keep classes (a.b.*) or resources (/a/*.txt) that nothing names"},
    {"--locales", SEPARATE, TAKES_PROGRAM, add_list, AT(locales), " LIST",
     "add locales that the code does not name, as in de-DE,fr"},
    {"--zones", SEPARATE, TAKES_PROGRAM, add_list, AT(zones), " LIST",
     "add time zones that the code does not name, as in Europe/Berlin"},
    {"--ca", SEPARATE, TAKES_PROGRAM, add_string, AT(authorities), " FILE",
     "have TLS trust the authorities in this file of PEM or DER"},
    {"--native", SEPARATE, TAKES_PROGRAM, add_string, AT(natives), " FILE.c",
     "bind native methods to this C file; sealed unless --linked"},
    {"--aot", OPTIONAL, TAKES_PROGRAM, add_aot, 0, "[=PATTERN]",
     "compile what may be hot, or what matches; sealed unless --linked"},
    {"--aot-profile", SEPARATE, TAKES_PROGRAM, add_aot_profile, AT(aot_profiles), " FILE",
     "compile only what was hot when --profile wrote this file"},
    {"-cp", SEPARATE, TAKES_PROGRAM, set_string, AT(class_path), " PATH",
     "folders, JARs and folder/*, separated by colons"},
    {"-classpath", SEPARATE, TAKES_PROGRAM, set_string, AT(class_path), NULL, NULL},
    {"--class-path", SEPARATE, TAKES_PROGRAM, set_string, AT(class_path), NULL, NULL},
    {"-jar", SEPARATE, TAKES_PROGRAM, set_string, AT(jar), " FILE", "the program is this JAR's Main-Class"},
    {"-D", JOINED, TAKES_PROGRAM, add_property, 0, "KEY=VALUE", "set a system property"},
    {"-ea", BARE, TAKES_PROGRAM, set_flag, LAUNCH_ASSERTIONS, "", "enable assertions"},
    {"-enableassertions", BARE, TAKES_PROGRAM, set_flag, LAUNCH_ASSERTIONS, NULL, NULL},
    {"-da", BARE, TAKES_PROGRAM, clear_flag, LAUNCH_ASSERTIONS, "", "disable assertions (the default)"},
    {"-disableassertions", BARE, TAKES_PROGRAM, clear_flag, LAUNCH_ASSERTIONS, NULL, NULL},
    {"-ea:", JOINED, TAKES_PROGRAM, refuse_scope, 0, NULL, NULL},
    {"-da:", JOINED, TAKES_PROGRAM, refuse_scope, 0, NULL, NULL},
    {"-Xms", JOINED, TAKES_PROGRAM, ignore, 0, "SIZE", "has no effect: the heap never grows"},
    {"-Xmx", JOINED, TAKES_PROGRAM, set_size, AT(launch.heap_limit), "SIZE", "limit the heap, as in -Xmx48k"},
    {"-Xss", JOINED, TAKES_PROGRAM, set_stack_size, AT(launch.stack_limit), "SIZE",
     "limit each thread's stack"},
    {"-XX:MaxMetaspaceSize=", JOINED, TAKES_PROGRAM, set_method_area_size, AT(launch.method_area_size), "N",
     "size the method area, as in 32k; the heap gets the rest"},
    {"-Xint", BARE, TAKES_PROGRAM, set_flag, LAUNCH_INTERPRET_ONLY, "", "only interpret"},
    {"-Xcomp", BARE, TAKES_PROGRAM, set_flag, LAUNCH_COMPILE_ALL, "",
     "compile each method at its first call"},
    {"-Xverify:none", BARE, TAKES_PROGRAM, set_flag, LAUNCH_NO_VERIFY, "", "do not verify the class path"},
    {"-noverify", BARE, TAKES_PROGRAM, set_flag, LAUNCH_NO_VERIFY, NULL, NULL},
    {"-verbose:class", BARE, TAKES_PROGRAM, set_flag, LAUNCH_VERBOSE_CLASS, "",
     "log each class that is loaded"},
    {"-verbose", BARE, TAKES_PROGRAM, set_flag, LAUNCH_VERBOSE_CLASS, NULL, NULL},
    {"-verbose:gc", BARE, TAKES_PROGRAM, set_flag, LAUNCH_VERBOSE_GC, "", "log each collection"},
    {"-XX:+CollectAlways", BARE, TAKES_PROGRAM, set_flag, LAUNCH_COLLECT_ALWAYS, "",
     "collect at every allocation, to test natives"},
};

static const Option *const table_end = table + sizeof table / sizeof *table;

/* Sets `value` to the part of the argument that follows the option's name, if there is one. */
static const Option *find_option(const char *argument, const char **value) {
    for (const Option *option = table; option < table_end; option++) {
        if (!string_starts_with(argument, option->name))
            continue;
        const char *rest = argument + strlen(option->name);
        *value = option->form == JOINED ? rest : option->form != BARE && *rest == '=' ? rest + 1 : NULL;
        if (*value != NULL || *rest == '\0')
            return option;
    }
    return NULL;
}

/* Returns how many arguments the option took. */
static size_t take_option(Options *options, const char *command, unsigned groups, char *const *arguments) {
    if (strcmp(arguments[0], "--help") == 0 || strcmp(arguments[0], "-h") == 0) {
        options->help = true;
        return 1;
    }
    const char *value = NULL;
    const Option *option = find_option(arguments[0], &value);
    if (option == NULL)
        report_usage("unknown option %s", arguments[0]);
    if ((option->group & groups) == 0)
        report_usage("'%s' does not take %s%s", command, option->name,
                     option->group == TAKES_FILES ? FILES_ADVICE : "");
    bool takes_next = option->form == SEPARATE && value == NULL;
    if (takes_next && arguments[1] == NULL)
        report_usage("%s needs a value", option->name);
    options->shapes_program |= option->group == TAKES_PROGRAM && strcmp(option->name, "--sealed") != 0 &&
                               strcmp(option->name, "--linked") != 0;
    option->set(options, option, takes_next ? arguments[1] : value);
    return 1 + takes_next;
}

static bool has_program(const Options *options) {
    return options->sources.count != 0 || options->jar != NULL || options->main_class != NULL ||
           options->image != NULL;
}

bool options_is_image(const char *path) {
    static const char *const extensions[] = {".elf", ".bin", ".hex", ".uf2", ".bba"};
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (string_ends_with(path, extensions[i]))
            return true;
    return false;
}

/* Returns how many arguments name the program. */
static size_t take_program(Options *options, char *const *arguments) {
    while (arguments[options->sources.count] != NULL &&
           string_ends_with(arguments[options->sources.count], ".java"))
        strings_add(&options->sources, arguments[options->sources.count]);
    if (options->sources.count != 0)
        return options->sources.count;
    if (string_ends_with(arguments[0], ".jar") || string_ends_with(arguments[0], ".JAR"))
        options->jar = arguments[0];
    else if (options_is_image(arguments[0]))
        options->image = arguments[0];
    else
        options->main_class = arguments[0];
    return 1;
}

static void settle_network(LanOptions *network) {
    if (network->socket != NULL && network->forwards.count != 0)
        report_usage("--forward needs the network of --net, which --net-socket replaces; give one of them");
    network->is_wanted |= network->socket != NULL || network->forwards.count != 0;
    if (network->capture != NULL && !network->is_wanted)
        report_usage("--pcap records a network, and there is none; add --net");
}

Options options_parse(const char *command, unsigned groups, char *const *arguments) {
    Options options = {.emulates = (groups & TAKES_EMULATION) != 0};
    bool options_ended = false;
    while (*arguments != NULL) {
        /* As with `java`, all that follows a program that is to run now is its own. */
        options_ended = options_ended || (options.emulates && has_program(&options));
        if (!options_ended && strcmp(*arguments, "--") == 0) {
            options_ended = true;
            arguments++;
        } else if (!options_ended && **arguments == '-') {
            arguments += take_option(&options, command, groups, arguments);
        } else if (has_program(&options)) {
            strings_add(&options.launch.arguments, *arguments++);
        } else if ((groups & TAKES_PROGRAM) != 0) {
            arguments += take_program(&options, arguments);
        } else if ((groups & TAKES_PATHS) != 0) {
            strings_add(&options.operands, *arguments++);
        } else if ((groups & TAKES_NAME) != 0 && options.name == NULL) {
            options.name = *arguments++;
        } else {
            report_usage("'%s' does not take the argument '%s'", command, *arguments);
        }
    }
    if ((groups & TAKES_PROGRAM) != 0 && !has_program(&options) && !options.help)
        report_usage("'%s' needs a program: a main class, Java source files or a JAR", command);
    if (options.image != NULL && (options.shapes_program || options.launch.arguments.count != 0))
        report_usage("%s is a built image: its arguments and Java options were fixed when it was built",
                     options.image);
    if (options.linked && options.sealed)
        report_usage("--linked is for open firmware, and --sealed replaces that; give one of them");
    if (options.linked && options.image != NULL && !string_ends_with(options.image, ".bba"))
        report_usage("%s is a built image; --linked needs a program or a .bba archive", options.image);
    options.sealed |= !options.linked && (options.natives.count != 0 || aot_is_requested(&options.aot));
    if ((options.key != NULL || options.trust != NULL) && options.image != NULL &&
        !string_ends_with(options.image, ".bba"))
        report_usage("%s is a built image; --key and --trust need a program or a .bba archive",
                     options.image);
    if (options.tailor && (options.watch || options.image != NULL ||
                           (options.output != NULL && string_ends_with(options.output, ".bba"))))
        report_usage(
            "--tailor makes firmware that takes no uploads, so it excludes --watch, .bba and built images");
    if (options.files != NULL && options.output != NULL && string_ends_with(options.output, ".bba"))
        report_usage("a .bba does not take --files" FILES_ADVICE);
    if (options.files != NULL && !options.emulates && options.image != NULL &&
        !string_ends_with(options.image, ".bba"))
        report_usage("%s is a built image; give --files when it is built", options.image);
    settle_network(&options.network);
    return options;
}

Strings options_files(const Options *options) {
    const char *const given[][2] = {
        {"--key", options->key},         {"--trust", options->trust},
        {"-o", options->output},         {"--scenario", options->scenario},
        {"--profile", options->profile}, {"--trace-pins", options->trace_pins},
        {"--volume", options->volume},   {"--pcap", options->network.capture},
    };
    Strings files = {0};
    for (size_t i = 0; i < sizeof given / sizeof *given; i++)
        if (given[i][1] != NULL)
            STRINGS_ADD(&files, given[i][0], given[i][1]);
    for (size_t i = 0; i < options->natives.count; i++)
        STRINGS_ADD(&files, "--native", options->natives.items[i]);
    for (size_t i = 0; i < options->aot_profiles.count; i++)
        STRINGS_ADD(&files, "--aot-profile", options->aot_profiles.items[i]);
    return files;
}

void options_describe(unsigned groups) {
    for (const Option *option = table; option < table_end; option++)
        if ((option->group & groups) != 0 && option->help != NULL)
            printf("  %-23s%s\n", string_format("%s%s", option->name, option->placeholder), option->help);
}
