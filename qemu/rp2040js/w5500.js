// WIZnet's W5500 with socket 0 in MACRAW mode, after its datasheet. It is as strict as the chip may be: it is deaf
// after a reset, commands and frames take time, and what the datasheet forbids or leaves open stops the emulator.
//
// Its properties are `carrier` and `present`, which are 1 or 0, and three faults. `reset` is a dip of its supply,
// `skew` moves its pointers by so many bytes, and `jammed` keeps it from sending until it is reset.
'use strict';

const SILENCE = 0xff;
const FASTEST_HERTZ = 33.3e6;
const WAKING_NANOS = 1e6;
const COMMAND_NANOS = 5e3;
const NANOS_PER_BYTE = 80;

// A transaction's third byte.
const WRITE = 1 << 2;
const FIXED_LENGTH = 3;
const [COMMON, REGISTERS, TX_BUFFER, RX_BUFFER] = [0, 1, 2, 3];

const [MR, SHAR, SIMR, PHYCFGR, VERSIONR] = [0x00, 0x09, 0x18, 0x2e, 0x39];
const MR_RST = 0x80;
const PHY_UNPLUGGED = 0xb8;
const PHY_LINKED_AT_100_FULL = 0xbf;
const VERSION = 4;

const [SN_MR, SN_CR, SN_IR, SN_SR, SN_RXBUF_SIZE, SN_TXBUF_SIZE] = [0x00, 0x01, 0x02, 0x03, 0x1e, 0x1f];
const [SN_TX_FSR, SN_TX_RD, SN_TX_WR] = [0x20, 0x22, 0x24];
const [SN_RX_RSR, SN_RX_RD, SN_RX_WR, SN_IMR] = [0x26, 0x28, 0x2a, 0x2c];
const READ_ONLY = [SN_SR, ...[SN_TX_FSR, SN_TX_RD, SN_RX_RSR, SN_RX_WR].flatMap((word) => [word, word + 1])];
const [MFEN, BCASTB, MMB, PROTOCOL, MACRAW] = [0x80, 0x40, 0x20, 0x0f, 0x04];
const [OPEN, CLOSE, SEND, RECV] = [0x01, 0x10, 0x20, 0x40];
const [IR_RECV, IR_SEND_OK] = [0x04, 0x10];
const SOCK_MACRAW = 0x42;

const SOCKETS = 8;
const MEMORY_KIB = 16;
const SHORTEST_FRAME = 60;
const LONGEST_FRAME = 1514;
const PREFIX = 2;
/** The datasheet gives the pointers no value after OPEN. This one soon wraps around, and is odd. */
const FIRST_POINTER = 0xfe01;

/** @param {boolean} condition @param {string} mistake */
function demand(condition, mistake) {
    if (!condition) {
        throw new Error(`the firmware misused the W5500: ${mistake}`);
    }
}

class W5500 {
    /**
     * @param {() => number} nanos @param {(frame: Buffer) => void} transmit
     * @param {(isLow: boolean) => void} signal Drives the interrupt line.
     */
    constructor(nanos, transmit, signal) {
        Object.assign(this, { nanos, transmit, signal, carrier: 1, isPresent: true, isHeld: false });
        this.txMemory = Buffer.alloc(MEMORY_KIB * 1024);
        this.rxMemory = Buffer.alloc(MEMORY_KIB * 1024);
        this.header = [];
        this.reset = 1;
    }

    set reset(_) {
        this.common = Buffer.alloc(0x40);
        this.sockets = Array.from({ length: SOCKETS }, () => Buffer.alloc(0x30));
        for (const socket of this.sockets) {
            socket.fill(2, SN_RXBUF_SIZE, SN_TXBUF_SIZE + 1);
            socket[SN_IMR] = 0xff;
        }
        [this.socket] = this.sockets;
        /** The read pointer as of the last RECV. */
        this.released = 0;
        this.awakeAt = this.nanos() + WAKING_NANOS;
        this.obeyedAt = 0;
        this.sentAt = null;
        this.jammed = 0;
        /** The rest of a transaction that was under way is lost. */
        this.isLost = this.header.length > 0;
        this.updateLine();
    }

