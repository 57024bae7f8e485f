"""--trust, --key and `barebean sign`, and the firmware's Ed25519."""

import random
import struct

import pytest

from harness import ROOT, barebean, run
from harness.archive import checksum
from harness.wired import Qemu

ORDER = 2 ** 252 + 27742317777372353535851937790883648493
PRIME = 2 ** 255 - 19

# RFC 8032, section 7.1: tests 1, 2, 3 and SHA(abc). Each is a key, a signature and a message.
PUBLISHED = [bytes.fromhex(text) for text in (
    "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"
    "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
    "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b",
    "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c"
    "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
    "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00"
    "72",
    "fc51cd8e6218a1a38da47ed00230f0580816ed13ba3303ac5deb911548908025"
    "6291d657deec24024827e69c3abe01a30ce548a284743a445e3680d7db5ac3ac"
    "18ff9b538d16f290ae67f760984dc6594a7c15e9716ed28dc027beceea1ec40a"
    "af82",
    "ec172b93ad5e563bf4932c70e1245034c35467ef2efd4d64ebf819683467e2bf"
    "dc2a4459e7369633a52b1bf277839a00201009a3efbf3ecb69bea2186c26b589"
    "09351fc9ac90b3ecfdfbc7c66431e0303dca179c138ac17ad9bef1177331a704"
    "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
    "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",
)]


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    program = tmp_path_factory.mktemp("ed25519") / "verify"
    sources = [ROOT / "boot" / "update" / f"{name}.c" for name in ("ed25519", "field", "sha512")]
    run("gcc", "-m32", "-O1", "-fsanitize=undefined", "-fno-sanitize-recover=all", "-I", ROOT, *sources,
        ROOT / "tests" / "updates" / "ed25519.c", "-o", program).check()
    return lambda cases: set(run(program, stdin="".join(f"{case.hex()}\n" for case in cases)).check().stdout)


def test_published_vectors(verify):
    assert verify(PUBLISHED) == {"1"}


def test_a_change_to_any_byte_fails(verify):
    case = PUBLISHED[2]
    assert verify(case[:at] + bytes([case[at] ^ 1 << at % 8]) + case[at + 1:] for at in range(len(case))) == {"0"}


def test_other_encodings_of_the_same_numbers_fail(verify):
    def encode(*numbers):
        return b"".join(number.to_bytes(32, "little") for number in numbers)

    case = PUBLISHED[0]
    # With the neutral point as the key and as R, and with s = 0, the equation holds for any message.
    assert verify([encode(1, 1, 0)]) == {"1"}
    assert verify([case[:64] + encode(int.from_bytes(case[64:], "little") + ORDER), encode(1 + PRIME, 1, 0),
                   encode(1 + 2 ** 255, 1, 0), encode(1, 1 + PRIME, 0), encode(1, 1, ORDER)]) == {"0"}


def test_what_openssl_signs(verify, tmp_path):
    """The lengths are those around the ends of SHA-512's blocks and padding."""
    generator = random.Random(1)
    cases = []
    for length in (1, 47, 48, 49, 63, 64, 65, 175, 176, 191, 192, 5000):
        message = generator.randbytes(length)
        (tmp_path / "key").write_bytes(bytes.fromhex("302e020100300506032b657004220420") + generator.randbytes(32))
        (tmp_path / "message").write_bytes(message)
        run("openssl", "pkey", "-in", "key", "-pubout", "-outform", "DER", "-out", "public", cwd=tmp_path).check()
        run("openssl", "pkeyutl", "-sign", "-rawin", "-inkey", "key", "-in", "message", "-out", "signature",
            cwd=tmp_path).check()
        cases.append((tmp_path / "public").read_bytes()[-32:] + (tmp_path / "signature").read_bytes() + message)
    assert verify(cases) == {"1"}


