// The routines of the RP2040's boot ROM that program flash. rp2040js comes with no ROM, so each is a
// breakpoint here, followed by a return. Erasing and programming take their time, and interrupts come meanwhile.
'use strict';

const FUNCTION_TABLE_POINTER = 0x14;
const LOOKUP_POINTER = 0x18;
const FUNCTION_TABLE = 0x80;
const FIRST_ROUTINE = 0x100;
const BREAKPOINT_AND_RETURN = 0x4770be00;
const SECTOR_SIZE = 4096;
const PAGE_SIZE = 256;
const FLASH_START = 0x10000000;
const FLASH_ALIASES_END = 0x14000000;
const RAM_START = 0x20000000;
const READS = ['readUint8', 'readUint16', 'readUint32'];

// What the Pico's W25Q16JV typically takes, and the least step in which that time passes.
const SECTOR_ERASE_NANOS = 45e6;
const PAGE_PROGRAM_NANOS = 4e5;
const STEP_NANOS = 1000;

/** @param {boolean} condition @param {string} mistake */
function demand(condition, mistake) {
    if (!condition) {
        throw new Error(`the firmware misused the boot ROM: ${mistake}`);
    }
}

/** Until that is undone, any fetch or read from flash stops the emulator. @param {object} mcu */
function unmapFlash(mcu) {
    for (const name of READS) {
        const read = Object.getPrototypeOf(mcu)[name];
        mcu[name] = (address) => {
            if (address >= FLASH_START && address < FLASH_ALIASES_END) {
                demand(false, `it read 0x${address.toString(16)} while flash was not mapped`);
            }
            return read.call(mcu, address);
        };
    }
}

/** @param {object} mcu @returns {() => boolean} Handles a breakpoint, and says whether it was in the ROM. */
function installRom(mcu) {
    const { core, clock, flash, bootrom } = mcu;
    let executesInPlace = true;
    let readyAt = null;
    const checkRange = (offset, size, unit) => {
        demand(!executesInPlace, 'flash was still mapped');
        demand(offset % unit === 0 && size % unit === 0, `a range was not a multiple of ${unit} bytes`);
    };
    /** Lets time pass up to the next event, and has the breakpoint run again, until `nanos` are over. */
    const isStillBusy = (nanos) => {
        readyAt ??= clock.nanos + nanos;
        if (clock.nanos >= readyAt) {
            readyAt = null;
            return false;
        }
        clock.tick(Math.min(readyAt - clock.nanos, Math.max(clock.nanosToNextAlarm, STEP_NANOS)));
        core.PC -= 2;
        return true;
    };
    const routines = {
        lookup(table, code) {
            const index = Object.keys(routines).indexOf(String.fromCharCode(code & 0xff, code >> 8));
            core.registers[0] = table === FUNCTION_TABLE && index > 0 ? FIRST_ROUTINE + 4 * index + 1 : 0;
        },
        IF() {},
        EX() {
            executesInPlace = false;
            unmapFlash(mcu);
            mcu.onFlashUnmapped?.();
        },
        FC() {
            executesInPlace = true;
            READS.forEach((name) => {
                mcu[name] = Object.getPrototypeOf(mcu)[name];
            });
        },
        RE(offset, size) {
            checkRange(offset, size, SECTOR_SIZE);
            if (!isStillBusy((SECTOR_ERASE_NANOS * size) / SECTOR_SIZE)) {
                flash.fill(0xff, offset, offset + size);
            }
        },
        RP(offset, source, size) {
            checkRange(offset, size, PAGE_SIZE);
            demand(source >= RAM_START, 'the data was not in RAM');
            if (isStillBusy((PAGE_PROGRAM_NANOS * size) / PAGE_SIZE)) {
                return;
            }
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
