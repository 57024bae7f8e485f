// The wires between the Pico's SPI controllers and their devices. The line from the devices is pulled up.
'use strict';

const { SdCard, SILENCE } = require('./sdcard');

const SPI_FUNCTION = 1;
const CR0_SPO = 1 << 6;
const CR0_SPH = 1 << 7;

/**
 * @typedef {object} Device Samples on the clock's rising edge.
 * @property {(byte: number, isSelected: boolean, hertz: number) => number} exchange
 * @property {() => void} deselect
 */

class SpiWires {
    /** @param {import('./chip').Chip} chip */
    constructor(chip) {
        /** @type {{device: Device, busPins: number[], selectPin: number}[]} */
        this.slots = [];
        chip.wirings.push(({ spi, gpio }) => spi.forEach((bus, index) => this.wire(bus, index, gpio)));
    }

    /** Takes effect at the next reset. @param {Device} device @param {number[]} pins SCK, MOSI, MISO and the select. */
    add(device, pins) {
        this.slots.push({ device, busPins: pins.slice(0, 3), selectPin: pins[3] });
    }

    /** @param {object} bus @param {number} index @param {object[]} gpio */
    wire(bus, index, gpio) {
        // The two controllers take turns, eight pins each.
        const slots = this.slots.filter(({ busPins }) => ((busPins[0] >> 3) & 1) === index);
        const isLow = (pin) => gpio[pin].outputEnable && !gpio[pin].outputValue;
        const isSpi = (pin) => gpio[pin].functionSelect === SPI_FUNCTION;
        for (const { device, selectPin } of slots) {
            device.deselect();
            gpio[selectPin].addListener(() => isLow(selectPin) || device.deselect());
        }
        if (slots.length === 0) {
            return;
        }
        bus.onTransmit = (byte) => {
            const samplesOnRise = Boolean(bus.control0 & CR0_SPO) === Boolean(bus.control0 & CR0_SPH);
            let reply = SILENCE;
            for (const { device, busPins, selectPin } of slots) {
                if (samplesOnRise && busPins.every(isSpi)) {
                    reply &= device.exchange(byte, isLow(selectPin), bus.clockFrequency);
                }
            }
            bus.completeTransmit(reply);
        };
    }
}

/**
 * @param {import('./chip').Chip} chip @param {SpiWires} wires
 * @param {string} description `ID,SCK,MOSI,MISO,SELECT,FILE`, with pins by number.
 * @returns {[string, SdCard]} The card, after its ID.
 */
function connectCard(chip, wires, description) {
    const [id, ...rest] = description.split(',');
    const pins = rest.splice(0, 4).map(Number);
    const card = new SdCard(rest.join(','), () => chip.earlierNanos + chip.mcu.clock.nanos);
    wires.add(card, pins);
    return [id, card];
}

module.exports = { SpiWires, connectCard };
