// A W5500 beside the Pico, wired as on the W5500-EVB-Pico. Its cable is a stream socket, on which each frame follows
// its length in four big-endian bytes.
'use strict';

const net = require('node:net');
const { W5500 } = require('./w5500');

const BUS_PINS = [18, 19, 16];
const SELECT_PIN = 17;
const RESET_PIN = 20;
const INTERRUPT_PIN = 21;
const PREFIX = 4;
/** Frames are lost once the other end has left this many bytes unread. */
const MOST_UNREAD = 1 << 20;

/**
 * @param {import('./chip').Chip} chip @param {import('./spi').SpiWires} wires @param {import('./pins').Pins} pins
 * @param {string} description `FD[,SELECT,INTERRUPT[,RESET,SCK,MOSI,MISO]]`, with pins by number. An interrupt or a
 * reset of -1 is not wired.
 * @param {() => void} wake @returns {[string, W5500]} The chip, after its ID.
 */
function connectEthernet(chip, wires, pins, description, wake) {
    const [descriptor, selectPin = SELECT_PIN, interruptPin = INTERRUPT_PIN, resetPin = RESET_PIN, ...busPins] =
        description.split(',').map(Number);
    const socket = new net.Socket({ fd: descriptor });
    const transmit = (frame) => {
        const prefix = Buffer.alloc(PREFIX);
        prefix.writeUInt32BE(frame.length);
        if (socket.writable && socket.writableLength < MOST_UNREAD) {
            socket.write(Buffer.concat([prefix, frame]));
        }
    };
    const signal = (isLow) => interruptPin >= 0 && pins.drive(interruptPin, isLow ? 0 : 1);
    const device = new W5500(() => chip.earlierNanos + chip.mcu.clock.nanos, transmit, signal);
    wires.add(device, [...(busPins.length > 0 ? busPins : BUS_PINS), selectPin]);
    chip.wirings.push(({ gpio }) => {
        const reset = gpio[resetPin];
        device.holdReset(false);
        reset?.addListener(() => device.holdReset(reset.outputEnable && !reset.outputValue));
    });

    let unread = Buffer.alloc(0);
    // A cable that leads nowhere is no reason to stop.
    socket.on('error', () => {});
    socket.on('data', (bytes) => {
        wake();
        unread = Buffer.concat([unread, bytes]);
        while (unread.length >= PREFIX && unread.length >= PREFIX + unread.readUInt32BE()) {
            const end = PREFIX + unread.readUInt32BE();
            device.receive(unread.subarray(PREFIX, end));
            unread = unread.subarray(end);
        }
    });
    return ['ethernet', device];
}

module.exports = { connectEthernet };
