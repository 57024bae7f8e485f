"""Fuzzes class files for FUZZ_SECONDS. The corpus, libFuzzer's log and any finding stay in build/fuzz."""

import os
import re

from harness import BUILD, ROOT, compile_java, run
from harness.case_files import all_cases
from harness.jdk import compile_all
from harness.programs import all_programs
from harness.random_code import random_case

SECONDS = int(os.environ.get("FUZZ_SECONDS", 15 * 60))
LONGEST_INPUT = 24000


def seeds():
    """Each is a list of class files, with the main class first."""
    report = (compile_java(ROOT / "tests" / "classfiles" / "Report.java") / "Report.class").read_bytes()
    for files in [*(case.files for case in all_cases()), *(random_case("Seed", seed) for seed in range(20))]:
        yield [*files.values(), *[report] * any(b"Report" in data for data in files.values())]
    programs = [program for program in all_programs() if program.name.startswith(("language/", "sealed/"))]
    compile_all([program.compilation for program in programs])
    for program in programs:
        paths = sorted(program.compilation.classes().glob("*.class"))
        yield [path.read_bytes() for path in sorted(paths, key=lambda path: path.stem != program.main)]


def test_fuzzing_finds_nothing():
    corpus = BUILD / "fuzz" / "class-corpus"
    corpus.mkdir(exist_ok=True)
    for number, files in enumerate(seeds()):
        (corpus / f"seed{number}").write_bytes(b"".join(files))
    result = run(BUILD / "fuzz" / "classes", f"-max_total_time={SECONDS}", f"-max_len={LONGEST_INPUT}", "-timeout=60",
                 "-detect_leaks=0", "-entropic_scale_per_exec_time=1", corpus, cwd=BUILD / "fuzz",
                 timeout=SECONDS + 600)
    (BUILD / "fuzz" / "classes.log").write_text(result.stderr, errors="replace")
    assert int(re.findall(r"DONE +cov: (\d+)", result.check().stderr)[0]) > 3000
