"""Each example, under the scenario that lies beside it."""

import pytest
from PIL import Image

from harness import ROOT, barebean, board_names, board_setting, compile_java


@pytest.fixture
def play(tmp_path):
    def play(main, folder, *options, board="lm3s6965evb", scenario=None):
        example = ROOT / "examples" / folder
        if scenario is not None:
            (tmp_path / "a.scenario").write_text(scenario)
        return barebean("run", "--board", board, *options, "--scenario",
                        "a.scenario" if scenario else example / f"{folder}.scenario",
                        "-cp", compile_java(*example.glob("*.java")), main, cwd=tmp_path).check()
    return play


@pytest.mark.parametrize("board", board_names())
def test_one_blinky_runs_on_every_board(play, board):
    options = [] if "open" in board_setting(board, "IMAGES") else ["--sealed"]
    assert play("Blinky", "blinky", *options, board=board).stdout.endswith(f" on {board}\n")


@pytest.mark.parametrize("board, options", [("lm3s6965evb", []), ("microbit", ["--sealed"]), ("pico", [])])
def test_button(play, board, options):
    assert play("Button", "button", *options, board=board).stdout.count("Press ") == 3


def test_shell(play):
    assert play("Shell", "shell", "--sealed").stdout.count("Barebean shell") == 2


def test_logger(play, tmp_path):
    lines = play("Logger", "logger", "--sealed").stdout.splitlines()
    samples = lines[lines.index("sample,temperature") + 1:lines.index("End of the log")]
    assert [int(line.partition(",")[0]) for line in samples] == list(range(1, len(samples) + 1))
    assert Image.open(tmp_path / "logger.png").convert("L").getextrema() == (0, 255)


@pytest.mark.parametrize("end", [0, 5, 2046, 2047])
def test_a_full_log_drops_its_oldest_samples(play, tmp_path, end):
    slots = [(0x4000 + (slot - end) % 2048).to_bytes(2, "big") for slot in range(2048)]
    slots[end] = b"\xff\xff"
    (tmp_path / "log").write_bytes(b"".join(slots))
    play("Logger", "logger", "--sealed", scenario='attach tmp105\nattach at24c file=log\nset tmp105 temperature 7\n'
         'expect "ends with 204.7 °C"\nexpect "7.0 °C"\nexpect "7.0 °C"\nreset\nexpect "ends with 7.0 °C"')
    assert (tmp_path / "log").read_bytes()[2 * end:2 * end + 2] == (0x4000 + 70).to_bytes(2, "big")


def test_the_game_shows_the_picture_in_the_readme(play, tmp_path):
    play("Bricks", "game", "--sealed")
    pictures = [tmp_path / "game.png", ROOT / "docs" / "images" / "game.png"]
    assert len({Image.open(picture).convert("L").tobytes() for picture in pictures}) == 1


def test_the_games_bat_moves(play, tmp_path):
    play("Bricks", "game", "--sealed", scenario='expect "Press SELECT"\npress LEFT 1.5\nscreenshot a.png')
    assert Image.open(tmp_path / "a.png").convert("L").getpixel((0, 4 * 61)) == 255
