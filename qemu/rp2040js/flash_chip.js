// The commands that the firmware itself sends to the Pico's flash: for its IDs, its status, and its quad read.
// rp2040js reads flash without the controller, so this only checks that the two are set up alike. Each run of the
// emulator is another board.
'use strict';

const { randomBytes } = require('node:crypto');

const IO_QSPI = 0x40018;
const SSI = 0x18000;
const SS_CTRL = 0x0c;
const SSI_CTRLR0 = 0x00;
const SSI_SSIENR = 0x08;
const SSI_DR0 = 0x60;
const SSI_SPI_CTRLR0 = 0xf4;
const OUTOVER = 3 << 8;
const OUTOVER_LOW = 2 << 8;
const READ_STATUS_2 = 0x35;
const READ_UNIQUE_ID = 0x4b;
const READ_JEDEC_ID = 0x9f;
const READ_QUAD_IO = 0xeb;
const QUAD_ENABLE = 1 << 1;
const W25Q16JV = { jedecId: 0xef4015, status2: QUAD_ENABLE };

/** @param {boolean} condition @param {string} mistake */
function demand(condition, mistake) {
    if (!condition) {
        throw new Error(`the firmware misused the flash: ${mistake}`);
    }
}

/** The fields of the controller's two control registers. @param {object} ssi */
function settingsOf(ssi) {
    const frame = ssi.readUint32(SSI_CTRLR0);
    const read = ssi.readUint32(SSI_SPI_CTRLR0);
    return {
        isQuad: ((frame >> 21) & 3) === 2,
        isReading: ((frame >> 8) & 3) === 3,
        frameBits: ((frame >> 16) & 31) + 1,
        xipByte: read >>> 24,
        idleClocks: (read >> 11) & 31,
        commandBits: [0, 4, 8, 16][(read >> 8) & 3],
        addressBits: ((read >> 2) & 15) * 4,
        wideParts: read & 3,
    };
}

/** Whether the byte after a quad read's address has the next read come without a command. @param {number} mode */
const staysInRead = (mode) => (mode & 0x30) === 0x20;

class FlashChip {
    uniqueId = [...Buffer.alloc(5, 0xff), ...randomBytes(8)];
    isInQuadRead = false;
    /** The bytes since the firmware forced the select low, or null while it has not. */
    heard = null;
    quadCommand = null;

    /** @param {{jedecId: number, status2: number}} part */
    constructor(part) {
        this.part = part;
    }

    /** @param {object} settings @param {number} value @returns {number} What the controller receives. */
    exchange(settings, value) {
        demand(!this.isInQuadRead, 'it sent a command while the flash expected an address');
        if (this.heard) {
            this.heard.push(value);
            return this.heard[0] === READ_UNIQUE_ID ? (this.uniqueId[this.heard.length - 1] ?? 0xff) : 0xff;
        }
        if (settings.isQuad) {
            this.readInQuad(settings, value);
            return 0;
        }
        const answers = { [READ_JEDEC_ID]: this.part.jedecId, [READ_STATUS_2]: this.part.status2 * 0x010101 };
        return settings.frameBits === 32 ? 0xff000000 | (answers[value >>> 24] ?? 0xffffff) : 0;
    }

    /** The command comes first, and then the address with its byte. */
    readInQuad(settings, value) {
        if (this.quadCommand === null) {
            this.quadCommand = value;
            return;
        }
        demand((this.part.status2 & QUAD_ENABLE) !== 0, 'its quad mode is not enabled');
        const { commandBits, addressBits, idleClocks, wideParts } = settings;
        const isQuadRead = this.quadCommand === READ_QUAD_IO && commandBits === 8 && wideParts === 1;
        this.isInQuadRead = isQuadRead && addressBits === 32 && idleClocks === 4 && staysInRead(value);
        this.quadCommand = null;
    }

    /** Reads in place can leave out their command just while the flash is in its quad read. */
    checkEnabled({ isReading, isQuad, commandBits, addressBits, idleClocks, wideParts, xipByte }) {
        const isContinued = isReading && commandBits === 0;
        demand(isContinued === this.isInQuadRead, 'it and the flash disagree on whether a read has a command');
        const isLaidOut = isQuad && wideParts === 2 && addressBits === 32 && idleClocks === 4 && staysInRead(xipByte);
        demand(!isContinued || isLaidOut, 'its quad reads have the wrong layout');
    }

    /** @param {object} mcu */
    wire(mcu) {
        const ssi = mcu.peripherals[SSI];
        const { writeUint32 } = ssi;
        this.heard = null;
        this.isInQuadRead = false;
        // The boot ROM takes the flash out of its read, at a reset and before it programs.
        mcu.onFlashUnmapped = () => {
            this.isInQuadRead = false;
            writeUint32.call(ssi, SSI_CTRLR0, 7 << 16);
        };
        mcu.peripherals[IO_QSPI].writeUint32 = (offset, value) => {
            if (offset === SS_CTRL) {
                this.heard = (value & OUTOVER) === OUTOVER_LOW ? [] : null;
            }
        };
        ssi.writeUint32 = (offset, value) => {
            if (offset === SSI_DR0) {
                ssi.dr0 = this.exchange(settingsOf(ssi), value);
                return;
            }
            writeUint32.call(ssi, offset, value);
            if (offset === SSI_SSIENR && value === 1) {
                this.checkEnabled(settingsOf(ssi));
            }
        };
    }
}

/** @param {import('./chip').Chip} chip @returns {FlashChip} */
function connectFlash(chip, part = W25Q16JV) {
    const flash = new FlashChip(part);
    chip.wirings.push((mcu) => flash.wire(mcu));
    return flash;
}

module.exports = { connectFlash };
