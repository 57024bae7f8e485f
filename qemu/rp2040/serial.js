// Connects the Pico's UART1 to two named pipes, PATH.in and PATH.out, as QEMU's pipe device does.
'use strict';

const fs = require('node:fs');
const net = require('node:net');

/**
 * @param {import('./chip').Chip} chip @param {string} path @param {() => void} wake
 * @returns {() => boolean} Gives the UART what it has room for, and says whether that was anything.
 */
function connectSerial(chip, path, wake) {
    const output = fs.openSync(`${path}.out`, 'w');
    let input = Buffer.alloc(0);
    new net.Socket({ fd: fs.openSync(`${path}.in`, 'r+'), writable: false }).on('data', (bytes) => {
        input = Buffer.concat([input, bytes]);
        wake();
    });
    chip.wirings.push((mcu) => {
        mcu.uart[1].onByte = (byte) => fs.writeSync(output, Uint8Array.of(byte));
    });
    return () => {
        const fed = feedUart(chip.mcu.uart[1], input);
        input = input.subarray(fed);
        return fed > 0;
    };
}

/** @param {object} uart @param {Buffer} bytes @returns {number} How many it had room for. */
function feedUart(uart, bytes) {
    let fed = 0;
    while (fed < bytes.length && uart.enabled && !uart.rxFIFO.full) {
        uart.feedByte(bytes[fed++]);
    }
    return fed;
}

module.exports = { connectSerial, feedUart };
