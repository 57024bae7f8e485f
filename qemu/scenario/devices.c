#include "qemu/scenario/devices.h"

#include "linker/support/files.h"
#include "qemu/launch.h"
#include "qemu/scenario/memories.h"
#include <inttypes.h>

/* The value of a -drive option, short of its interface. */
static const char *drive_of(const Device *device) {
    /* Naming the driver keeps QEMU from taking a name with a colon for a protocol. */
    return string_format("format=raw,file.driver=file,file.filename=%s", emulator_escape(device->file));
}

static void connect_i2c(const Plan *plan, const Device *device, Strings *arguments) {
    if (plan->board->emulator == BOARD_RP2040JS) {
        strings_add(arguments, string_format("--i2c=%s,%s,%u,%s", device->id, device->kind->name,
                                             device->address, device->size != 0 ? device->file : ""));
        return;
    }
    const char *memory = "";
    if (device->size != 0) {
        STRINGS_ADD(arguments, "-drive",
                    string_format("if=none,id=%s-drive,%s", device->id, drive_of(device)));
        memory = string_format(",rom-size=%" PRIu64 ",drive=%s-drive", device->size, device->id);
    }
    STRINGS_ADD(arguments, "-device",
                string_format("%s,id=%s,bus=i2c,address=0x%x%s", device->kind->qemu_name, device->id,
                              device->address, memory));
}

static void connect_card(const Plan *plan, const Device *device, Strings *arguments) {
    if (plan->board->emulator == BOARD_RP2040JS)
        strings_add(arguments,
                    string_format("--sdcard=%s,%u,%u,%u,%u,%s", device->id,
                                  plan_card_pin(plan, device, "SCK"), plan_card_pin(plan, device, "MOSI"),
                                  plan_card_pin(plan, device, "MISO"),
                                  plan_card_pin(plan, device, device->select), device->file));
    else
        STRINGS_ADD(arguments, "-drive", string_format("if=sd,id=%s,%s", device->id, drive_of(device)));
}

static void connect_uart(const Plan *plan, Device *device, Strings *arguments, Strings *uarts) {
    const char *path = file_temporary(device->id);
    device->channel.input = channel_open_pipe(string_format("%s.out", path));
    device->channel.output = channel_open_pipe(string_format("%s.in", path));
    if (plan->board->emulator == BOARD_RP2040JS) {
        strings_add(arguments, string_format("--uart1=%s", path));
        return;
    }
    STRINGS_ADD(arguments, "-chardev",
                string_format("pipe,id=%s,path=%s", device->id, emulator_escape(path)));
    launch_connect_uart(uarts, device->address, device->id);
}

void devices_connect(Plan *plan, Strings *arguments, Strings *uarts) {
    for (Device *device = plan->devices; device < plan->devices + plan->device_count; device++) {
        if (device->size != 0)
            device->file = memories_prepare(plan, device);
        if (device->kind->bus == BUS_I2C) {
            connect_i2c(plan, device, arguments);
        } else if (device->kind->bus == BUS_SD) {
            connect_card(plan, device, arguments);
        } else {
            connect_uart(plan, device, arguments, uarts);
        }
    }
}
