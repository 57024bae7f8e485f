"""The Code attribute of an assembled method. harness/assembler.py describes the notation."""

import re

from harness.command import ROOT
from harness.constant_pool import table, u1, u2, u4

INSTRUCTIONS = re.findall(r"^ +X\((\w+), (\d)\)", (ROOT / "vm/front/classfile/bytecodes.h").read_text(), re.MULTILINE)
MNEMONICS = [name.lower() for name, _ in INSTRUCTIONS]
LENGTHS = [int(length) for _, length in INSTRUCTIONS]
OPCODES = {name: opcode for opcode, name in enumerate(MNEMONICS)}

CONSTANT_KINDS = {
    **dict.fromkeys(["getstatic", "putstatic", "getfield", "putfield"], "field"),
    **dict.fromkeys(["invokevirtual", "invokespecial", "invokestatic"], "method"),
    **dict.fromkeys(["new", "anewarray", "checkcast", "instanceof", "multianewarray"], "class"),
    **dict.fromkeys(["ldc_w", "ldc2_w"]),
    "invokeinterface": "imethod", "invokedynamic": "indy",
}
FRAME_ITEMS = ["top", "I", "F", "D", "J", "null", "this"]
ARRAY_TYPES = "....ZCFDBSIJ"


class Code:
    def __init__(self, pool):
        self.pool = pool
        self.statements = []
        self.attributes = []
        self.limits = {".stack": 8, ".locals": 8}
        self.labels = {}

    def offset_of(self, word):
        """A label, a label with +N after it, or a number. Labels further on count as 0 in the first pass."""
        if word.isdigit():
            return int(word)
        label, _, extra = word.partition("+")
        return (self.labels[label] if self.is_last_pass else self.labels.get(label, 0)) + int(extra or 0)

    def switch(self, name, operands, at):
        """tableswitch DEFAULT LOW TARGET..., or lookupswitch DEFAULT KEY=TARGET..."""
        head = bytes(-(at + 1) % 4) + u4(self.offset_of(operands[0]) - at)
        if name == "tableswitch":
            low, targets = int(operands[1]), operands[2:]
            return head + u4(low) + u4(low + len(targets) - 1) + b"".join(u4(self.offset_of(t) - at) for t in targets)
        pairs = [pair.split("=") for pair in operands[1:]]
        return head + u4(len(pairs)) + b"".join(u4(int(key)) + u4(self.offset_of(to) - at) for key, to in pairs)

    def operands(self, name, operands, at):
        if name in CONSTANT_KINDS:
            rest = bytes(int(word) for word in operands[1:]).ljust(LENGTHS[OPCODES[name]] - 3, b"\0")
            return self.pool.u2(operands[0], CONSTANT_KINDS[name]) + rest
        if name == "ldc":
            return u1(self.pool.index(operands[0]))
        if name.endswith("switch"):
            return self.switch(name, operands, at)
        if name.startswith(("if", "goto", "jsr")):
            return (u4 if name.endswith("_w") else u2)(self.offset_of(operands[0]) - at)
        if name == "wide":
            return u1(OPCODES[operands[0]]) + b"".join(u2(int(word)) for word in operands[1:])
        if name == "newarray":
            return u1(ARRAY_TYPES.index(operands[0]))
        return b"".join((u2 if name == "sipush" else u1)(int(word)) for word in operands)

    def frame_items(self, words):
        return table([u1(FRAME_ITEMS.index(word)) if word in FRAME_ITEMS
                      else u1(8) + u2(self.offset_of(word[1:])) if word.startswith("@")
                      else u1(7) + self.pool.u2(word, "class") for word in words])

    def run_pass(self):
        code, handlers, frames, next_frame = bytearray(), [], [], 0
        for name, *operands in self.statements:
            if name.endswith(":"):
                self.labels[name[:-1]] = len(code)
            elif name in self.limits:
                self.limits[name] = int(operands[0])
            elif name == ".bytes":
                code += bytes.fromhex("".join(operands))
            elif name == ".catch":
                caught = self.pool.u2(operands[3], "class") if operands[3:] else u2(0)
                handlers.append(b"".join(u2(self.offset_of(word)) for word in operands[:3]) + caught)
            elif name == ".frame":
                halves = [self.frame_items(half.split()) for half in " ".join(operands).partition("|")[::2]]
                frames.append(u1(255) + u2(len(code) - next_frame) + b"".join(halves))
                next_frame = len(code) + 1
            else:
                code += u1(OPCODES[name]) + self.operands(name, operands, len(code))
        return bytes(code), handlers, frames

    def bytes(self):
        self.is_last_pass = False
        self.run_pass()
        self.is_last_pass = True
        code, handlers, frames = self.run_pass()
        stack_maps = [attribute(self.pool, "StackMapTable", table(frames))] if frames else []
        limits = u2(self.limits[".stack"]) + u2(self.limits[".locals"])
        return attribute(self.pool, "Code",
                         limits + u4(len(code)) + code + table(handlers) + table(stack_maps + self.attributes))


def attribute(pool, name, body):
    return pool.u2(name, "utf8") + u4(len(body)) + body
