/* Reads the sites of vm/model/code/machine.h. */
#include "vm/runtime/machine/support.h"

/* A recursion has the same few return addresses over and over, and a throw walks its frames three times. */
enum { REMEMBERED_SITES = 8 };

static const uint8_t *remembered_addresses[REMEMBERED_SITES];
static CompiledSite remembered[REMEMBERED_SITES];

void sites_forget(void) {
    for (uint32_t i = 0; i < REMEMBERED_SITES; i++)
        remembered_addresses[i] = NULL;
}

static void read_site(CompiledSite *site, const uint8_t *return_address) {
    const CompiledCode *unit = site->unit = vm_parts.machine->find(return_address);
    const uint8_t *at = (const uint8_t *)(sites_inlined(unit) + unit->inlined_count);
    for (uint32_t left = (uint32_t)(return_address - (const uint8_t *)unit) / 2;; at = site->end) {
        left -= *at < 0x80 ? *at++ : code_read_number(&at);
        uint32_t length = (site->flags = *at++) & SITE_LONG;
        if (length == SITE_LONG) {
            length = at[0] | at[1] << 8;
            at += 2;
        }
        site->end = at + length;
        if (left == 0)
            break;
    }
    site->inlined = site->flags & SITE_INLINED ? code_read_number(&at) + 1 : 0;
    site->offset = code_read_number(&at);
    site->rest = at;
}

const CompiledSite *sites_find(const uint8_t *return_address) {
    static uint8_t oldest;
    for (uint32_t i = 0; i < REMEMBERED_SITES; i++)
        if (remembered_addresses[i] == return_address)
            return &remembered[i];
    uint32_t place = oldest++ % REMEMBERED_SITES;
    remembered_addresses[place] = return_address;
    read_site(&remembered[place], return_address);
    return &remembered[place];
}

void sites_read_values(const Bridge *bridge, const CompiledSite *site, uint32_t first, Slot *slots) {
    const uint8_t *at = site->rest;
    /* A map is as long as a number. */
    code_read_number(&at);
    while (*at++ >= 0x80) {
    }
    uint32_t count = code_read_number(&at);
    for (uint32_t i = 0; first != 0 && i < count; i++)
        slots[i].bits = 0;
    while (at < site->end) {
        uint32_t slot = code_read_number(&at), location = code_read_number(&at), number = location / 4;
        if ((slot < TRAP_DETAILS) == (first == 0))
            slots[slot - first].bits =
                location % 4 == LOCATION_REGISTER ? bridge->registers[number].bits
                : location % 4 == LOCATION_FRAME  ? ((const Slot *)(bridge + 1))[number].bits
                : location % 4 == LOCATION_NUMBER ? number
                                                  : sites_inlined(site->unit)[number].method;
    }
}
