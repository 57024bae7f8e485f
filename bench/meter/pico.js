// Runs an image on rp2040js, and counts instructions and that emulator's cycles as plugin.c does under QEMU.
//
//   node pico.js IMAGE MARK REPORT
//
// It starts from the vector table after the boot block, so a twin needs none, and ends at semihosting's exit.
'use strict';

const fs = require('node:fs');
const { Chip } = require('../../qemu/rp2040js/chip');
const { connectFlash } = require('../../qemu/rp2040js/flash_chip');
const { loadImage } = require('../../qemu/rp2040js/image');
const { loadRp2040js } = require('../../qemu/rp2040js/install');

const VECTOR_TABLE = 0x10000100;
const SEMIHOSTING_BREAKPOINT = 0xbeab;
const SYS_WRITEC = 0x03;
const SYS_EXIT_EXTENDED = 0x20;

/** Counts for each halfword of the ROM, the flash and the RAM, which differ in the top two bits of 30. */
class Tally {
    static SLOTS_PER_MEMORY = 1 << 20;

    constructor() {
        this.runs = new Float64Array(3 * Tally.SLOTS_PER_MEMORY);
        this.cycles = new Float64Array(this.runs.length);
        this.addresses = [];
    }

    /** @param {number} address @returns {number} */
    static slotOf(address) {
        return (address >>> 28) * Tally.SLOTS_PER_MEMORY + ((address >>> 1) & (Tally.SLOTS_PER_MEMORY - 1));
    }

    /** @param {number} address @param {number} cycles */
    add(address, cycles) {
        const slot = Tally.slotOf(address);
        if (this.runs[slot]++ === 0) {
            this.addresses.push(address);
        }
        this.cycles[slot] += cycles;
    }

    /** @returns {string} */
    report() {
        const line = (address) => `${address} ${this.runs[Tally.slotOf(address)]} ${this.cycles[Tally.slotOf(address)]}\n`;
        return `${this.addresses.map(line).join('')}end\n`;
    }
}

class MeteredChip extends Chip {
    output = [];
    /** @type {number | null} */
    status = null;

    enterBootBlock() {
        const { mcu } = this;
        mcu.uart[0].onByte = (byte) => this.output.push(byte);
        mcu.core.VTOR = VECTOR_TABLE;
        mcu.core.SP = mcu.readUint32(VECTOR_TABLE);
        mcu.core.PC = mcu.readUint32(VECTOR_TABLE + 4) & ~1;
    }

    handleBreak() {
        const { mcu } = this;
        const [operation, block] = mcu.core.registers;
        const isCall = mcu.readUint16(mcu.core.PC - 2) === SEMIHOSTING_BREAKPOINT;
        if (isCall && operation === SYS_EXIT_EXTENDED) {
            this.status = mcu.readUint32(block + 4);
        } else if (isCall && operation === SYS_WRITEC) {
            this.output.push(mcu.readUint8(block));
        } else {
            super.handleBreak();
        }
    }
}

/** An instruction takes a nanosecond, as with `run --count`. @param {MeteredChip} chip @param {number} mark */
function run(chip, mark) {
    const { core, clock } = chip.mcu;
    let report = '';
    let tally = null;
    while (chip.status === null) {
        if (chip.resetRequested) {
            throw new Error('the chip reset itself');
        }
        if (core.waiting && chip.asleep) {
            if (clock.nanosToNextAlarm === 0) {
                throw new Error('the chip sleeps, and nothing will wake it');
            }
            clock.tick(clock.nanosToNextAlarm);
            continue;
        }
        // Taken here, an interrupt cannot come between reading the address and running its instruction.
        if (core.interruptsUpdated) {
            core.checkForInterrupts();
        }
        const address = core.PC & ~1;
        if (address === mark) {
            report += tally?.report() ?? '';
            tally = tally ? null : new Tally();
        }
        // The result leaves out the divider's eight cycles, which the program spends in waiting for it.
        const cycles = core.executeInstruction();
        tally?.add(address, cycles);
        clock.tick(1);
    }
    return report;
}

const [image, mark, reportPath] = process.argv.slice(2);
const chip = new MeteredChip(loadRp2040js(console.error), { commandLine: 'meter', descriptors: [] });
loadImage(chip.mcu.flash, image);
connectFlash(chip);
chip.reset();
try {
    fs.writeFileSync(reportPath, run(chip, Number(mark)));
} finally {
    process.stdout.write(Buffer.from(chip.output));
}
process.exitCode = chip.status;
