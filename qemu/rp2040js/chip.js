// An RP2040 as the firmware meets it. To rp2040js this adds the boot ROM's start-up, resets, faults on
// undefined instructions, a check of alignment, semihosting, the ring oscillator's noise, and the NVIC's pending
// interrupts.
'use strict';

const { randomInt } = require('node:crypto');
const { installRom } = require('./rom');
const { serveSemihosting } = require('./semihosting');

const BOOT_BLOCK_SIZE = 256;
const BOOT_BLOCK_IN_RAM = 0x20041f00;
const SYSINFO = 0x40000;
const SYSINFO_PLATFORM = 4;
const PLATFORM_FPGA = 1;
const PLATFORM_ASIC = 2;
const WATCHDOG = 0x40058;
const WATCHDOG_SCRATCH = [0x0c, 0x10, 0x14, 0x18, 0x1c, 0x20, 0x24, 0x28];
const RING_OSCILLATOR = 0x40060;
const ROSC_RANDOMBIT = 0x1c;
const NVIC_ICPR = 0x280;
const SCB_AIRCR = 0xd0c;
const AIRCR_RESET_REQUEST = 0x05fa0004;
const HARD_FAULT = 3;
const FIRST_IRQ = 16;
const SEMIHOSTING_BREAKPOINT = 0xbeab;

/** @param {Uint8Array} bytes @returns {number} */
function bootChecksum(bytes) {
    let crc = -1;
    for (const byte of bytes) {
        crc ^= byte << 24;
        for (let bit = 0; bit < 8; bit++) {
            crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
        }
    }
    return crc >>> 0;
}

/** rp2040js leaves an interrupt pending until its device lowers the line, even if software requested it. */
function modelPendingInterrupts({ core, ppb }) {
    let raisedLines = 0;
    const forget = (mask) => {
        core.pendingInterrupts &= ~mask | raisedLines;
    };
    const { setInterrupt, exceptionEntry } = core;
    core.setInterrupt = (irq, raised) => {
        const changed = Boolean(raisedLines & (1 << irq)) !== raised;
        raisedLines = raised ? raisedLines | (1 << irq) : raisedLines & ~(1 << irq);
        if (raised || changed) {
            setInterrupt.call(core, irq, raised);
        }
    };
    core.exceptionEntry = (number) => {
        forget(number >= FIRST_IRQ ? 1 << (number - FIRST_IRQ) : 0);
        exceptionEntry.call(core, number);
    };
    const { writeUint32 } = ppb;
    ppb.writeUint32 = (offset, value) => (offset === NVIC_ICPR ? forget(value) : writeUint32.call(ppb, offset, value));
}

/** rp2040js lets the core load and store at any address, and a Cortex-M0+ does not. */
function checkAlignment(mcu) {
    const { core } = mcu;
    const aligned = (address, size) => {
        if ((address & (size - 1)) !== 0) {
            throw new Error(`an unaligned access to 0x${(address >>> 0).toString(16)}, just before the instruction at `
                + `0x${core.PC.toString(16)}, would make a Pico fault`);
        }
        return address;
    };
    core.readUint16 = (address) => mcu.readUint16(aligned(address, 2));
    core.readUint32 = (address) => mcu.readUint32(aligned(address, 4));
    core.writeUint16 = (address, value) => mcu.writeUint16(aligned(address, 2), value);
    core.writeUint32 = (address, value) => mcu.writeUint32(aligned(address, 4), value);
}

class Chip {
    /** @param {object} rp2040js @param {import('./semihosting').Host} host */
    constructor(rp2040js, host) {
        this.rp2040js = rp2040js;
        this.host = host;
        /** With no host to serve it, the firmware is to find no sign of an emulator. */
        this.isReal = !host.commandLine;
        /** Called with the new RP2040 at each reset, to wire things to it. @type {((mcu: object) => void)[]} */
        this.wirings = [];
        this.resetRequested = false;
        /** The time before the last reset, which restarts the clock. */
        this.earlierNanos = 0;
        this.mcu = new rp2040js.RP2040();
    }

    /** Replaces everything except flash, RAM and the watchdog's record, and boots. */
    reset() {
        const old = this.mcu;
        const mcu = new this.rp2040js.RP2040();
        this.mcu = mcu;
        this.earlierNanos += old.clock.nanos;
        this.resetRequested = false;
        mcu.logger = { debug() {}, info() {}, warn() {}, error() {} };
        mcu.flash.set(old.flash);
        mcu.sram.set(old.sram);

        const watchdog = mcu.peripherals[WATCHDOG];
        watchdog.reason = old.peripherals[WATCHDOG].reason;
        for (const offset of WATCHDOG_SCRATCH) {
            watchdog.writeUint32(offset, old.peripherals[WATCHDOG].readUint32(offset));
        }
        watchdog.onWatchdogTrigger = () => {
            // Left on, it would ring again at the same instant, for ever.
            watchdog.alarm.enable = false;
            this.resetRequested = true;
        };
        const sysinfo = mcu.peripherals[SYSINFO];
        const { readUint32 } = sysinfo;
        const platform = this.isReal ? PLATFORM_ASIC : PLATFORM_FPGA;
        sysinfo.readUint32 = (offset) => (offset === SYSINFO_PLATFORM ? platform : readUint32.call(sysinfo, offset));
        mcu.peripherals[RING_OSCILLATOR].readUint32 = (offset) => (offset === ROSC_RANDOMBIT ? randomInt(2) : -1);
        const { writeUint32 } = mcu.ppb;
        mcu.ppb.writeUint32 = (offset, value) => {
            this.resetRequested ||= offset === SCB_AIRCR && value === AIRCR_RESET_REQUEST;
            writeUint32.call(mcu.ppb, offset, value);
        };
        modelPendingInterrupts(mcu);
        checkAlignment(mcu);
        const callRom = installRom(mcu);
        mcu.onBreak = () => callRom() || this.handleBreak();
        this.wirings.forEach((wire) => wire(mcu));
        this.enterBootBlock();
    }

    enterBootBlock() {
        const { core, flash, flashView, sram } = this.mcu;
        if (bootChecksum(flash.subarray(0, BOOT_BLOCK_SIZE - 4)) !== flashView.getUint32(BOOT_BLOCK_SIZE - 4, true)) {
            throw new Error('the image has no valid second-stage boot block, so a Pico would not start it');
        }
        sram.set(flash.subarray(0, BOOT_BLOCK_SIZE), sram.length - BOOT_BLOCK_SIZE);
        core.SP = BOOT_BLOCK_IN_RAM;
        core.LR = 0;
        core.PC = BOOT_BLOCK_IN_RAM;
    }

    handleBreak() {
        const { mcu } = this;
        const { core } = mcu;
        if (mcu.readUint16(core.PC - 2) === SEMIHOSTING_BREAKPOINT) {
            if (this.isReal) {
                throw new Error('the firmware reached a breakpoint, which halts a Pico that a probe was attached to');
            }
            core.registers[0] = serveSemihosting(mcu, this.host);
        } else if (core.IPSR === HARD_FAULT) {
            throw new Error('the CPU locked up: it faulted inside the fault handler');
        } else {
            core.PC -= 2;
            core.exceptionEntry(HARD_FAULT);
        }
    }

    /** @returns {boolean} Whether the core is in WFI, with no interrupt to wake it. */
    get asleep() {
        const { core } = this.mcu;
        core.waiting &&= (core.pendingInterrupts & core.enabledInterrupts) === 0;
        return core.waiting;
    }
}

module.exports = { Chip };
