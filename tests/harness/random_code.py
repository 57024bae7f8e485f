"""Seeded random bytecode that verifies and ends. It shuffles the stack and reuses locals as no compiler does."""

import random

from harness.assembler import assemble
from harness.cases import CLASS_HEAD, expand
from harness.code_assembler import MNEMONICS

PREFIXES = {"I": "i", "J": "l", "F": "f", "D": "d", "L": "a"}
LETTERS = {prefix: letter for letter, prefix in PREFIXES.items()}
DEEPEST = 3
LOCALS = 10
CONDITIONS = ["eq", "ne", "lt", "ge", "gt", "le"]
# Slots that each takes from the top, and slots that it reaches past.
SHUFFLES = {"dup": (1, 0), "dup_x1": (1, 1), "dup_x2": (1, 2), "dup2": (2, 0), "dup2_x1": (2, 1), "dup2_x2": (2, 2)}
HELPERS = """
.field static I I, .field static J J, .field static F F, .field static D D, .field static L LObject;
.field static ints [I, .field static longs [J
.method static <clinit> ()V, iconst_4, newarray I, putstatic $.ints:[I, iconst_4, newarray J, putstatic $.longs:[J
return
.method static mix (IJ)I, iload_0, lload_1, l2i, ixor, iconst_0, istore_0, lconst_0, lstore_1, ireturn
.method static copy (LObject;)LObject;, new String, dup, aload_0, invokestatic String.valueOf:(LObject;)LString;
invokespecial String.<init>:(LString;)V, areturn
"""


def arithmetic():
    for name in MNEMONICS[MNEMONICS.index("iadd"):MNEMONICS.index("ifeq")]:
        letter = LETTERS[name[0]]
        if name[1] == "2":
            yield name, letter, LETTERS.get(name[2], "I")
        elif name != "iinc":
            operands = letter if "neg" in name else letter + "I" if "sh" in name else letter * 2
            yield name, operands, "I" if "cmp" in name else letter


def operations():
    """Each is some code, the types that it takes, and those that it leaves."""
    found = [("invokestatic $.mix:(IJ)I", "IJ", "I"), ("invokestatic $.copy:(LObject;)LObject;", "L", "L"),
             ("checkcast String", "L", "L"), ("instanceof String", "L", "I"), ("invokestatic System.gc:()V", "", ""),
             ("iconst_3, iand, getstatic $.ints:[I, swap, iaload", "I", "I"), ("nop", "", ""),
             ("iconst_3, iand, getstatic $.longs:[J, swap, laload", "I", "J"),
             ("iconst_3, iand, getstatic $.ints:[I, dup_x2, pop, swap, iastore", "II", ""),
             ("iconst_3, iand, getstatic $.longs:[J, swap, dup2_x2, pop2, lastore", "JI", "")]
    for letter in PREFIXES:
        field = f"$.{letter}:{letter.replace('L', 'LObject;')}"
        found += [(f"getstatic {field}", "", letter), (f"putstatic {field}", letter, ""),
                  (f"print {letter}", letter, "")]
    return found + ARITHMETIC


ARITHMETIC = list(arithmetic())
OPERATIONS = operations()


