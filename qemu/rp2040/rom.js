// The routines of the RP2040's boot ROM that program flash. rp2040js comes with no ROM, so each is a
// breakpoint here, followed by a return.
'use strict';

const FUNCTION_TABLE_POINTER = 0x14;
const LOOKUP_POINTER = 0x18;
const FUNCTION_TABLE = 0x80;
const FIRST_ROUTINE = 0x100;
const BREAKPOINT_AND_RETURN = 0x4770be00;
const SECTOR_SIZE = 4096;
const PAGE_SIZE = 256;
const FLASH_START = 0x10000000;
const RAM_START = 0x20000000;

/** @param {boolean} condition @param {string} mistake */
function demand(condition, mistake) {
    if (!condition) {
        throw new Error(`the firmware misused the boot ROM: ${mistake}`);
    }
}

/** @param {object} mcu @returns {() => boolean} Handles a breakpoint, and says whether it was in the ROM. */
function installRom(mcu) {
    const { core, flash, bootrom } = mcu;
    let executesInPlace = true;
    const checkRange = (offset, size, unit) => {
        demand(!executesInPlace, 'flash was still mapped');
        demand(core.LR >= RAM_START && core.PM, 'code in flash could have run');
        demand(offset % unit === 0 && size % unit === 0, `a range was not a multiple of ${unit} bytes`);
    };
    const routines = {
        lookup(table, code) {
            const index = Object.keys(routines).indexOf(String.fromCharCode(code & 0xff, code >> 8));
            core.registers[0] = table === FUNCTION_TABLE && index > 0 ? FIRST_ROUTINE + 4 * index + 1 : 0;
        },
        IF() {},
        EX() {
            executesInPlace = false;
        },
        FC() {
            executesInPlace = true;
        },
        RE(offset, size) {
            checkRange(offset, size, SECTOR_SIZE);
            flash.fill(0xff, offset, offset + size);
        },
        RP(offset, source, size) {
            checkRange(offset, size, PAGE_SIZE);
            demand(source >= RAM_START, 'the data was not in RAM');
            for (let i = 0; i < size; i++) {
                flash[offset + i] &= mcu.readUint8(source + i);
            }
        },
    };
    const handlers = Object.values(routines);
    bootrom[FUNCTION_TABLE_POINTER / 4] = FUNCTION_TABLE;
    bootrom[LOOKUP_POINTER / 4] = FIRST_ROUTINE + 1;
    bootrom.fill(BREAKPOINT_AND_RETURN, FIRST_ROUTINE / 4, FIRST_ROUTINE / 4 + handlers.length);
    return () => {
        const handler = core.PC < FLASH_START && handlers[(core.PC - 2 - FIRST_ROUTINE) / 4];
        if (handler) {
            handler(...core.registers);
        }
        return Boolean(handler);
    };
}

module.exports = { installRom };