    set present(value) {
        this.isPresent = Boolean(value);
        this.reset = 1;
    }

    set skew(bytes) {
        for (const pointer of [SN_RX_WR, SN_TX_RD]) {
            this.setWord(pointer, this.socket.readUInt16BE(pointer) + bytes);
        }
    }

    /** @param {boolean} isHeld */
    holdReset(isHeld) {
        if (isHeld !== this.isHeld) {
            this.isHeld = isHeld;
            this.reset = 1;
        }
    }

    deselect() {
        this.header.length = 0;
        this.isLost = false;
    }

    /** Eight clock pulses. @param {number} byte @param {boolean} isSelected @param {number} hertz @returns {number} */
    exchange(byte, isSelected, hertz) {
        if (!isSelected) {
            return SILENCE;
        }
        const { header } = this;
        this.isLost ||= header.length === 0 && (!this.isPresent || this.isHeld || this.nanos() < this.awakeAt);
        if (this.isLost) {
            return SILENCE;
        }
        if (header.length < 3) {
            demand(hertz <= FASTEST_HERTZ, `its clock ran at ${hertz} Hz`);
            header.push(byte);
            this.address = (header[0] << 8) | header[1];
            return header.length;
        }
        demand((header[2] & FIXED_LENGTH) === 0, 'a transaction had a fixed length');
        const { address } = this;
        this.address = (address + 1) & 0xffff;
        return this.access(header[2] >> 3, address, header[2] & WRITE ? byte : null);
    }

    /** @param {number} block @param {number} address @param {?number} value Null to read. @returns {number} */
    access(block, address, value) {
        const kind = block & 3;
        if (kind >= TX_BUFFER) {
            demand(block === kind, 'it used the buffers of another socket than 0');
            const memory = kind === RX_BUFFER ? this.rxMemory : this.txMemory;
            const index = address % this.sizeOf(kind === RX_BUFFER ? SN_RXBUF_SIZE : SN_TXBUF_SIZE);
            memory[index] = value ?? memory[index];
            return memory[index];
        }
        demand(kind === REGISTERS || block === COMMON, `there is no block ${block}`);
        const registers = block === COMMON ? this.common : this.sockets[block >> 2];
        demand(address < registers.length, `block ${block} has no register 0x${address.toString(16)}`);
        this.catchUp();
        if (value === null) {
            return registers[address];
        }
        if (registers === this.socket) {
            this.writeSocket(address, value);
        } else if (block === COMMON && address === MR && value & MR_RST) {
            this.reset = 1;
        } else {
            demand(block === COMMON || address !== SN_CR, 'it gave a command to another socket than 0');
            registers[address] = value;
        }
        this.updateLine();
        return 0;
    }

    /** Brings up to date the registers that the chip changes by itself. */
    catchUp() {
        const { common, socket } = this;
        const now = this.nanos();
        if (now >= this.obeyedAt) {
            socket[SN_CR] = 0;
        }
        if (this.sentAt !== null && now >= this.sentAt && !this.jammed) {
            this.sentAt = null;
            socket[SN_IR] |= IR_SEND_OK;
            this.updateLine();
        }
        common[VERSIONR] = VERSION;
        common[PHYCFGR] = this.carrier ? PHY_LINKED_AT_100_FULL : PHY_UNPLUGGED;
        this.setWord(SN_RX_RSR, this.receivedSize);
        this.setWord(SN_TX_FSR, this.sizeOf(SN_TXBUF_SIZE));
    }

    /** @param {number} address @param {number} value */
    writeSocket(address, value) {
        const { socket } = this;
        demand(!READ_ONLY.includes(address), `it wrote to the socket's register 0x${address.toString(16)}`);
        demand(address !== SN_CR || socket[SN_CR] === 0, 'it gave a command before the last was taken');
        socket[address] = address === SN_IR ? socket[SN_IR] & ~value : value;
        if (address === SN_CR) {
            this.obeyedAt = this.nanos() + COMMAND_NANOS;
            demand([OPEN, CLOSE, SEND, RECV].includes(value), `MACRAW has no command 0x${value.toString(16)}`);
            this.obey(value);
        }
    }

