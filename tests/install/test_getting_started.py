"""Following docs/getting-started.md as a new user would."""

import os
import re
import shlex

from harness import BAREBEAN, ROOT, run


def test_the_commands_on_the_page_work(tmp_path):
    page = (ROOT / "docs" / "getting-started.md").read_text().partition("## Run a program")[2]
    (tmp_path / "Squares.java").write_text(re.search(r"```java\n(.*?)```", page, re.DOTALL)[1])
    lines = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines()
    environment = {"PATH": f"{BAREBEAN.parent}:{os.environ['PATH']}", "MAKEFLAGS": ""}
    output = "".join(run(*shlex.split(line), cwd=tmp_path, env=environment).check().stdout for line in lines)
    assert output.count("3 squared is 9\n") == 3 and "Blinking on lm3s6965evb\n" in output
    assert f"barebean-api:{run(BAREBEAN, '--version').stdout.split()[1]}'" in page
