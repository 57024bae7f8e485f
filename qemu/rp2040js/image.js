// Reads an image into the contents of the Pico's flash.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

const FLASH_START = 0x10000000;

/** @typedef {(address: number, bytes: Buffer) => void} Place */

/** @param {Buffer} file @param {Place} place */
function readElf(file, place) {
    const PT_LOAD = 1;
    for (let i = 0; i < file.readUInt16LE(44); i++) {
        const header = file.readUInt32LE(28) + i * file.readUInt16LE(42);
        const [type, offset, , address, size] = [0, 4, 8, 12, 16].map((at) => file.readUInt32LE(header + at));
        if (type === PT_LOAD && size > 0) {
            place(address, file.subarray(offset, offset + size));
        }
    }
}

/** @param {Buffer} file @param {Place} place */
function readHex(file, place) {
    const DATA = 0;
    const UPPER_ADDRESS = 4;
    let base = 0;
    for (const line of file.toString('latin1').match(/[0-9a-f]+/gi) ?? []) {
        const record = Buffer.from(line, 'hex');
        if (record[3] === DATA) {
            place(base + record.readUInt16BE(1), record.subarray(4, 4 + record[0]));
        } else if (record[3] === UPPER_ADDRESS) {
            base = record.readUInt16BE(4) * 0x10000;
        }
    }
}

/** @param {Buffer} file @param {Place} place */
function readUf2(file, place) {
    for (let block = 0; block < file.length; block += 512) {
        place(file.readUInt32LE(block + 12), file.subarray(block + 32, block + 32 + file.readUInt32LE(block + 16)));
    }
}

/** @param {Uint8Array} flash @param {string} name @returns {Place} */
function placer(flash, name) {
    return (address, bytes) => {
        if (address < FLASH_START || address - FLASH_START + bytes.length > flash.length) {
            throw new Error(`${name} is not for this board: 0x${address.toString(16)} is outside its flash`);
        }
        flash.set(bytes, address - FLASH_START);
    };
}

/** @param {Uint8Array} flash @param {string} name @param {number} address */
function loadRaw(flash, name, address) {
    placer(flash, name)(address, fs.readFileSync(name));
}

/** @param {Uint8Array} flash @param {string} name */
function loadImage(flash, name) {
    const extension = path.extname(name);
    if (extension === '.bin') {
        loadRaw(flash, name, FLASH_START);
    } else {
        const read = { '.hex': readHex, '.uf2': readUf2 }[extension] ?? readElf;
        read(fs.readFileSync(name), placer(flash, name));
    }
}

module.exports = { loadImage, loadRaw };
