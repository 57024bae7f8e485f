// The level on each pin, which rp2040js leaves to its user: the chip's own output, else what drives the pin
// from outside, else its pull resistor. A pin with none of these keeps its level.
'use strict';

class Pins {
    /** @param {import('./chip').Chip} chip */
    constructor(chip) {
        this.chip = chip;
        /** @type {Map<number, boolean>} */
        this.driven = new Map();
        /** May be told of a level that has not changed. @type {(pin: number, high: boolean) => void} */
        this.onLevel = () => {};
        chip.wirings.push((mcu) => {
            mcu.gpio.forEach((gpio, pin) => {
                gpio.addListener(() => this.settle(pin));
                this.settle(pin);
            });
        });
    }

    /** @param {number} pin @param {number} level 1 or 0; or -1 to let go. */
    drive(pin, level) {
        if (level < 0) {
            this.driven.delete(pin);
        } else {
            this.driven.set(pin, level > 0);
        }
        this.settle(pin);
    }

    /** @param {number} pin */
    settle(pin) {
        const gpio = this.chip.mcu.gpio[pin];
        const pulled = gpio.pullupEnabled === gpio.pulldownEnabled ? gpio.rawInputValue : gpio.pullupEnabled;
        const high = gpio.outputEnable ? gpio.outputValue : (this.driven.get(pin) ?? pulled);
        // rp2040js takes every call for an edge.
        if (high !== gpio.rawInputValue) {
            gpio.setInputValue(high);
        }
        this.onLevel(pin, high);
    }
}

module.exports = { Pins };
