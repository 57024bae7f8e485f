/*
 * The layout of every Cortex-M image. The build runs this through the C preprocessor with a board's
 * description, as it is for open firmware, and with TAILORED or SEALED defined. With TRIAL, memory is ample,
 * so that a link can measure what would not fit.
 *
 *   flash, open     vectors, code, constants, initial data | application partition | volume | store
 *   flash, tailored vectors, code, constants, initial data, archive | volume | store
 *   flash, sealed   vectors, code, constants, initial data, archive | volume | store
 *   RAM             C stack, data, zeroed data, method area, code cache, heap
 *
 * No image takes the store's flash, so that settings outlast a program that does not use them. An image that
 * reaches into the volume's flash has no volume: its link_volume_size is 0.
 *
 * The C stack comes first, so that an overflow leaves RAM and faults instead of damaging anything.
 */
#include "description.h"

#if BOARD_STORE_IS_INSIDE || BOARD_STORE_SIZE == 0
#define LARGEST_IMAGE BOARD_FLASH_SIZE
#elif BOARD_OPENOCD_SECTOR_SIZE > 0
#define LARGEST_IMAGE (BOARD_STORE_START - BOARD_FLASH_START) / BOARD_OPENOCD_SECTOR_SIZE * BOARD_OPENOCD_SECTOR_SIZE
#else
#define LARGEST_IMAGE BOARD_STORE_START - BOARD_FLASH_START
#endif

#ifdef SEALED
#define FIRMWARE_SIZE LARGEST_IMAGE
#define STACK_SIZE BOARD_SEALED_STACK_SIZE
#else
#define STACK_SIZE BOARD_OPEN_STACK_SIZE
#ifdef TAILORED
/* The command itself sees whether it leaves room for the archive. */
#define FIRMWARE_SIZE 64M
#else
#define FIRMWARE_SIZE BOARD_APPLICATION_START - BOARD_FLASH_START
#endif
#endif

#ifdef TRIAL
#undef FIRMWARE_SIZE
#define FIRMWARE_SIZE 128M
#undef BOARD_RAM_SIZE
#define BOARD_RAM_SIZE 128M
#endif

ENTRY(boot_reset)
EXTERN(boot_vectors)
#if !defined(SEALED) && !defined(TAILORED)
EXTERN(barebean_table)
#endif

MEMORY {
    FLASH (rx) : ORIGIN = BOARD_FLASH_START, LENGTH = FIRMWARE_SIZE
    RAM (rw) : ORIGIN = BOARD_RAM_START, LENGTH = BOARD_RAM_SIZE
}

/* Only what goes into flash is a segment, so that no loader touches RAM or the gap for the store. */
PHDRS {
    vectors PT_LOAD;
    text PT_LOAD FLAGS(5);
    data PT_LOAD FLAGS(6);
    thread PT_TLS;
#ifdef SEALED
    archive PT_LOAD;
#endif
}

