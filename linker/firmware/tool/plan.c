#include "linker/firmware/tool/plan.h"

#include "linker/board/reader.h"
#include "linker/firmware/compiler.h"
#include "linker/support/files.h"

Build plan_build(const char *objects, const char *libc, const char *board) {
    return (Build){.board = board_read(".", board),
                   .libc = libc,
                   .objects = objects,
                   .work = string_format("boards/%s", board),
                   .output = file_installed(string_format("boards/%s", board))};
}

static void print_words(Buffer *out, const char *prefix, Strings words) {
    for (size_t i = 0; i < words.count; i++)
        buffer_printf(out, " %s%s", prefix, words.items[i]);
    buffer_printf(out, "\n");
}

static void set(Buffer *out, const char *owner, const char *name, const char *prefix, Strings words) {
    buffer_printf(out, "%s.%s :=", owner, name);
    print_words(out, prefix, words);
}

static Strings fields_of(List parts, bool wants_objects) {
    Strings fields = {0};
    LIST_EACH(const Part, part, &parts) {
        strings_add(&fields, wants_objects ? part->object : part->source);
    }
    return fields;
}

static void plan_core(Buffer *out, const char *libc, const Target *target) {
    const char *core = target->core, *folder = string_format("$(OBJ)/cores/%s/", core);
    buffer_printf(out, "\nCORES += %s\n", core);
    set(out, core, "MACHINE", "", compiler_machine(target));
    List parts = parts_of_core(".", target);
    set(out, core, "VM", folder, fields_of(parts, true));
    buffer_printf(out, "%s.VM += %s" PARTS_THUNKS " %s" PARTS_EMPTY_MODULE "\n", core, folder, folder);

    set(out, core, "CC", "", compiler_command(target, libc));
    set(out, core, "CFLAGS", "", compiler_flags());
    set(out, core, "TUNING", "", compiler_tuning(target, ""));
    set(out, core, "LINK", "", compiler_link_command(target, libc));
    LIST_EACH(const Part, part, &parts) {
        Strings tuning = compiler_tuning(target, part->source);
        if (part->flag != NULL)
            strings_add(&tuning, part->flag);
        buffer_printf(out, "%s%s: %s\n%s%s: private %s.TUNING :=", folder, part->object, part->source, folder,
                      part->object, core);
        print_words(out, "", tuning);
    }
}

static void plan_board(Buffer *out, const Build *build) {
    const Board *board = build->board;
    const char *name = board->name, *folder = string_format("$(OBJ)/%s/", build->work);
    buffer_printf(out, "\nBOARDS += %s\n%s.CORE := %s\n", name, name, board->core);
    buffer_printf(out, "%s_BOARDS += %s\n", board->target->is_host ? "HOST" : "CORTEX", name);
    buffer_printf(out, "%s.IMAGES := %s\n", name, board_text(board, "IMAGES"));
    buffer_printf(out, "%s.FIT_LIBRARY := %s\n", name, board_text(board, "FIT_LIBRARY"));
    set(out, name, "SOURCES", "", fields_of(parts_of_board(board, PARTS_ALL), false));
    set(out, name, "DRIVERS", "", fields_of(parts_of_board(board, PARTS_DRIVERS), false));
    set(out, name, "BOOT", folder, fields_of(parts_of_board(board, PARTS_BOOT | PARTS_BLOCK), true));
    set(out, name, "PORT", "$(OBJ)/", build_port_objects(build));
    set(out, name, "open", "$(OBJ)/", build_objects(build, FIRMWARE_OPEN));
    set(out, name, "sealed", "$(OBJ)/", build_objects(build, FIRMWARE_SEALED));
}

void plan_write(const char *objects, const char *libc) {
    Buffer out = {0};
    for (const Target *target = targets; target->core != NULL; target++)
        plan_core(&out, libc, target);
    Strings names = board_built_in(".");
    for (size_t i = 0; i < names.count; i++) {
        Build build = plan_build(objects, libc, names.items[i]);
        Buffer own = {0};
        plan_board(&own, &build);
        buffer_append(&out, own.bytes, own.length);
        build_headers(&build);
        file_update(build_file(&build, "parts.txt"), buffer_text(&own));
    }
    file_write(string_format("%s/plan.mk", objects), buffer_text(&out));
}
