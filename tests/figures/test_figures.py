"""No size or count is worse than the recorded one by more than its tolerance."""

import json
import sys

from harness import ROOT, run


def test_figures_have_not_worsened():
    run(sys.executable, "-m", "bench", "--sample", cwd=ROOT, timeout=900).check()


def test_the_check_tells_worse_from_better(tmp_path):
    recorded = dict.fromkeys(["within", "worse", "better", "less room", "loose", "gone"], 1000)
    (tmp_path / "record.json").write_text(json.dumps({"version": 1, "toolchain": "same", "figures": recorded}))
    script = """if True:
        import pathlib, sys
        from bench.figures import Figure, regressions
        figures = [Figure("within", 1030), Figure("worse", 1031), Figure("better", 1), Figure("new", 1),
                   Figure("less room", 969, higher_is_better=True), Figure("loose", 1100, tolerance=0.1)]
        for is_sample in False, True:
            print(*regressions(pathlib.Path(sys.argv[1]), "same", figures, is_sample), sep="\\n")"""
    lines = run(sys.executable, "-c", script, tmp_path / "record.json", cwd=ROOT).check().stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["worse", "new", "less room", "gone",
                                                          "worse", "new", "less room"]
