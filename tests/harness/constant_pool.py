"""The constant pool of an assembled class. A constant is written KIND:VALUE, or #INDEX for any index at all.

    utf8:TEXT  int:1  float:1.5  long:1  double:1.5  string:TEXT  class:NAME  type:DESCRIPTOR  pair:NAME:DESCRIPTOR
    field:OWNER.NAME:DESCRIPTOR, and likewise method: and imethod:
    handle:KIND:CONSTANT  dynamic:BOOTSTRAP:NAME:DESCRIPTOR  indy:BOOTSTRAP:NAME:DESCRIPTOR  raw:HEX

Text may have \\xNN for a byte. Nothing is checked, since most tests are of malformed classes.
"""

import re
import struct

NUMBERS = {"int": (3, ">i", int), "float": (4, ">f", float), "long": (5, ">q", int), "double": (6, ">d", float)}
INDIRECT = {"class": 7, "string": 8, "type": 16}
MEMBERS = {"field": 9, "method": 10, "imethod": 11}
DYNAMIC = {"dynamic": 17, "indy": 18}
KINDS = {"utf8", "pair", "handle", "raw", *NUMBERS, *INDIRECT, *MEMBERS, *DYNAMIC}


def u1(value):
    return bytes([value & 0xFF])


def u2(value):
    return (value & 0xFFFF).to_bytes(2, "big")


def u4(value):
    return (value & 0xFFFFFFFF).to_bytes(4, "big")


def table(entries):
    return u2(len(entries)) + b"".join(entries)


class ConstantPool:
    def __init__(self):
        self.indexes = {}
        self.count = 1

    def index(self, word, default_kind=None):
        if word.startswith("#"):
            return int(word[1:])
        kind, _, value = word.partition(":")
        if kind not in KINDS:
            kind, value = default_kind, word
        entry = self.encode(kind, value)
        if entry not in self.indexes:
            self.indexes[entry] = self.count
            self.count += 2 if kind in ("long", "double") else 1
        return self.indexes[entry]

    def u2(self, word, default_kind=None):
        return u2(self.index(word, default_kind))

    def encode(self, kind, value):
        if kind == "utf8":
            text = re.sub(rb"\\x(..)", lambda escape: bytes.fromhex(escape[1].decode()), value.encode())
            return u1(1) + u2(len(text)) + text
        if kind in NUMBERS:
            tag, layout, parse = NUMBERS[kind]
            return u1(tag) + struct.pack(layout, parse(value))
        if kind in INDIRECT:
            return u1(INDIRECT[kind]) + self.u2("utf8:" + value)
        if kind == "raw":
            return bytes.fromhex(value)
        first, rest = value.split("." if kind in MEMBERS else ":", 1)
        if kind in MEMBERS:
            return u1(MEMBERS[kind]) + self.u2(first, "class") + self.u2(rest, "pair")
        if kind in DYNAMIC:
            return u1(DYNAMIC[kind]) + u2(int(first)) + self.u2(rest, "pair")
        if kind == "handle":
            return u1(15) + u1(int(first)) + self.u2(rest)
        assert kind == "pair", f"'{value}' needs a kind"
        return u1(12) + self.u2(first, "utf8") + self.u2(rest, "utf8")

    def bytes(self):
        return u2(self.count) + b"".join(self.indexes)
