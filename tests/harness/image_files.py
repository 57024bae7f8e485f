"""Image files as other tools see them, with none of the command's code."""

import struct

from harness.command import board_setting, run
from harness.wired import board_number


def parts_of(path, board):
    """What a programmer writes: (address, bytes), with neighbours joined."""
    data, parts, base = path.read_bytes(), [], 0

    def place(address, piece):
        if parts and parts[-1][0] + len(parts[-1][1]) == address:
            parts[-1][1].extend(piece)
        elif piece:
            parts.append((address, bytearray(piece)))
    if path.suffix == ".bin":
        place(board_number(board, "FLASH_START"), data)
    elif path.suffix == ".uf2":
        for address, size, piece in struct.iter_unpack("<12x2I12x476s4x", data):
            place(address, piece[:size])
    elif path.suffix == ".hex":
        for record in (bytes.fromhex(line[1:]) for line in data.decode().split()):
            if record[3] in (2, 4):
                base = int.from_bytes(record[4:6]) << (4 if record[3] == 2 else 16)
            elif record[3] == 0:
                place(base + int.from_bytes(record[1:3]), record[4:-1])
    else:
        table, count = struct.unpack_from("<28xI12xH", data)
        for kind, offset, address, size in struct.iter_unpack("<2I4x2I12x", data[table:table + 32 * count]):
            place(address, data[offset:offset + size] if kind == 1 else b"")
    return parts


def convert(source, target, *options):
    """By objcopy, between .elf, .bin and .hex."""
    kinds = {".elf": "elf32-littlearm", ".bin": "binary", ".hex": "ihex"}
    run("arm-none-eabi-objcopy", "-I", kinds[source.suffix], "-O", kinds[target.suffix], *options, source,
        target).check()
    return target


def write_uf2(path, board, parts):
    family = int(board_setting(board, "UF2_FAMILY") or "0", 0)
    pages = {}
    for start, data in parts:
        for page in range(start // 256 * 256, start + len(data), 256):
            low, high = max(page, start), min(page + 256, start + len(data))
            pages.setdefault(page, bytearray(b"\xff" * 256))[low - page:high - page] = data[low - start:high - start]
    path.write_bytes(b"".join(
        struct.pack("<8I476sI", 0x0A324655, 0x9E5D5157, 0x2000 if family else 0, address, 256, number, len(pages),
                    family, page, 0x0AB16F30) for number, (address, page) in enumerate(pages.items())))
    return path