def altered(archive, old, new):
    """Changes a launch string, and mends the checksum, as a forger would."""
    data = archive.read_bytes().replace(old, new, 1)
    index = struct.unpack_from("<I", data, 24)[0]
    return data[:8] + struct.pack("<I", checksum(0, data[12:index])) + data[12:]


def test_a_trusting_board_takes_only_what_its_key_signed(build, classes, make_key):
    (private, public), (other, _) = make_key("ours"), make_key("theirs")
    signed = build("microbit", "Name second")
    unsigned = signed.read_bytes()
    barebean("sign", "--key", private, signed).check()
    with Qemu("microbit", build("microbit", "Name first", "--trust", public, "--key", private, kind="bin")) as board:
        board.expect("<first>")
        for data, reason in [(unsigned, "not signed"), (altered(signed, b"second", b"forged"), "was altered"),
                             (build("microbit", "Name second", "--key", other).read_bytes(), "another key")]:
            assert reason in board.upload(data)
            assert board.expect("<(.*)>") == "first"
        program = ["--port", board.port, "-cp", classes("Name"), "Name", "third"]
        assert "give the private key with --key" in barebean("deploy", *program).stderr
        assert board.upload(signed.read_bytes()) == "accepted"
        board.expect("<second>")
        barebean("deploy", "--key", private, *program).check()
        board.expect("<third>")


@pytest.mark.parametrize("board", ["host-checked", "mps2-an385"])
def test_the_signature_is_checked_at_each_start(build, make_key, board):
    private, public = make_key("ours")
    archive = build(board, "Name honest", "--key", private)
    assert barebean("run", "--board", board, "--trust", public, archive).check().stdout == "<honest>\n"
    archive.write_bytes(altered(archive, b"honest", b"forged"))
    assert barebean("run", "--board", board, archive).check().stdout == "<forged>\n"
    result = barebean("run", "--board", board, "--trust", public, archive)
    assert (result.status, result.stdout) == (1, "") and "not signed with the trusted key" in result.stderr


def test_openssl_accepts_the_signature(build, make_key, tmp_path):
    (private, public), (other, _) = make_key("ours"), make_key("theirs")
    private.write_bytes(b"\xef\xbb\xbf" + private.read_bytes().replace(b"\n", b"\r\n"))
    barebean("sign", "--key", private, "-o", tmp_path / "a.bba", build("host", "Name a", "--key", other)).check()
    data = (tmp_path / "a.bba").read_bytes()
    assert data == build("host", "Name a", "--key", private).read_bytes()
    (tmp_path / "message").write_bytes(data[:-64])
    (tmp_path / "signature").write_bytes(data[-64:])
    run("openssl", "pkeyutl", "-verify", "-rawin", "-pubin", "-inkey", public, "-in", "message", "-sigfile",
        "signature", cwd=tmp_path).check()


def test_mistakes_name_their_cause_and_lose_nothing(build, classes, make_key, tmp_path):
    private, public = make_key("ours")
    archive, damaged = build("host", "Name a"), tmp_path / "damaged.bba"
    before = archive.read_bytes()
    damaged.write_bytes(before[:-4])
    for arguments, message in [
        (["sign", "--key", public, archive], "signing needs the private one"),
        (["sign", "--key", make_key("long", "ed448")[0], archive], "not an Ed25519 one"),
        (["sign", "--key", archive, archive], "not a key"),
        (["sign", "--key", private, damaged], "damaged"),
        (["sign", archive], "--key"),
        (["sign", "--key", private, "-cp", classes("Name"), "Name"], "-o app.bba"),
        (["run", "--sealed", "--trust", public, "-cp", classes("Name"), "Name"], "for open images"),
        (["run", "--trust", public, "app.elf"], "built image"),
    ]:
        result = barebean(*arguments)
        assert result.status != 0 and message in result.stderr
    assert archive.read_bytes() == before
    assert "--key KEY signs it" in barebean("build", "--trust", public, "-o", tmp_path / "a.elf", archive).stderr