    /** @param {number} command */
    obey(command) {
        const { socket } = this;
        if (command === OPEN) {
            this.open();
        } else if (command === CLOSE) {
            socket[SN_SR] = 0;
        } else if (command === SEND && this.isOpen) {
            this.send();
        } else if (command === RECV && this.isOpen) {
            this.released = socket.readUInt16BE(SN_RX_RD);
            socket[SN_IR] |= this.receivedSize > 0 ? IR_RECV : 0;
        }
    }

    open() {
        demand((this.socket[SN_MR] & PROTOCOL) === MACRAW, 'this model has only MACRAW');
        for (const register of [SN_RXBUF_SIZE, SN_TXBUF_SIZE]) {
            const sizes = this.sockets.map((socket) => socket[register]);
            const fit = sizes.reduce((sum, size) => sum + size) <= MEMORY_KIB;
            demand(fit && sizes[0] > 0 && sizes.every((size) => (size & (size - 1)) === 0), `buffers of ${sizes} KiB`);
        }
        [SN_TX_RD, SN_TX_WR, SN_RX_RD, SN_RX_WR].forEach((pointer) => this.setWord(pointer, FIRST_POINTER));
        this.released = FIRST_POINTER;
        this.socket[SN_SR] = SOCK_MACRAW;
    }

    send() {
        demand(this.sentAt === null, 'it sent a frame before the last had left');
        const [start, end] = [SN_TX_RD, SN_TX_WR].map((pointer) => this.socket.readUInt16BE(pointer));
        const size = this.sizeOf(SN_TXBUF_SIZE);
        const frame = Buffer.alloc((end - start) & 0xffff).map((_, i) => this.txMemory[(start + i) % size]);
        this.setWord(SN_TX_RD, end);
        this.sentAt = this.nanos() + frame.length * NANOS_PER_BYTE;
        if (this.carrier && !this.jammed && frame.length >= SHORTEST_FRAME && frame.length <= LONGEST_FRAME) {
            this.transmit(frame);
        }
    }

    /** A frame arrives, without its CRC. One that finds no room is lost. @param {Buffer} frame */
    receive(frame) {
        const size = this.sizeOf(SN_RXBUF_SIZE);
        // The sender's controller would have padded it.
        const stored = Buffer.alloc(PREFIX + Math.max(frame.length, SHORTEST_FRAME));
        frame.copy(stored, PREFIX);
        if (!this.isOpen || !this.carrier || frame.length > LONGEST_FRAME || !this.accepts(stored.subarray(PREFIX))
                || this.receivedSize + stored.length > size) {
            return;
        }
        stored.writeUInt16BE(stored.length);
        const start = this.socket.readUInt16BE(SN_RX_WR);
        stored.forEach((byte, i) => {
            this.rxMemory[(start + i) % size] = byte;
        });
        this.setWord(SN_RX_WR, start + stored.length);
        this.socket[SN_IR] |= IR_RECV;
        this.updateLine();
    }

    /** @param {Buffer} frame @returns {boolean} */
    accepts(frame) {
        const mode = this.socket[SN_MR];
        const destination = frame.subarray(0, 6);
        if (destination.every((byte) => byte === 0xff)) {
            return !(mode & BCASTB);
        }
        const isOwn = destination.equals(this.common.subarray(SHAR, SHAR + 6));
        return destination[0] & 1 ? !(mode & MMB) : isOwn || !(mode & MFEN);
    }

    get isOpen() {
        return this.socket[SN_SR] === SOCK_MACRAW;
    }

    get receivedSize() {
        return (this.socket.readUInt16BE(SN_RX_WR) - this.released) & 0xffff;
    }

    /** @param {number} register @returns {number} */
    sizeOf(register) {
        return this.socket[register] * 1024;
    }

    /** @param {number} register @param {number} value */
    setWord(register, value) {
        this.socket.writeUInt16BE(value & 0xffff, register);
    }

    updateLine() {
        const isLow = Boolean(this.common[SIMR] & 1 && this.socket[SN_IR] & this.socket[SN_IMR]);
        if (isLow !== this.isLow) {
            this.isLow = isLow;
            this.signal(isLow);
        }
    }
}

module.exports = { W5500 };
