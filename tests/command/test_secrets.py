"""Hidden files, private keys and the files of options stay out of an image."""

import base64
import json
import os
import random
import shutil

import pytest

from harness import ROOT, barebean, compile_java, make_jar, run
from harness.archive import originals, resources

OPENER = {"Opener.java": """
    public class Opener {
        public static void main(String[] args) {
            for (String name : new String[] {"key.pem", "/.env", ".config/app.txt", "note.txt", "key" + args.length}) {
                System.out.println(Opener.class.getResourceAsStream(name) != null);
            }
        }
    }"""}


def openssl(folder, line):
    return run("openssl", *line.split(), cwd=folder).check()


@pytest.fixture
def project(tmp_path):
    """A working folder with a program, a resource, a key and hidden files."""
    shutil.copytree(compile_java(OPENER), tmp_path, dirs_exist_ok=True)
    openssl(tmp_path, "genpkey -algorithm ed25519 -out key.pem")
    (tmp_path / ".config").mkdir()
    for name in (".env", ".config/app.txt", "note.txt"):
        (tmp_path / name).write_text(f"<{name}>")
    return tmp_path


def packed(folder, *options):
    barebean("build", "--board", "host", "-o", "app.bba", *options, "Opener", cwd=folder).check()
    return sorted(resources((folder / "app.bba").read_bytes()))


@pytest.mark.parametrize("class_path", [[], ["-cp", "."]])
@pytest.mark.parametrize("command", [
    "sign --key key.pem -o out.bba", "build -o out.bba", "build -o out.bin", "build --sealed -o out.bin",
    "flash --dry-run --board netduinoplus2 -o out.bin",
])
def test_no_command_packs_them(project, command, class_path):
    result = barebean(*command.split(), *class_path, "Opener", cwd=project).check()
    image = (project / command.split()[-1]).read_bytes()
    assert b"<note.txt>" in image
    assert [text for text in (b"PRIVATE KEY", b"<.env>", b"<.config/app.txt>") if text in image] == []
    assert "Resources: 1 packed, 10 bytes\n" in result.stdout + result.stderr
    assert [line.split("; ")[1] for line in result.stderr.splitlines() if "left out" in line] == [
        "--keep /.config/app.txt packs it", "--keep /.env packs it", "--keep /key.pem packs it"]


def test_a_linked_archive_has_none_in_its_originals(project):
    """A program that defines classes has class files among its resources, and one that finds them keeps them all."""
    source = OPENER["Opener.java"].replace("Opener {", "Opener extends ClassLoader {").replace(
        "args) {", "args) throws Exception { Class.forName(args[0]); new Opener().defineClass(null, null, 0, 0);")
    shutil.copytree(compile_java({"Opener.java": source}), project, dirs_exist_ok=True)
    shutil.copy(project / "key.pem", project / "Key.class")
    shutil.copytree(compile_java({"Hidden.java": 'class Hidden { String s = "<hidden>"; }'}), project / ".classes")
    barebean("sign", "--linked", "--key", "key.pem", "-o", "a.bba", "-cp", ".", "Opener", cwd=project).check()
    both = (project / "a.bba").read_bytes() + originals((project / "a.bba").read_bytes())
    assert b"<note.txt>" in both
    assert [text for text in (b"PRIVATE KEY", b"<.env>", b"<.config/app.txt>", b"<hidden>") if text in both] == []


def test_only_an_exact_name_packs_them(project):
    assert packed(project, "--keep", "/*", "--keep", "/.e*", "--keep", "key.pe?") == ["note.txt"]
    options = ["--keep", "key.pem", "--keep", "./.env", "--keep", "/.config/app.txt"]
    assert packed(project, *options) == [".config/app.txt", ".env", "key.pem", "note.txt"]
    for kind in ([], ["--sealed"]):
        result = barebean("run", *kind, *options, "Opener", cwd=project).check()
        assert (result.stdout.split(), result.stderr) == (["true"] * 4 + ["false"], "")


