#include "qemu/scenario/devices.h"

#include "linker/support/files.h"
#include "qemu/emulator.h"
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ERASED_EEPROM = 0xFF };

/* The full path of the file that holds a memory's contents. */
static const char *contents_of(const Plan *plan, const Device *device) {
    const char *path = device->file != NULL ? device->file : file_temporary(device->id);
    if (!file_exists(path)) {
        Buffer blank = {0};
        buffer_fill(&blank, ERASED_EEPROM, device->kind->bus == BUS_SD ? 0 : device->size);
        file_write(path, buffer_text(&blank));
        if (truncate(path, device->size) != 0)
            plan_refuse(plan, device->step, "cannot make %s: %s", path, strerror(errno));
    }
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        plan_refuse(plan, device->step, "%s is not a plain file", path);
    bool fits = device->kind->bus == BUS_SD
                    ? status.st_size != 0 && (status.st_size & (status.st_size - 1)) == 0
                    : status.st_size == device->size;
    if (!fits)
        plan_refuse(plan, device->step, "%s has %lld bytes, and must have %s", path,
                    (long long)status.st_size,
                    device->kind->bus == BUS_SD ? "a power of two" : string_format("%u", device->size));
    return realpath(path, NULL);
}

/* The value of a -drive option, short of its interface. */
static const char *drive_of(const Plan *plan, const Device *device) {
    /* Naming the driver keeps QEMU from taking a name with a colon for a protocol. */
    return string_format("format=raw,file.driver=file,file.filename=%s",
                         emulator_escape(contents_of(plan, device)));
}

static void connect_i2c(const Plan *plan, const Device *device, Strings *arguments) {
    if (plan->board->emulator == BOARD_RP2040JS) {
        strings_add(arguments,
                    string_format("--i2c=%s,%s,%u,%s", device->id, device->kind->name, device->address,
                                  device->size != 0 ? contents_of(plan, device) : ""));
        return;
    }
    const char *memory = "";
    if (device->size != 0) {
        STRINGS_ADD(arguments, "-drive",
                    string_format("if=none,id=%s-drive,%s", device->id, drive_of(plan, device)));
        memory = string_format(",rom-size=%u,drive=%s-drive", device->size, device->id);
    }
    STRINGS_ADD(arguments, "-device",
                string_format("%s,id=%s,bus=i2c,address=0x%x%s", device->kind->qemu_name, device->id,
                              device->address, memory));
}

static void connect_uart(const Plan *plan, Device *device, Strings *arguments, Strings *serials) {
    const char *path = file_temporary(device->id);
    device->channel.input = channel_open_pipe(string_format("%s.out", path));
    device->channel.output = channel_open_pipe(string_format("%s.in", path));
    if (plan->board->emulator == BOARD_RP2040JS) {
        strings_add(arguments, string_format("--uart1=%s", path));
        return;
    }
    STRINGS_ADD(arguments, "-chardev",
                string_format("pipe,id=%s,path=%s", device->id, emulator_escape(path)));
    while (serials->count < device->address)
        strings_add(serials, "null");
    serials->items[device->address - 1] = string_format("chardev:%s", device->id);
}

void devices_connect(Plan *plan, Strings *arguments) {
    Strings serials = {0};
    for (Device *device = plan->devices; device < plan->devices + plan->device_count; device++) {
        if (device->kind->bus == BUS_I2C) {
            connect_i2c(plan, device, arguments);
        } else if (device->kind->bus == BUS_SD) {
            STRINGS_ADD(arguments, "-drive", string_format("if=sd,%s", drive_of(plan, device)));
        } else {
            connect_uart(plan, device, arguments, &serials);
        }
    }
    /* QEMU gives the UARTs their ports in order, after the console. */
    for (size_t i = 0; i < serials.count; i++)
        STRINGS_ADD(arguments, "-serial", serials.items[i]);
}
