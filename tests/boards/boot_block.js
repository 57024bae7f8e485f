// Runs an image's boot block beside each of some flash chips, and prints whether each ends in its quad read.
//
//   node boot_block.js IMAGE JEDEC_ID:STATUS_2...
'use strict';

const { Chip } = require('../../qemu/rp2040js/chip');
const { connectFlash } = require('../../qemu/rp2040js/flash_chip');
const { loadImage } = require('../../qemu/rp2040js/image');
const { loadRp2040js } = require('../../qemu/rp2040js/install');

const RAM_START = 0x20000000;
const SSI_SPI_CTRLR0 = 0x180000f4;

const [image, ...parts] = process.argv.slice(2);
for (const part of parts) {
    const [jedecId, status2] = part.split(':').map(Number);
    const chip = new Chip(loadRp2040js(console.error), {});
    loadImage(chip.mcu.flash, image);
    const flash = connectFlash(chip, { jedecId, status2 });
    chip.reset();
    while (chip.mcu.core.PC >= RAM_START) {
        chip.mcu.core.executeInstruction();
    }
    console.log(flash.isInQuadRead, (chip.mcu.readUint32(SSI_SPI_CTRLR0) >>> 24).toString(16));
}
