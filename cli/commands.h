/* The subcommands. Each returns the exit status, or ends in report_fatal. */
#pragma once

#include "cli/options.h"
#include "qemu/disk.h"

extern const char command_version[];

int command_run(const Options *options);
int command_build(const Options *options);
int command_size(const Options *options);
int command_check(const Options *options);
int command_disassemble(const Options *options);
int command_flash(const Options *options);
int command_deploy(const Options *options);
int command_files(const Options *options);
int command_sign(const Options *options);
int command_monitor(const Options *options);
int command_new(const Options *options);
int command_boards(const Options *options);

/* What `run` does once. It supplies the disk and the network, or for a NULL what the options ask for. */
int run_once(const Options *options, Disk *disk, Lan *lan);

/* `run --watch`. */
_Noreturn void watch_run(const Options *options);

/* What `monitor` does, on a port that is open. */
int monitor_relay(int port, const Options *options);
