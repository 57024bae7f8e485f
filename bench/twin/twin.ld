/* A twin's memory. The build defines twin_flash. Every board has this much RAM, and malloc takes what is left. */
ENTRY(twin_start)
twin_stack_end = 0x20040000;

SECTIONS {
    .text twin_flash : { KEEP(*(.vectors)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    .ARM.exidx : { *(.ARM.exidx*) }
    twin_data_in_flash = ALIGN(8);
    .data 0x20000000 : AT(twin_data_in_flash) { twin_data = .; *(.data .data.*) twin_data_end = .; }
    .bss (NOLOAD) : { *(.bss .bss.* COMMON) }
    end = ALIGN(8);
}
