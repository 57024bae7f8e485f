/*
 * Writes everything that reach.h has kept as assembly, which defines `rom`, `known_classes` and
 * `known_methods` for any 32-bit little-endian target. The layouts of the structs are spelled out here;
 * emit_layout_checks has the C compiler confirm them.
 */
#pragma once

#include "linker/link/aot.h"
#include "vm/model/omitted.h"

typedef struct {
    /* Set for a sealed image, in which no other class will ever exist. */
    ClassItem *main_class;
    MethodItem *main_method;
    Text archive;
    AotPlan aot;
    /* Whether the tables that find classes by name, and strings by content, are needed. */
    bool finds_classes;
    bool finds_strings;
    bool lacks_library_classes;
    /* A bit for each DetailKind that it holds. */
    uint32_t details;
    RomOmissions omissions;
    /* The Natives of library classes that are loaded at run time. */
    List loadable_natives;
} RomPlan;

typedef struct {
    Text assembly;  /* Valid until the next call. */
    uint32_t bytes; /* What it takes in flash, without the archive and the table of handlers. */
} EmittedRom;

EmittedRom emit_rom(const RomPlan *plan);

/* Appends C declarations that fail to compile if a struct of vm/runtime/core no longer has the layout written
 * here.
 */
void emit_layout_checks(Buffer *out);
