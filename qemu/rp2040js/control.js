// Lets a test drive the Pico's pins, in the style of QEMU's qtest protocol: one command a line, each
// answered with OK or FAIL. A device's path and a line's name are accepted and ignored.
//
//   set_irq_in PATH NAME PIN LEVEL   drives an input, or with a level of -1 lets go of it
//   irq_intercept_out PATH           from then on reports each level, as "IRQ raise PIN SECONDS" or "IRQ lower ..."
//   readl ADDRESS                    answers "OK 0x..."
//   writel ADDRESS VALUE
//   set_adc CHANNEL VALUE            sets what a channel converts to, from 0 to 4095
//   set_property ID NAME VALUE       sets what a device measures, whether a card is `inserted`, or whether the
//                                    W5500, whose ID is `ethernet`, has a `carrier`
//   clock                            answers "OK SECONDS", which the board has had since it first started
//   cont                             lets a held CPU start
'use strict';

const net = require('node:net');
const readline = require('node:readline');

/**
 * @param {import('./chip').Chip} chip @param {number} descriptor @param {() => void} wake
 * @param {import('./pins').Pins} pins @param {Map<string, object>} devices
 * @returns {Promise<void>} Settles at `cont`.
 */
function serveControl(chip, descriptor, wake, pins, devices) {
    const socket = new net.Socket({ fd: descriptor });
    const analog = new Map();
    let release;

    const seconds = () => (chip.earlierNanos + chip.mcu.clock.nanos) / 1e9;
    chip.wirings.push((mcu) => {
        analog.forEach((value, channel) => {
            mcu.adc.channelValues[channel] = value;
        });
    });

    /** @param {string[]} words @returns {string} */
    const obey = ([command, ...words]) => {
        const numbers = words.map(Number);
        if (command === 'set_irq_in' && numbers[2] in chip.mcu.gpio) {
            pins.drive(numbers[2], numbers[3]);
        } else if (command === 'set_property' && devices.has(words[0])) {
            devices.get(words[0])[words[1]] = numbers[2];
        } else if (command === 'set_adc' && numbers[0] in chip.mcu.adc.channelValues) {
            analog.set(numbers[0], numbers[1]);
            chip.mcu.adc.channelValues[numbers[0]] = numbers[1];
        } else if (command === 'irq_intercept_out') {
            pins.onLevel = (pin, high) => socket.write(`IRQ ${high ? 'raise' : 'lower'} ${pin} ${seconds()}\n`);
        } else if (command === 'cont') {
            release();
        } else if (command === 'clock') {
            return `OK ${seconds()}`;
        } else if (command === 'readl') {
            return `OK 0x${(chip.mcu.readUint32(numbers[0]) >>> 0).toString(16).padStart(16, '0')}`;
        } else if (command === 'writel') {
            chip.mcu.writeUint32(numbers[0], numbers[1]);
        } else {
            return 'FAIL unknown command, pin, channel or device';
        }
        return 'OK';
    };
    readline.createInterface({ input: socket }).on('line', (line) => {
        // This brings a sleeping board's clock up to date.
        wake();
        socket.write(`${obey(line.trim().split(/\s+/))}\n`);
    });
    return new Promise((resolve) => {
        release = resolve;
    });
}

module.exports = { serveControl };