SECTIONS {
    .vectors : {
        KEEP(*(.boot_block))
        KEEP(*(.vectors))
    } > FLASH :vectors

#if BOARD_STORE_IS_INSIDE
    .text BOARD_STORE_START + BOARD_STORE_SIZE :
#else
    .text :
#endif
    {
        *(.text .text.*)
#if !BOARD_INTERPRETER_IN_RAM
        *(.handler_text.*)
#endif
        /* Tools disagree on whether padding between sections is part of an image, so there is none. */
        . = ALIGN(ALIGNOF(.rodata));
    } > FLASH :text

    .rodata : {
        /* A pointer to the console's receiver if anything reads the console, and otherwise NULL. */
        link_console_receiver = .;
        *(.rodata.console_receiver)
        LONG(0)
        KEEP(*(.board_mark))
        *(.rodata .rodata.*)
        . = ALIGN(8);
    } > FLASH

    .stack (NOLOAD) : {
        link_stack_start = .;
        . += STACK_SIZE;
        link_stack_end = .;
    } > RAM :NONE

    /* Code in .ram_text runs from RAM, as code that programs flash may have to. */
    .data : ALIGN(8) {
        link_data_start = .;
        *(.ram_text .ram_text.*)
#if BOARD_INTERPRETER_IN_RAM
        *(.handler_text.*)
#endif
        *(.data .data.*)
        . = ALIGN(8);
    } > RAM AT > FLASH :data
    link_data_image = LOADADDR(.data);

    .tdata : ALIGN(8) {
        *(.tdata .tdata.*)
    } > RAM AT > FLASH :data :thread
    link_data_end = .;
    link_flash_used = ABSOLUTE(LOADADDR(.data) + (link_data_end - link_data_start) - ORIGIN(FLASH));

    /* Thread-local variables lie 8 bytes past the thread pointer. The linker gives .tbss no room of its own. */
    .tbss (NOLOAD) : {
        *(.tbss .tbss.* .tcommon)
    } > RAM :thread
    link_thread_pointer = ADDR(.data) + SIZEOF(.data) - 8;

    .bss (NOLOAD) : ALIGN(4) {
        link_bss_start = SIZEOF(.tbss) > 0 ? ADDR(.tbss) : ABSOLUTE(.);
        . += SIZEOF(.tbss);
        *(SORT_BY_ALIGNMENT(.bss*) COMMON)
        link_bss_end = .;
    } > RAM :NONE

    /* These variables keep their values through a reset. The gap takes the zeroing loop's last turn. */
    .noinit (NOLOAD) : {
        . += 12;
        *(.noinit .noinit.*)
    } > RAM

    .method_area (NOLOAD) : ALIGN(8) {
        link_method_area_start = .;
#ifndef SEALED
        . += BOARD_METHOD_AREA_SIZE;
#endif
        link_method_area_end = .;
        link_code_cache_start = .;
#ifndef SEALED
        . += BOARD_CODE_CACHE_SIZE;
#endif
        link_code_cache_end = .;
    } > RAM

    /* It follows those two, so that an application can move the borders. */
    .heap (NOLOAD) : ALIGN(8) {
        link_heap_start = .;
        . = MAX(., ABSOLUTE(ORIGIN(RAM) + LENGTH(RAM)));
        link_heap_end = .;
    } > RAM

#ifdef SEALED
    .archive : ALIGN(8) {
        link_archive_start = .;
        KEEP(*(.archive))
        link_archive_end = .;
    } > FLASH :archive
    link_volume_size = ABSOLUTE(link_archive_end) <= BOARD_VOLUME_START ? BOARD_VOLUME_SIZE : 0;
#elif defined(TAILORED)
    link_archive_start = ABSOLUTE(ALIGN(ORIGIN(FLASH) + link_flash_used, 8));
    /* The command defines link_archive_size. */
    link_volume_size = BOARD_OPEN_HAS_VOLUME && link_archive_start + link_archive_size <= BOARD_VOLUME_START
        ? BOARD_VOLUME_SIZE : 0;
    link_archive_end = link_volume_size != 0 ? BOARD_VOLUME_START : BOARD_FLASH_START + LARGEST_IMAGE;
    link_firmware_id = 0;
    /* It takes no uploads and runs no module, so the code for those drops out. */
    supervisor_start = supervisor_start_alone;
    supervisor_hooks = 0;
    machine_linked = 0;
#else
    link_archive_start = BOARD_APPLICATION_START;
    link_archive_end = BOARD_APPLICATION_START + BOARD_APPLICATION_SIZE;
    link_volume_size = BOARD_OPEN_HAS_VOLUME ? BOARD_VOLUME_SIZE : 0;
#endif

#if defined(SEALED) || defined(TAILORED)
    link_slots_size = 0;
#else
    link_slots_size = BOARD_APPLICATION_SIZE;
#endif

#if defined(SEALED) ? BOARD_VOLUME_SIZE == 0 : !BOARD_OPEN_HAS_VOLUME
    /* The wear layer drops out. */
    native_barebean_internal_files_FlashVolume_perform = volume_absent;
#endif

#if !defined(SEALED) && !BOARD_HAS_HOST_LINK
    /* No HostLink is ever made, so its native drops out. */
    native_barebean_internal_net_HostLink_transfer = volume_absent;
#endif

    /DISCARD/ : {
        *(.ARM.exidx* .ARM.extab*)
    }
}
