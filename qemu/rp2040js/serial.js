// What reaches the Pico's UARTs. UART1 is connected to two named pipes, PATH.in and PATH.out, as with QEMU's pipe
// device, or to a socket.
'use strict';

const fs = require('node:fs');
const net = require('node:net');

const UART_DR = 0;
const DR_OVERRUN = 1 << 11;
const BITS_PER_BYTE = 10;

/**
 * The input of one UART. As in QEMU, bytes wait until it has room. But a real chip's come at the UART's rate, and
 * one that finds no room is lost.
 */
class Line {
    /** @param {import('./chip').Chip} chip @param {number} index */
    constructor(chip, index) {
        this.isWire = chip.isReal;
        this.waiting = Buffer.alloc(0);
        chip.wirings.push((mcu) => {
            const uart = mcu.uart[index];
            const { readUint32 } = uart;
            this.uart = uart;
            this.hasOverrun = false;
            this.isCarrying = false;
            this.arrival = mcu.clock.createAlarm(() => this.arrive());
            uart.readUint32 = (offset) => {
                const flag = offset === UART_DR && this.hasOverrun ? DR_OVERRUN : 0;
                this.hasOverrun &&= flag === 0;
                return readUint32.call(uart, offset) | flag;
            };
        });
    }

    /** @param {Buffer} bytes */
    add(bytes) {
        this.waiting = Buffer.concat([this.waiting, bytes]);
    }

    /** @returns {number} */
    take() {
        const [byte] = this.waiting;
        this.waiting = this.waiting.subarray(1);
        return byte;
    }

    arrive() {
        const byte = this.take();
        if (this.uart.rxFIFO.full) {
            this.hasOverrun = true;
        } else {
            this.uart.feedByte(byte);
        }
        this.isCarrying = false;
        this.feed();
    }

    /** @returns {boolean} Whether the UART took anything at once. */
    feed() {
        const { uart } = this;
        const before = this.waiting.length;
        while (this.waiting.length > 0 && uart.enabled && !this.isCarrying) {
            if (this.isWire) {
                this.isCarrying = true;
                this.arrival.schedule((1e9 * BITS_PER_BYTE) / uart.baudRate);
            } else if (uart.rxFIFO.full) {
                break;
            } else {
                uart.feedByte(this.take());
            }
        }
        return this.waiting.length < before;
    }
}

/** @param {import('./chip').Chip} chip @param {string} path @param {() => void} wake @returns {Line} */
function connectSerial(chip, path, wake) {
    const output = fs.openSync(`${path}.out`, 'w');
    const line = new Line(chip, 1);
    new net.Socket({ fd: fs.openSync(`${path}.in`, 'r+'), writable: false }).on('data', (bytes) => {
        line.add(bytes);
        wake();
    });
    chip.wirings.push((mcu) => {
        mcu.uart[1].onByte = (byte) => fs.writeSync(output, Uint8Array.of(byte));
    });
    return line;
}

/** @param {import('./chip').Chip} chip @param {number} descriptor @param {() => void} wake @returns {Line} */
function connectSocket(chip, descriptor, wake) {
    const socket = new net.Socket({ fd: descriptor });
    const line = new Line(chip, 1);
    socket.on('error', () => {});
    socket.on('data', (bytes) => {
        line.add(bytes);
        wake();
    });
    chip.wirings.push((mcu) => {
        mcu.uart[1].onByte = (byte) => socket.write(Uint8Array.of(byte));
    });
    return line;
}

module.exports = { Line, connectSerial, connectSocket };
