"""A class-file assembler for tests. It writes what it is told to, however wrong.

Statements end at a line's end or a comma, and a label such as `loop:` may precede one. harness/constant_pool.py
describes constants; where an instruction implies the kind, it may be left out.

    .class FLAG... NAME           .version MAJOR [MINOR]     .super NAME          .implements NAME
    .field FLAG... NAME TYPE      .method FLAG... NAME TYPE  .constant CONSTANT   .bootstrap HANDLE ARGUMENT...
    .attribute NAME ITEM...       on the latest class, field or method; an item is a constant, or bytes in hex
    .code-attribute NAME ITEM...  on the latest method's code
    .patch OFFSET HEX             overwrites bytes of the file; .resize CHANGE cuts or pads its end

A method has code if instructions follow it, among which may be:

    .stack N    .locals N    .bytes HEX    .catch START END HANDLER [CLASS]    .frame LOCAL... | OPERAND...

A frame's types are I, F, J, D, top, null, this (uninitialized), @LABEL (of a `new`), and class names.
"""

from harness.code_assembler import Code, attribute
from harness.constant_pool import ConstantPool, table, u2

FLAGS = {
    "public": 0x1, "private": 0x2, "protected": 0x4, "static": 0x8, "final": 0x10, "super": 0x20, "synchronized": 0x20,
    "volatile": 0x40, "bridge": 0x40, "transient": 0x80, "varargs": 0x80, "native": 0x100, "interface": 0x200,
    "abstract": 0x400, "strict": 0x800, "synthetic": 0x1000, "annotation": 0x2000, "enum": 0x4000, "module": 0x8000,
}


def flags(words):
    return u2(sum(FLAGS[word] for word in words))


class Member:
    def __init__(self, pool, words):
        self.header = flags(words[:-2]) + pool.u2(words[-2], "utf8") + pool.u2(words[-1], "utf8")
        self.attributes = []
        self.code = Code(pool)

    def bytes(self):
        return self.header + table(([self.code.bytes()] if self.code.statements else []) + self.attributes)


class ClassFile:
    def __init__(self, words, version):
        self.pool = ConstantPool()
        self.name = words[-1]
        self.access = flags(words[:-1])
        self.lists = {".version": [], ".super": [], ".implements": [], ".bootstrap": [], ".patch": [], ".resize": []}
        self.default_version = version
        self.members = {".field": [], ".method": []}
        self.attributes = []
        self.latest = self

    def items(self, words):
        return b"".join(self.pool.u2(word) if ":" in word or "#" in word else bytes.fromhex(word) for word in words)

    def add(self, name, *operands):
        if name in self.lists:
            self.lists[name].append(operands)
        elif name in self.members:
            self.latest = Member(self.pool, operands)
            self.members[name].append(self.latest)
        elif name == ".constant":
            self.pool.index(operands[0])
        elif name in (".attribute", ".code-attribute"):
            owner = self.latest if name == ".attribute" else self.latest.code
            owner.attributes.append(attribute(self.pool, operands[0], self.items(operands[1:])))
        else:
            self.latest.code.statements.append((name, *operands))

    def bytes(self):
        pool, lists = self.pool, self.lists
        major, minor, *_ = [*(lists[".version"] or [[self.default_version]])[-1], 0]
        [superclass] = (lists[".super"] or [["java/lang/Object"]])[-1]
        body = (self.access + pool.u2(self.name, "class") + pool.u2(superclass, "class")
                + table([pool.u2(name, "class") for name, in lists[".implements"]])
                + b"".join(table([member.bytes() for member in each]) for each in self.members.values()))
        entries = [pool.u2(handle) + table([pool.u2(word) for word in rest]) for handle, *rest in lists[".bootstrap"]]
        body += table(self.attributes + ([attribute(pool, "BootstrapMethods", table(entries))] if entries else []))
        data = bytearray(b"\xCA\xFE\xBA\xBE" + u2(int(minor)) + u2(int(major)) + pool.bytes() + body)
        for offset, patch in lists[".patch"]:
            data[int(offset):int(offset) + len(patch) // 2] = bytes.fromhex(patch)
        size = len(data) + sum(int(change) for change, in lists[".resize"])
        return bytes(data[:size].ljust(size, b"\0"))


def statements(source):
    for line in source.replace(",", "\n").splitlines():
        words = line.split()
        if len(words) > 1 and words[0].endswith(":"):
            yield [words.pop(0)]
        if words:
            yield words


def assemble(source, version=61):
    """Returns each class's bytes by its file's name, as make_jar takes them."""
    classes = []
    for name, *operands in statements(source):
        if name == ".class":
            classes.append(ClassFile(operands, version))
        else:
            classes[-1].add(name, *operands)
    return {each.name + ".class": each.bytes() for each in classes}
