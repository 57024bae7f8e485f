// The unique ID of the Pico's flash, which answers only while the firmware holds its select low. Each run of the
// emulator is another board.
'use strict';

const { randomBytes } = require('node:crypto');

const IO_QSPI = 0x40018;
const SSI = 0x18000;
const SS_CTRL = 0x0c;
const SSI_DR0 = 0x60;
const OUTOVER = 3 << 8;
const OUTOVER_LOW = 2 << 8;
const READ_ID = 0x4b;

/** @param {import('./chip').Chip} chip */
function giveFlashId(chip) {
    const reply = [...Buffer.alloc(5, 0xff), ...randomBytes(8)];
    chip.wirings.push(({ peripherals }) => {
        const ssi = peripherals[SSI];
        const { writeUint32 } = ssi;
        /** The bytes since the select went low, or null while it is not. */
        let heard = null;
        peripherals[IO_QSPI].writeUint32 = (offset, value) => {
            if (offset === SS_CTRL) {
                heard = (value & OUTOVER) === OUTOVER_LOW ? [] : null;
            }
        };
        ssi.writeUint32 = (offset, value) => {
            if (offset === SSI_DR0 && heard) {
                heard.push(value);
                ssi.dr0 = heard[0] === READ_ID ? (reply[heard.length - 1] ?? 0xff) : 0xff;
            } else {
                writeUint32.call(ssi, offset, value);
            }
        };
    });
}

module.exports = { giveFlashId };