def test_links_hide_nothing(project, tmp_path_factory):
    outside = tmp_path_factory.mktemp("home")
    (outside / ".aws").mkdir()
    (outside / ".aws" / "credentials").write_text("secret")
    (outside / "shared.txt").write_text("public")
    for name, target in [("a.txt", "key.pem"), ("b.txt", ".env"), ("c", ".config"), ("d.txt", "note.txt"),
                         ("e.txt", outside / ".aws" / "credentials"), ("f.txt", outside / "shared.txt")]:
        (project / name).symlink_to(target)
    os.link(project / "key.pem", project / "g.txt")
    shutil.copy(project / "key.pem", project / "H.class")
    assert packed(project, "-cp", ".") == ["d.txt", "f.txt", "note.txt"]
    assert b"PRIVATE KEY" not in (project / "app.bba").read_bytes()


def test_a_class_path_may_itself_be_hidden(tmp_path):
    folder = shutil.copytree(compile_java(OPENER), tmp_path / ".build")
    (folder / "note.txt").write_text("a")
    (folder / "link.txt").symlink_to("note.txt")
    assert packed(tmp_path, "-cp", ".build") == ["link.txt", "note.txt"]


def test_a_jar_is_packed_as_its_maker_filled_it(project):
    make_jar(project / "app.jar", compile_java(OPENER), {".env": "a", "key.pem": (project / "key.pem").read_bytes()})
    assert packed(project, "-cp", "app.jar") == [".env", "key.pem"]


