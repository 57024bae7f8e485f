/* Where open firmware has its archive and its method area. A module is linked for those addresses. */

/* Both are clear of the program, of shared libraries and of AddressSanitizer's shadow. A sealed program's
 * linker script puts its own archive in place of the first. */
__asm__(".weak link_archive_start\n"
        ".set link_archive_start, 0x60000000\n"
        ".global link_method_area_start\n"
        ".set link_method_area_start, 0x70000000\n");
