/*
 * A QEMU plugin that counts instructions and estimates their cycles: -plugin
 * FILE,core=m3,mark=ADDRESS,report=PATH
 *
 * Counting starts when the instruction at the mark runs, stops when it runs again, and so on.
 * bench/metering.py describes the report.
 */
#include "bench/meter/qemu_plugin.h"
#include "bench/meter/timing.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One translation of an instruction. An address has several if QEMU translates it again, or if its code
 * changes. */
typedef struct Site {
    uint64_t runs;
    uint64_t cycles;
    uint32_t address;
    Timing timing;
    struct Site *older;
} Site;

int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static Core core;
static uint32_t mark;
static FILE *report;

static Site *newest;
static bool is_counting;

/* The instruction that ran last, and how the next one sees it. */
static Site *last;
static const Timing *last_timing;

/* What the last instruction, a conditional load or store, is still to pay if its condition holds. */
static unsigned owed;

/* Instructions that neither pipeline nor fold with the next, by their size in halfwords. */
static const Timing unrelated[] = {{.size = 0}, {.size = 2}, {.size = 4}};

/* Pays for the jump to a site, if there was one, and returns the site's own cycles. */
static inline unsigned arrive(Site *site) {
    if (last->address + last->timing.size != site->address) {
        last->cycles += timing_of_jump(&last->timing, &site->timing, site->address);
        last_timing = &unrelated[0];
    }
    unsigned cycles = timing_after(last_timing, &site->timing);
    site->runs++;
    last = site;
    return cycles;
}

static void on_instruction(unsigned cpu, void *context) {
    (void)cpu;
    Site *site = context;
    if (is_counting) {
        site->cycles += arrive(site);
        last_timing = &site->timing;
    }
}

/* A load or store in an IT block counts as skipped, until it touches memory. */
static void on_conditional_transfer(unsigned cpu, void *context) {
    (void)cpu;
    Site *site = context;
    if (is_counting) {
        owed = arrive(site) - 1;
        site->cycles++;
        last_timing = &unrelated[site->timing.size / 2];
    }
}

static void on_conditional_access(unsigned cpu, uint32_t how, uint64_t address, void *context) {
    (void)cpu, (void)how, (void)address;
    Site *site = context;
    if (is_counting) {
        site->cycles += owed;
        owed = 0;
        last_timing = &site->timing;
    }
}

static void write_interval(void) {
    for (Site *site = newest; site != NULL; site = site->older) {
        if (site->runs > 0) {
            fprintf(report, "%" PRIu32 " %" PRIu64 " %" PRIu64 "\n", site->address, site->runs, site->cycles);
            site->runs = site->cycles = 0;
        }
    }
    fputs("end\n", report);
    fflush(report);
}

static void on_mark(unsigned cpu, void *context) {
    (void)cpu;
    Site *site = context;
    if (is_counting) {
        arrive(site);
        site->runs--;
        write_interval();
    } else {
        *site = (Site){1, site->timing.cycles, site->address, site->timing, site->older};
        last = site;
        last_timing = &site->timing;
    }
    is_counting = !is_counting;
}

static Site *add_site(const QemuInstruction *instruction) {
    uint16_t code[2] = {0};
    memcpy(code, qemu_plugin_insn_data(instruction), qemu_plugin_insn_size(instruction));
    Site *site = malloc(sizeof *site);
    if (site == NULL) {
        abort();
    }
    *site = (Site){.address = qemu_plugin_insn_vaddr(instruction),
                   .timing = timing_decode(core, code[0], code[1]),
                   .older = newest};
    return newest = site;
}

static void on_translation(QemuPluginId id, QemuBlock *block) {
    (void)id;
    unsigned conditional_left = 0;
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
        QemuInstruction *instruction = qemu_plugin_tb_get_insn(block, i);
        Site *site = add_site(instruction);
        void (*starts)(unsigned, void *) = site->address == mark ? on_mark : on_instruction;
        if (conditional_left > 0 && site->timing.accesses_memory) {
            starts = on_conditional_transfer;
            qemu_plugin_register_vcpu_mem_cb(instruction, on_conditional_access, QEMU_READS_NO_REGISTERS,
                                             QEMU_LOADS_AND_STORES, site);
        }
        qemu_plugin_register_vcpu_insn_exec_cb(instruction, starts, QEMU_READS_NO_REGISTERS, site);
        conditional_left = conditional_left > 0 ? conditional_left - 1 : site->timing.it_length;
    }
}

static const char *argument(int count, char **arguments, const char *prefix) {
    for (int i = 0; i < count; i++) {
        if (strncmp(arguments[i], prefix, strlen(prefix)) == 0) {
            return arguments[i] + strlen(prefix);
        }
    }
    return "";
}

int qemu_plugin_install(QemuPluginId id, const void *system, int count, char **arguments) {
    (void)system;
    const char *core_name = argument(count, arguments, "core=");
    core = strcmp(core_name, "m4f") == 0 ? CORE_M4F : CORE_M3;
    mark = strtoul(argument(count, arguments, "mark="), NULL, 0);
    report = fopen(argument(count, arguments, "report="), "w");
    if (report == NULL || mark == 0 || (core == CORE_M3 && strcmp(core_name, "m3") != 0)) {
        fputs("the meter needs core=m3 or core=m4f, mark=ADDRESS, and report=PATH that it can write\n",
              stderr);
        return 1;
    }
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return 0;
}
