// Runs an image on an emulated Raspberry Pi Pico, with UART0 on stdin and stdout. Without --link, it is as a real
// board: there is no semihosting, and input that the firmware does not take in time is lost.
//
//   node run.js --image=FILE [--archive=FILE --archive-address=N] [--link=NAME [--inherit=FD]...]
//               [--count [--real-idle]]
//               [--control=FD [-S]] [--uart1=PATH | --slip=FD] [--i2c=ID,KIND,ADDRESS,FILE]...
//               [--sdcard=ID,SCK,MOSI,MISO,SELECT,FILE] [--ethernet=FD[,SELECT,INTERRUPT[,RESET,SCK,MOSI,MISO]]]
//
// As in QEMU, -S holds the CPU until the controller says `cont`.
'use strict';

const { parseArgs } = require('node:util');
const { Chip } = require('./chip');
const { keepRtc } = require('./clocks');
const { serveControl } = require('./control');
const { connectEthernet } = require('./ethernet');
const { connectFlash } = require('./flash_chip');
const { connectI2c } = require('./i2c');
const { loadImage, loadRaw } = require('./image');
const { loadRp2040js } = require('./install');
const { Pins } = require('./pins');
const { Line, connectSerial, connectSocket } = require('./serial');
const { SpiWires, connectCard } = require('./spi');

const STEPS_BETWEEN_INPUT_CHECKS = 50000;
const LINK_STDERR = Buffer.from([0xff, 2]);

class Runner {
    /** @param {Chip} chip @param {boolean} counting @param {boolean} skipsIdleTime */
    constructor(chip, counting, skipsIdleTime) {
        this.chip = chip;
        this.counting = counting;
        this.skipsIdleTime = skipsIdleTime;
        this.lines = [new Line(chip, 0)];
        this.output = [];
        this.wake = () => {};
        chip.wirings.push((mcu) => {
            mcu.uart[0].onByte = (byte) => this.output.push(byte);
        });
        process.stdin.on('data', (bytes) => {
            this.lines[0].add(bytes);
            process.stdin.pause();
            this.wake();
        });
    }

    /** @returns {boolean} Whether a UART took anything. */
    feedInput() {
        const fed = this.lines.map((line) => line.feed());
        if (this.lines[0].waiting.length === 0) {
            process.stdin.resume();
        }
        return fed.includes(true);
    }

    execute() {
        const { chip, counting } = this;
        const { core, clock } = chip.mcu;
        for (let step = 0; step < STEPS_BETWEEN_INPUT_CHECKS && !chip.resetRequested; step++) {
            if (core.waiting && chip.asleep && !this.feedInput()) {
                return;
            }
            if (!core.waiting) {
                const cycles = core.executeInstruction();
                clock.tick(counting ? 1 : (cycles * 1e9) / chip.mcu.clkSys);
            }
        }
    }

    /** Lets time pass until the next timer: at once, or in real time. */
    async idle() {
        const { clock } = this.chip.mcu;
        const nanos = clock.nanosToNextAlarm;
        if (this.skipsIdleTime || nanos < 1e6) {
            clock.tick(nanos);
            return;
        }
        const start = performance.now();
        await new Promise((resolve) => {
            const timer = setTimeout(() => this.wake(), nanos / 1e6);
            this.wake = () => {
                this.wake = () => {};
                clock.tick(Math.min(nanos, (performance.now() - start) * 1e6));
                resolve(clearTimeout(timer));
            };
        });
    }

    async run() {
        this.chip.reset();
        for (;;) {
            this.feedInput();
            this.execute();
            if (this.output.length > 0) {
                await new Promise((resolve) => process.stdout.write(Buffer.from(this.output.splice(0)), resolve));
            }
            await new Promise(setImmediate);
            if (this.chip.resetRequested) {
                this.chip.reset();
            } else if (!this.feedInput() && this.chip.asleep) {
                await this.idle();
            }
        }
    }
}

/** @param {(mcu: object) => void} wire Connects more devices to the rp2040js chip, at each reset. */
async function main(wire) {
    const text = { type: 'string' };
    const { values } = parseArgs({
        options: {
            image: text,
            archive: text,
            'archive-address': text,
            link: text,
            inherit: { type: 'string', multiple: true },
            control: text,
            uart1: text,
            sdcard: text,
            ethernet: text,
            slip: text,
            i2c: { type: 'string', multiple: true },
            count: { type: 'boolean' },
            'real-idle': { type: 'boolean' },
            held: { type: 'boolean', short: 'S' },
        },
    });
    const announce = (message) =>
        values.link ? process.stdout.write(Buffer.concat([LINK_STDERR, Buffer.from(message)])) : console.error(message);
    const host = { commandLine: values.link ?? '', descriptors: (values.inherit ?? []).map(Number) };
    const chip = new Chip(loadRp2040js(announce), host);
    loadImage(chip.mcu.flash, values.image);
    if (values.archive) {
        loadRaw(chip.mcu.flash, values.archive, Number(values['archive-address']));
    }
    keepRtc(chip);
    connectFlash(chip);
    const counting = values.count ?? false;
    const runner = new Runner(chip, counting, counting && !values['real-idle']);
    const pins = new Pins(chip);
    const devices = connectI2c(chip, values.i2c ?? []);
    const wires = new SpiWires(chip);
    if (values.sdcard) {
        devices.set(...connectCard(chip, wires, values.sdcard));
    }
    if (values.ethernet) {
        devices.set(...connectEthernet(chip, wires, pins, values.ethernet, () => runner.wake()));
    }
    const released = values.control && serveControl(chip, Number(values.control), () => runner.wake(), pins, devices);
    if (values.uart1) {
        runner.lines.push(connectSerial(chip, values.uart1, () => runner.wake()));
    }
    if (values.slip) {
        runner.lines.push(connectSocket(chip, Number(values.slip), () => runner.wake()));
    }
    chip.wirings.push(wire);
    if (values.held) {
        await released;
    }
    await runner.run();
}

if (require.main === module) {
    main(() => {}).catch((error) => {
        console.error(error.message);
        process.exit(1);
    });
}

module.exports = { main };
