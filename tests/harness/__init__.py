"""What the tests share. docs/developing.md shows how to use it."""

from harness.command import BAREBEAN, BUILD, ROOT, Result, barebean, board_names, board_setting, run
from harness.jdk import compile_java, java, make_jar

__all__ = [
    "BAREBEAN", "BUILD", "ROOT", "Result", "barebean", "board_names", "board_setting", "compile_java",
    "java", "make_jar", "run",
]
