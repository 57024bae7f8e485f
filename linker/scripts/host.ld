/* What a sealed program for the host port adds to the system's own linker script: its archive. */
SECTIONS {
    .archive : ALIGN(8) {
        link_archive_start = .;
        KEEP(*(.archive))
        link_archive_end = .;
    }
}
INSERT AFTER .rodata;
