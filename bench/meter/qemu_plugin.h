/* The part of QEMU's interface for TCG plugins, version 1, that the meter uses. Debian ships no header for
 * it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint64_t QemuPluginId;
typedef struct QemuBlock QemuBlock;
typedef struct QemuInstruction QemuInstruction;

enum { QEMU_PLUGIN_VERSION = 1, QEMU_READS_NO_REGISTERS = 0, QEMU_LOADS_AND_STORES = 3 };

void qemu_plugin_register_vcpu_tb_trans_cb(QemuPluginId id, void (*translated)(QemuPluginId, QemuBlock *));
void qemu_plugin_register_vcpu_insn_exec_cb(QemuInstruction *instruction,
                                            void (*starts)(unsigned core, void *context), int registers,
                                            void *context);
void qemu_plugin_register_vcpu_mem_cb(QemuInstruction *instruction,
                                      void (*accessed)(unsigned core, uint32_t how, uint64_t address,
                                                       void *context),
                                      int registers, int accesses, void *context);

size_t qemu_plugin_tb_n_insns(const QemuBlock *block);
QemuInstruction *qemu_plugin_tb_get_insn(const QemuBlock *block, size_t index);
const void *qemu_plugin_insn_data(const QemuInstruction *instruction);
size_t qemu_plugin_insn_size(const QemuInstruction *instruction);
uint64_t qemu_plugin_insn_vaddr(const QemuInstruction *instruction);

/* What a plugin exports. Each argument is `name=value`, and any result but 0 stops QEMU. */
extern int qemu_plugin_version;
int qemu_plugin_install(QemuPluginId id, const void *system, int count, char **arguments);
