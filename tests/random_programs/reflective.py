"""A random program that asks about its own classes, whose members nothing else uses."""

import random

from random_programs.statements import Block

CLASS_NAME = "$Program"
CLASSES = 4
FACES = 3

# What a sealed image keeps depends on the questions in it, so programs that share one also share a few of these.
QUESTIONS = [
    "Questions.addAll({type}.getDeclaredMethods());",
    "Questions.addAll({type}.getMethods());",
    "Questions.addAll({type}.getDeclaredConstructors());",
    "Questions.addAll({type}.getConstructors());",
    "Questions.addAll({type}.getDeclaredFields());",
    "Questions.addAll({type}.getFields());",
    "Questions.addAll({type}.getInterfaces());",
    "Questions.addAll({type}.getDeclaredClasses());",
    "Questions.addAll({type}.getNestMembers());",
    "Questions.addAll({type}.getAnnotations());",
    "Questions.addAll({type}.getGenericInterfaces());",
    "Trace.add(Questions.method({type}, {number}).toString());",
    "Trace.add(Questions.declaredMethod({type}, {number}).toGenericString());",
    "Trace.add(Questions.field({type}, {number}).toGenericString());",
    "Trace.add({type}.getDeclaredConstructor(int.class).toString());",
    "Trace.add(Questions.call({instance}, {number}));",
    "Trace.add(Questions.read({instance}, {number}));",
    "Trace.add(Questions.make({type}));",
    "Trace.add(Questions.make(Questions.declaredMethod({type}, {number}).getReturnType()));",
    "Trace.add(Questions.make(Questions.field({type}, {number}).getType()));",
    "Questions.addAll(Questions.declaredMethod({type}, {number}).getAnnotations());",
    "Questions.addProxy(new Class<?>[] {{{faces}}});",
    "Questions.addProxy({type}.getInterfaces());",
]


def annotation(dice):
    return f"@Questions.Mark({dice.randint(0, 99)}) " * (dice.random() < 0.3)


def modifiers(dice):
    return annotation(dice) + dice.choice(["public ", "public ", "protected ", "private ", ""])


def value(dice):
    """A type, and an expression of it."""
    other = f"Kind{dice.randrange(CLASSES)}"
    return dice.choice([("int", str(dice.randint(0, 99))), ("String", f'"v{dice.randint(0, 99)}"'), (other, "null"),
                        (other, "null"), (f"java.util.List<{other}>", "null")])


def kind(dice, number):
    parent = f" extends Kind{dice.randrange(number)}" if number and dice.random() < 0.5 else ""
    faces = ", ".join(f"Face{each}" for each in dice.sample(range(FACES), dice.randint(0, FACES)))
    members = [f'public String toString() {{ return "kind {number}"; }}',
               f"{dice.choice(['public ', ''])}Kind{number}() {{ }}"]
    members += [f"{modifiers(dice)}Kind{number}({each} unused) {{ }}" for each in ["int", "String"]
                if dice.random() < 0.5]
    members += [f"{modifiers(dice)}static class Part {{ }}"] * (dice.random() < 0.3)
    for each in (2 * number, 2 * number + 1):
        static = "static " * (dice.random() < 0.25)
        (result, returned), (type_, initial) = value(dice), value(dice)
        members += [f"{modifiers(dice)}{static}{result} m{each}() {{ return {returned}; }}",
                    f"{modifiers(dice)}{static}{type_} f{each} = {initial};"]
    return Block([f"{annotation(dice)}static class Kind{number}{parent}{f' implements {faces}' * bool(faces)} {{",
                  *(f"  {each}" for each in members), "}"])


def question(dice, questions):
    number = dice.randrange(CLASSES)
    instance = f"new Kind{number}()"
    type_ = dice.choice([f"Questions.typeOf({instance})", f"Questions.typeOf({instance})", f"Kind{number}.class",
                         f"Questions.typeOf({instance}).getSuperclass()"])
    faces = ", ".join(f"Face{each}.class" for each in dice.sample(range(FACES), dice.randint(1, FACES)))
    member = dice.choice([2 * number, 2 * number + 1, dice.randint(0, 2 * CLASSES)])
    text = dice.choice(questions).format(type=f"Questions.own({type_})", instance=instance, number=member, faces=faces)
    return f"try {{ {text} }} catch (Exception e) {{ Trace.add(e.getClass().getName()); }}"


def generate_reflective(seed, company):
    """Programs with the same `company` ask the same kinds of question."""
    dice, shared = random.Random(seed), random.Random(f"company {company}")
    questions = shared.sample(QUESTIONS, shared.choice([1, 2, 4, len(QUESTIONS)]) if company else len(QUESTIONS))
    return Block([
        f"final class {CLASS_NAME} {{",
        *(f"  interface Face{each} {{ default int face{each}() {{ return {each}; }} }}" for each in range(FACES)),
        [kind(dice, number) for number in range(CLASSES)],
        f"  static void run() {{ Trace.begin({seed});",
        [question(dice, questions) for _ in range(dice.randint(4, 10))],
        "} }"])