def size(letters):
    return len(letters) + letters.count("J") + letters.count("D")


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.code = []
        self.stack = ""
        self.locals = {}
        # Locals that a loop's head or a handler relies on, and whose types therefore must not change.
        self.pinned = {}
        self.depth = 0
        self.first_local = self.random.choice([0, 0, 0, 240, 250, 300])

    def label(self):
        self.code.append("")
        return f"l{len(self.code)}"

    def emit(self, code, taken="", left=""):
        while not self.stack.endswith(taken):
            kept = max(count for count in range(len(taken)) if self.stack.endswith(taken[:count]))
            self.push(taken[kept])
        self.code.append(code)
        self.stack = self.stack[:len(self.stack) - len(taken)] + left

    def local(self, name, index, *operands):
        index += self.first_local
        if index < 4 and name not in ("iinc", "ret") and self.random.random() < 0.7:
            return f"{name}_{index}"
        is_wide = index > 255 or any(abs(operand) > 127 for operand in operands)
        return " ".join(map(str, ["wide" * is_wide, name, index, *operands]))

    def constant(self, letter):
        if letter == "L":
            return self.random.choice(["aconst_null", f"ldc_w string:s{self.random.randrange(9)}"])
        number = self.random.choice([0, 1, -1, 2, 31, 127, -128, 32768, -2 ** 31, self.random.getrandbits(31)])
        return {"I": f"ldc_w int:{number}", "J": f"ldc2_w long:{number * self.random.choice([1, 2 ** 32 - 5])}",
                "F": f"ldc_w float:{number / 3}", "D": f"ldc2_w double:{number / 7}"}[letter]

    def push(self, letter):
        held = [index for index, each in self.locals.items() if each == letter]
        if held and self.random.random() < 0.7:
            self.emit(self.local(PREFIXES[letter] + "load", self.random.choice(held)), "", letter)
        else:
            self.emit(self.constant(letter), "", letter)

    def store(self):
        letter, index = self.stack[-1], self.random.randrange(LOCALS - 1)
        kept = {at: each for at, each in self.locals.items() if at + size(each) <= index or at >= index + size(letter)}
        kept[index] = letter
        if self.pinned.items() <= kept.items():
            self.locals = kept
            self.emit(self.local(PREFIXES[letter] + "store", index), letter)

    def top(self, slots):
        """The values in exactly so many slots at the top, or None."""
        return next((self.stack[at:] for at in range(len(self.stack) + 1) if size(self.stack[at:]) == slots), None)

    def shuffle(self):
        name = self.random.choice([*SHUFFLES, "swap", "pop", "pop2"])
        count, skipped = SHUFFLES.get(name) or {"swap": (1, 1), "pop": (1, 0), "pop2": (2, 0)}[name]
        moved, whole = self.top(count), self.top(count + skipped)
        if moved and whole:
            self.emit(name, whole, moved + whole if name in SHUFFLES else whole[::-1] if name == "swap" else "")

    def reshape(self, stack):
        while not stack.startswith(self.stack):
            self.emit(f"print {self.stack[-1]}", self.stack[-1])
        for letter in stack[len(self.stack):]:
            self.push(letter)

    def block(self, stack, pins=False):
        """Code that may be skipped, and that leaves the given stack."""
        before, pinned = dict(self.locals), self.pinned
        self.pinned = before if pins else pinned
        self.depth += 1
        self.steps(self.random.randrange(12))
        self.reshape(stack)
        self.depth -= 1
        self.locals, self.pinned = dict(sorted(before.items() & self.locals.items())), pinned

    def branch(self):
        end, condition = self.label(), self.random.choice(CONDITIONS)
        self.emit(*self.random.choice([
            (f"if{condition} {end}", "I"), (f"if_icmp{condition} {end}", "II"), (f"lcmp, if{condition} {end}", "JJ"),
            (f"fcmpl, if{condition} {end}", "FF"), (f"dcmpg, if{condition} {end}", "DD"), (f"ifnull {end}", "L"),
            (f"ifnonnull {end}", "L"), (f"if_acmpne {end}", "LL"), (f"if_acmpeq {end}", "LL"),
            (f"tableswitch {end} -1 {end}n {end} {end}n, {end}n:", "I"), (f"lookupswitch {end}n 0={end}, {end}n:", "I"),
        ]))
        self.block(self.stack)
        self.emit(f"{end}:")

    def loop(self):
        head, counter = self.label(), LOCALS + self.depth
        test = f"{self.local('iinc', counter, -1)}, " * self.random.randrange(2) + self.local("iload", counter)
        self.emit(f"iconst_3, {self.local('istore', counter)}, {head}: {test}, ifle {head}e")
        self.block(self.stack, pins=True)
        self.emit(f"{self.local('iinc', counter, -1)}, {self.random.choice(['goto', 'goto_w'])} {head}, {head}e:")

    def subroutine(self):
        entry, address = self.label(), LOCALS + self.depth
        self.emit(f"jsr {entry}, jsr_w {entry}, goto {entry}e, {entry}: {self.local('astore', address)}")
        self.block(self.stack, pins=True)
        self.emit(f"{self.local('ret', address)}, {entry}e:")

    def guard(self):
        start, stack = self.label(), self.stack
        self.emit(f"{start}: nop")
        self.block(stack, pins=True)
        self.emit("irem, pop", "II")
        self.reshape(stack)
        self.emit(f"goto {start}e, .catch {start} {start}h {start}h ArithmeticException, {start}h: pop")
        self.stack = ""
        self.reshape(stack)
        self.emit(f"{start}e:")

    def compute(self):
        fitting = [each for each in OPERATIONS if each[1] and self.stack.endswith(each[1])]
        code, taken, left = self.random.choice(fitting if fitting and self.random.random() < 0.8 else OPERATIONS)
        # An odd divisor is not zero.
        if code in ("idiv", "irem", "ldiv", "lrem"):
            code = f"{code[0]}const_1, {code[0]}or, {code}"
        self.emit(code, taken, left)

    def steps(self, count):
        for _ in range(count):
            choice = self.random.randrange(40)
            integers = [index for index, letter in self.locals.items() if letter == "I"]
            if not self.stack or (choice < 9 and size(self.stack) < 12):
                self.push(self.random.choice("IIIJJLLFD"))
            elif choice < 17 or size(self.stack) > 24:
                self.store()
            elif choice < 27:
                self.shuffle()
            elif choice < 29 and integers:
                self.emit(self.local("iinc", self.random.choice(integers), self.random.choice([1, -3, 300])))
            elif choice < 37 or self.depth == DEEPEST:
                self.compute()
            else:
                self.random.choice([self.branch, self.branch, self.loop, self.subroutine, self.guard])()


def random_case(name, seed):
    """The class file of a case that prints what its stack and its locals end up holding."""
    generator = Generator(seed)
    generator.steps(60)
    generator.reshape("")
    for index, letter in generator.locals.items():
        generator.emit(f"{generator.local(PREFIXES[letter] + 'load', index)}, print {letter}")
    limits = f".stack 64, .locals {generator.first_local + LOCALS + DEEPEST}"
    source = "\n".join([CLASS_HEAD, limits, *generator.code, "return", HELPERS])
    return assemble(expand(source).replace("$", name), version=49)
