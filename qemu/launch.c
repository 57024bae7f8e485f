#include "qemu/launch.h"
#include "hal/link.h"
#include "linker/support/files.h"
#include "qemu/emulated.h"
#include <glib.h>

char *emulator_escape(const char *text) {
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, ",", ",,", 0);
    return g_string_free(escaped, FALSE);
}

static void load_raw(Strings *arguments, const char *path, uint32_t address) {
    STRINGS_ADD(arguments, "-device",
                string_format("loader,file=%s,addr=0x%x,force-raw=on", emulator_escape(path), address));
}

void launch_connect_uart(Strings *uarts, unsigned number, const char *id) {
    while (uarts->count < number)
        strings_add(uarts, "null");
    uarts->items[number - 1] = string_format("chardev:%s", id);
}

/* A network's peers keep real time, so a board that skipped its waits would give up on them at once. */
static bool skips_idle_time(const EmulatorOptions *options) {
    return options->count && options->lan == NULL;
}

static const LanPort *port_if(const EmulatorOptions *options, unsigned kind) {
    return options->lan != NULL && lan_port(options->lan)->kind == kind ? lan_port(options->lan) : NULL;
}

/* QEMU gives the UARTs their ports in order, from the console on. */
static void add_wires(Strings *arguments, const EmulatorOptions *options) {
    const char *wire = string_format("socket,id=" LAUNCH_WIRE_ID ",fd=%d", LAUNCH_WIRE_FD);
    STRINGS_ADD(arguments, "-nic", port_if(options, LAN_CONTROLLER) != NULL ? wire : "none");
    STRINGS_ADD(arguments, "-chardev", "stdio,id=console,signal=off", "-serial", "chardev:console");
    Strings uarts = {0};
    strings_extend(&uarts, &options->uarts);
    const LanPort *slip = port_if(options, LAN_UART);
    if (slip != NULL) {
        STRINGS_ADD(arguments, "-chardev", wire);
        launch_connect_uart(&uarts, slip->uart, LAUNCH_WIRE_ID);
    }
    for (size_t i = 0; i < uarts.count; i++)
        STRINGS_ADD(arguments, "-serial", uarts.items[i]);
}

static void add_qemu(Strings *arguments, const EmulatorOptions *options, const char *image) {
    const Board *board = options->board;
    STRINGS_ADD(arguments, "qemu-system-arm", "-M", emulator_escape(board_text(board, "QEMU_MACHINE")));
    emulated_size_memory(arguments, board);
    STRINGS_ADD(arguments, "-accel", "tcg", "-nodefaults", "-no-user-config");
    STRINGS_ADD(arguments, "-display", "none");
    add_wires(arguments, options);
    STRINGS_ADD(arguments, "-semihosting-config", ("enable=on,target=native,arg=" LINK_NAME));
    if (string_ends_with(image, ".bin")) {
        load_raw(arguments, image, board->flash_start);
    } else {
        STRINGS_ADD(arguments, "-device", string_format("loader,file=%s", emulator_escape(image)));
    }
    if (options->archive != NULL) {
        load_raw(arguments, options->archive, board->application_start);
    }
    if (options->count) {
        STRINGS_ADD(arguments, "-icount",
                    skips_idle_time(options) ? "shift=0,sleep=off" : "shift=0,sleep=on");
    }
    if (options->control) {
        STRINGS_ADD(arguments, "-chardev", string_format("socket,id=qmp,fd=%d", LAUNCH_QMP_FD));
        STRINGS_ADD(arguments, "-mon", "chardev=qmp,mode=control");
        STRINGS_ADD(arguments, "-chardev", string_format("socket,id=pins,fd=%d", LAUNCH_QTEST_FD));
        STRINGS_ADD(arguments, "-object", "qtest,id=qtest,chardev=pins,log=none");
    }
}

static void add_rp2040js(Strings *arguments, const EmulatorOptions *options, const char *image) {
    const Board *board = options->board;
    STRINGS_ADD(arguments, "node", file_installed("rp2040js/run.js"));
    STRINGS_ADD(arguments, "--link=" LINK_NAME, string_format("--image=%s", image));
    STRINGS_ADD(arguments, string_format("--inherit=%d", CHANNEL_QUESTIONS_DESCRIPTOR),
                string_format("--inherit=%d", CHANNEL_ANSWERS_DESCRIPTOR));
    if (options->archive != NULL) {
        STRINGS_ADD(arguments, string_format("--archive=%s", options->archive),
                    string_format("--archive-address=0x%x", board->application_start));
    }
    if (options->count) {
        STRINGS_ADD(arguments, "--count");
    }
    if (options->count && !skips_idle_time(options)) {
        STRINGS_ADD(arguments, "--real-idle");
    }
    if (port_if(options, LAN_UART) != NULL) {
        STRINGS_ADD(arguments, string_format("--slip=%d", LAUNCH_WIRE_FD));
    }
    if (options->control) {
        STRINGS_ADD(arguments, string_format("--control=%d", LAUNCH_QTEST_FD));
    }
    const LanPort *w5500 = port_if(options, LAN_W5500);
    if (w5500 != NULL) {
        STRINGS_ADD(arguments, string_format("--ethernet=%d,%s", LAUNCH_WIRE_FD, w5500->pins));
    }
}

/* A path that neither execvp searches for nor getopt takes for an option. */
static const char *explicit_path(const char *path) {
    return path[0] == '/' ? path : string_format("./%s", path);
}

static void add_host(Strings *arguments, const EmulatorOptions *options, const char *image) {
    STRINGS_ADD(arguments, explicit_path(image), "--link");
    if (options->archive != NULL) {
        STRINGS_ADD(arguments, explicit_path(options->archive));
    }
}

const char *launch_command(const EmulatorOptions *options, LaunchCommand *command) {
    const Board *board = options->board;
    const char *image = options->image;
    if (!file_exists(image)) {
        return string_format("the image %s does not exist", image);
    }
    const char *misfit = emulated_misfit(board);
    if (misfit != NULL) {
        return misfit;
    }
    *command = (LaunchCommand){0};
    switch (board->emulator) {
    case BOARD_QEMU:
        if (string_ends_with(image, ".uf2")) {
            return string_format("%s runs .elf, .bin and .hex images, but not .uf2", board->name);
        }
        command->packages = "qemu-system-arm";
        add_qemu(&command->arguments, options, image);
        break;
    case BOARD_RP2040JS:
        command->packages = "nodejs npm";
        add_rp2040js(&command->arguments, options, image);
        break;
    case BOARD_HOST:
        if (options->count || options->control) {
            return string_format("%s cannot count instructions or attach devices; choose an emulated board",
                                 board->name);
        }
        add_host(&command->arguments, options, image);
        break;
    case BOARD_NO_EMULATOR:
        return string_format("%s has no emulator; `barebean flash` programs the real board", board->name);
    }
    if (options->extra_arguments != NULL) {
        strings_add_each(&command->arguments, options->extra_arguments);
    }
    return NULL;
}
