#pragma once

/* Moves a descriptor above the standard streams: if our stdout is closed, a file would get what is printed.
 */
int descriptor_raise(int descriptor);