def test_the_files_of_options(tool, tmp_path):
    openssl(tmp_path, "genpkey -algorithm ed25519 -out key.pem")
    openssl(tmp_path, "pkey -in key.pem -pubout -out key.pub")
    files = {"steps.txt": "expect exit 0", "hot.txt": "a", "pins.txt": "a", "glue.c": "int glue;", "old.bin": "a"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    os.link(tmp_path / "key.pub", tmp_path / "twin.pub")
    for command, names in [
        ("run --key key.pem --trust key.pub --scenario steps.txt --profile=hot.txt --trace-pins pins.txt",
         {"key.pem": "--key", "key.pub": "--trust", "twin.pub": "--trust", "steps.txt": "--scenario",
          "hot.txt": "--profile", "pins.txt": "--trace-pins"}),
        ("build --native glue.c -o old.bin", {"glue.c": "--native", "old.bin": "-o"}),
    ]:
        result = barebean(*command.split(), "-cp", f"{tool}:.", "--keep", "/*.*", "Tool", "print", cwd=tmp_path).check()
        assert sorted(line.split(";")[0] for line in result.stderr.splitlines() if "was given" in line) == sorted(
            f"barebean: left out ./{name}, which was given to {option}" for name, option in names.items())
    assert b"int glue" not in (tmp_path / "old.bin").read_bytes()


def test_size_lists_the_resources(project):
    report = barebean("size", "Opener", cwd=project).check().stdout
    assert report.endswith("\n\n   Bytes  Resource\n      10  note.txt\n")
    packed(project, "--keep", ".env")
    listing = barebean("size", project / "app.bba").check().stdout
    assert listing == "   Bytes  Resource\n       6  .env\n      10  note.txt\n"


def write_openssl_files(private, public):
    openssl(private, "genpkey -algorithm rsa -pkeyopt rsa_keygen_bits:1024 -out rsa")
    openssl(private, "genpkey -algorithm ec -pkeyopt ec_paramgen_curve:P-256 -out ec")
    openssl(private, "genpkey -algorithm ed25519 -out ed")
    for form in ("PEM", "DER"):
        for key in ("rsa", "ec", "ed"):
            openssl(private, f"pkcs8 -topk8 -nocrypt -in {key} -outform {form} -out {key}-8-{form}")
            openssl(private, f"pkey -in {key} -pubout -outform {form} -out ../public/{key}-{form}")
        for line in ("rsa -traditional -in rsa", "ec -in ec", "pkcs8 -topk8 -in ed -passout pass:a",
                     "pkcs8 -topk8 -v1 PBE-SHA1-3DES -in ed -passout pass:a"):
            openssl(private, f"{line} -outform {form} -out {line.replace(' ', '')}{form}")
        openssl(public, f"req -x509 -key ../private/rsa -subj /CN=a -outform {form} -out certificate-{form}")
        openssl(public, f"req -new -key ../private/ec -subj /CN=a -outform {form} -out request-{form}")
        openssl(public, f"rsa -in ../private/rsa -RSAPublicKey_out -outform {form} -out rsa-1-{form}")
        openssl(public, f"crl2pkcs7 -nocrl -certfile certificate-PEM -outform {form} -out chain-{form}")
    for key in ("rsa", "ed"):
        openssl(private, f"pkey -in {key} -text -noout -out {key}-text")
        openssl(private, f"pkey -in {key} -text_pub -noout -out ../public/{key}-text")
    openssl(private, "rsa -traditional -in rsa -aes128 -passout pass:a -out encrypted")
    openssl(private, "pkcs12 -export -inkey rsa -in ../public/certificate-PEM -passout pass:a -out bundle")


def test_keys_are_told_by_their_contents(tmp_path):
    private, public = tmp_path / "private", tmp_path / "public"
    private.mkdir()
    public.mkdir()
    write_openssl_files(private, public)
    for kind in ("JKS", "JCEKS"):
        run("keytool", "-J-XX:TieredStopAtLevel=1", "-genkeypair", "-keyalg", "EC", "-dname", "CN=a",
            "-storetype", kind, "-keystore", private / kind, "-storepass", "for-tests", "-keypass", "for-tests").check()
    pem, generator = (private / "ed").read_text(), random.Random(1)
    body = base64.b64encode(generator.randbytes(48)).decode()

    def armour(label, headers=""):
        return f"-----BEGIN {label}-----\n{headers}{body}\n-----END {label}-----\n".encode()

    def pgp_packet(header):
        return header + b"\x58\x04\x60\0\0\0\x16" + generator.randbytes(0x52) + b"\xb4\x01a"

    for name, contents in {
        "windows": pem.replace("\n", "\r\n").encode("utf-8-sig"), "utf-16": pem.encode("utf-16"),
        "after-text": b"Bag Attributes\n" * 9000 + (public / "certificate-PEM").read_bytes() + pem.encode(),
        "json": json.dumps({"private_key": pem}).encode(), "cut": pem.encode()[:70],
        "bare": pem.splitlines()[1].encode(), "encoded": base64.encodebytes(pem.encode()),
        "setting": b"name=device\nkey=" + base64.b64encode(pem.encode()) + b"\nport=1\n",
        "bare-setting": f"hash: {body}\nkey: {pem.splitlines()[1]}\n".encode("utf-16"),
        "block": "\r\n  ".join(["key: |", *(private / "rsa").read_text().splitlines()[1:-1]]).encode(),
        "openssh": armour("OPENSSH PRIVATE KEY"), "pgp": armour("PGP PRIVATE KEY BLOCK", "Comment: a\n\n"),
        "pgp-binary": pgp_packet(b"\x94"), "jwk": json.dumps({"kty": "OKP", "d": body}).encode(),
        "agent": f"Key: (private-key (ecc (d #{generator.randbytes(32).hex()}#)))".encode(),
        "putty": f"PuTTY-User-Key-File-3: ssh-ed25519\r\nPrivate-Lines: 1\r\n{body}\r\n".encode(),
    }.items():
        (private / name).write_bytes(contents)
    for name, contents in {
        "pgp": armour("PGP PUBLIC KEY BLOCK"), "pgp-binary": pgp_packet(b"\x98"), "ssh": f"ssh-rsa {body}".encode(),
        "jwk": json.dumps({"kty": "OKP", "x": body}).encode(), "empty": b"", "page": (ROOT / "LICENSE").read_bytes(),
        "setting": b"trusted=" + base64.b64encode((public / "certificate-DER").read_bytes()),
        "hashes": b"".join(b"sha512=%s\n" % base64.b64encode(generator.randbytes(64)) for _ in range(1000)),
        "advice": f"Paste from -----BEGIN PRIVATE KEY----- to -----END PRIVATE KEY-----\n{body}".encode(),
        **{f"noise-{first}": bytes([first]) + generator.randbytes(300) for first in range(256)},
    }.items():
        (public / name).write_bytes(contents)
    expected = sorted(f"public/{name}" for name in os.listdir(public))
    assert packed(tmp_path, "-cp", f"{compile_java(OPENER)}:.") == expected
