from harness.configurations import NAMES


def pytest_addoption(parser):
    parser.addoption("--config", action="append", choices=NAMES,
                     help="run the Java programs only in this configuration; may be repeated")
    parser.addoption("--board", help="with --config, the board to run them on")


def pytest_unconfigure(config):
    """Ends the output with the totals alone on a line."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or hasattr(config, "workerinput") or not reporter.stats:
        return
    count = {outcome: len(reporter.stats.get(outcome, [])) for outcome in ("passed", "failed", "error", "skipped")}
    skipped = f", {count['skipped']} skipped" if count["skipped"] else ""
    print(f"{count['passed']} passed, {count['failed'] + count['error']} failed{skipped}")
