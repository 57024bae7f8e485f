"""Reading certificates and judging chains, on the host port, against OpenJDK."""

from ipaddress import ip_network

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.x509.name import _ASN1Type
from cryptography.x509.oid import ExtendedKeyUsageOID as Purpose, NameOID

from harness import run
from harness.certificates import Identity, authority, constraints, issue, key_usage, new_key, pem
from harness.namespace import Namespace
from harness.tls import OPENJDK, RUN, agent, packed

ROOT = authority("root")
MIDDLE = ROOT.authority("middle", key="p384", extensions=[key_usage("key_cert_sign")])
UNKNOWN = x509.UnrecognizedExtension(x509.ObjectIdentifier("2.999.1"), b"\5\0")
FOR_CLIENTS = x509.ExtendedKeyUsage([Purpose.CLIENT_AUTH])


@pytest.fixture(scope="module")
def judges(tmp_path_factory):
    """Barebean's, with a bundle in which the root is one among many; and OpenJDK's."""
    bundle = tmp_path_factory.mktemp("authorities") / "bundle.pem"
    bundle.write_bytes(pem(*(authority(f"other {number}") for number in range(150)), ROOT, ROOT))
    with (Namespace() as network, agent(network, [*RUN, "--board", "host", "--ca", bundle], "Judge") as ours,
          agent(network, OPENJDK, "Judge") as theirs):
        yield ours, theirs


def signed_by_openssl(folder, issuer, *options, subject="/CN=server"):
    """For what the Python library will not make. It is of version 1, unless the options give extensions."""
    request = run("openssl", "req", "-new", "-key", issue("key").save(folder / "key.pem"), "-multivalue-rdn",
                  "-subj", subject).check().stdout
    made = run("openssl", "x509", "-req", "-CA", issuer.save(folder / "issuer.pem"), "-set_serial", 7, *options,
               stdin=request).check().stdout
    return Identity(x509.load_pem_x509_certificate(made.encode()), None, issuer)


def limited(permitted=(), excluded=()):
    return ROOT.authority("limited", extensions=[constraints(permitted, excluded)])


def shuffled():
    chain = MIDDLE.authority("lower").server().chain
    return [chain[0], authority("stranger"), chain[2], ROOT, chain[1]]


def renewed():
    """An authority's expired certificate comes before its good one."""
    return [*ROOT.authority("middle", key=MIDDLE.key, days=(-9, -2)).server().chain, MIDDLE]


def cross_signed():
    return [*MIDDLE.server().chain, authority("older root").authority("root", key=ROOT.key)]


def tangled():
    """Nine authorities of one name, in which there are 9! paths."""
    knots = [authority("knot") for _ in range(9)]
    return [knots[0].server(), *knots]


def named(*parts):
    types = NameOID.ORGANIZATION_NAME, NameOID.COMMON_NAME
    return x509.Name([x509.NameAttribute(*each) for each in zip(types, parts)])


def directory(*parts):
    return x509.DirectoryName(named(*parts))


def for_a_company():
    """As public authorities limit one that a customer runs."""
    no_address = [x509.IPAddress(ip_network(each)) for each in ("0.0.0.0/0", "::/0")]
    return limited(["board.test", directory("Firm")], no_address)


def twice_cross_signed():
    """The trusted root comes signed by an older one, and that by an expired one."""
    older = authority("oldest", days=(-9, -2)).authority("older", key="rsa2048", days=(-9, -2))
    return [*MIDDLE.server().chain, *older.authority("root", key=ROOT.key).chain]


def in_another_string_type():
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Middle", _ASN1Type.PrintableString)])
    return [ROOT.authority(name, key=MIDDLE.key).server(), MIDDLE]


def many(count):
    return [f"{number}.board.test" for number in range(count)]


# Each case has a chain, and a part of the refusal or "ok". OpenJDK must agree, but for those in STRICTER.
CHAINS = {
    "direct": (lambda: ROOT.server().chain, "ok"),
    "intermediate": (lambda: MIDDLE.server(digest=hashes.SHA384).chain, "ok"),
    "rsa": (lambda: ROOT.authority("rsa", key="rsa2048").server(digest=hashes.SHA512).chain, "ok"),
    "any order": (shuffled, "ok"),
    "renewed": (renewed, "ok"),
    "cross-signed": (cross_signed, "ok"),
    "twice cross-signed": (twice_cross_signed, "ok"),
    "another string type": (in_another_string_type, "ok"),
    "unsupported spare": (lambda: [*MIDDLE.server().chain, ROOT.authority("middle", key="p192")], "ok"),
    "many names": (lambda: limited(["board.test"]).server(*many(500)).chain, "ok"),
    "company": (lambda: for_a_company().server("board.test", name=named("FIRM", "a")).chain, "ok"),
    "unknown extension": (lambda: ROOT.server(extensions=[(UNKNOWN, False)]).chain, "ok"),
    "longest path": (lambda: ROOT.authority("last", path_length=0).server().chain, "ok"),
    "permitted": (lambda: limited(["board.test", "10.0.0.0/8"]).server("A.Board.test", "10.1.1.1").chain, "ok"),
    "not excluded": (lambda: limited([], ["board.test"]).server("keyboard.test").chain, "ok"),
    "expired": (lambda: ROOT.server(days=(-9, -2)).chain, '"CN=server" expired at 20'),
    "early": (lambda: ROOT.server(days=(2, 9)).chain, '"CN=server" is not valid until 20'),
    "expired intermediate": (lambda: ROOT.authority("old", days=(-9, -2)).server().chain, '"CN=old" expired'),
    "unknown authority": (lambda: authority("stranger").server().chain, '"CN=stranger", which is not a trusted'),
    "self-signed": (lambda: [issue("server")], "not a trusted authority"),
    "missing intermediate": (lambda: [MIDDLE.server()], '"CN=middle", which is not a trusted'),
    "namesake of the root": (lambda: [(fake := authority("root")).server(), fake], 'is not that of "CN=root"'),
    "forged": (lambda: MIDDLE.server(signer=new_key("p384")).chain, 'is not that of "CN=middle"'),
    "forged intermediate": (lambda: ROOT.authority("a", signer=new_key("p256")).server().chain, "is not that of"),
    "forged rsa": (lambda: ROOT.authority("a", key="rsa2048").server(signer=new_key("rsa2048 b")).chain, "not that"),
    "other kind of signature": (lambda: ROOT.server(signer=new_key("rsa2048")).chain, "is not that of"),
    "no authority": (lambda: ROOT.server(name="leaf").server().chain, '"CN=leaf" is no authority'),
    "denied authority": (lambda: issue("leaf", ROOT, extensions=[x509.BasicConstraints(False, None)]).server().chain,
                         "is no authority"),
    "too long": (lambda: ROOT.authority("a", path_length=0).authority("b").server().chain, 'longer than "CN=a"'),
    "signs no certificates": (lambda: ROOT.authority("a", extensions=[key_usage("crl_sign")]).server().chain,
                              'the key usage of "CN=a"'),
    "signs nothing": (lambda: ROOT.server(extensions=[key_usage("key_agreement")]).chain, "the key usage"),
    "for clients": (lambda: ROOT.server(extensions=[FOR_CLIENTS]).chain, "the extended key usage"),
    "authority for clients": (lambda: ROOT.authority("a", extensions=[(FOR_CLIENTS, False)]).server().chain,
                              'the extended key usage of "CN=a"'),
    "critical extension": (lambda: ROOT.server(extensions=[UNKNOWN]).chain, f"extension {UNKNOWN.oid.dotted_string}"),
    "not permitted": (lambda: limited(["board.test"]).server("a.board.test", "keyboard.test").chain, "constraints"),
    "address not permitted": (lambda: limited(["10.0.0.0/8"]).server("11.0.0.1").chain, "constraints"),
    "excluded": (lambda: limited([], ["board.test"]).authority("a").server("A.BOARD.test").chain, "constraints"),
    "excluded by wildcard": (lambda: limited([], ["a.board.test"]).server("*.board.test").chain, "constraints"),
    "other constraint": (lambda: limited([], [directory("x")]).server().chain, "constraints"),
    "other company": (lambda: for_a_company().server("board.test", name=named("Firm 2", "a")).chain, "constraints"),
    "other company's name": (lambda: for_a_company().server(directory("x"), name=named("Firm")).chain, "constraints"),
    "other company's authority": (lambda: for_a_company().authority("a").server("board.test", name=named("Firm")).chain,
                                  'rule out the certificate of "CN=a"'),
    "too many comparisons": (lambda: limited([], many(300)).server(*["a.test"] * 300).chain, "too many"),
    "forged constraints": (lambda: ROOT.authority("a", signer=new_key("p256"), extensions=[constraints(["a.test"])])
                           .server().chain, "is not that of"),
    "short key": (lambda: ROOT.server(key="rsa1024").chain, "weak or unsupported"),
    "short key of an authority": (lambda: ROOT.authority("a", key="rsa1024").server().chain, '"CN=a" is weak'),
    "small curve": (lambda: ROOT.server(key="p192").chain, "weak or unsupported"),
    "tangled": (tangled, "not a trusted authority"),
    "eleven": (lambda: [ROOT.server(), *[MIDDLE] * 10], "more than 10"),
}
STRICTER = {"authority for clients", "excluded by wildcard", "other constraint", "short key",
            "short key of an authority", "eleven", "too many comparisons"}


@pytest.mark.parametrize("case", CHAINS)
def test_chain(judges, case):
    make, expected = CHAINS[case]
    chain = packed(*make())
    ours, theirs = (judge.ask("judge", packed(ROOT), chain) for judge in judges)
    assert ours == "ok" if expected == "ok" else ours.startswith("java.security.cert.Certificate") and expected in ours
    assert case in STRICTER or (theirs == "ok") == (ours == "ok"), theirs


def test_what_is_trusted_is_checked_too(judges):
    def judge(trusted, *chain):
        return judges[0].ask("judge", packed(trusted), packed(*chain))

    own, old, leaf = issue("own"), authority("old", days=(-9, -2)), ROOT.server(name="leaf")
    assert judge(own, own) == judge(leaf, leaf) == judge(MIDDLE, MIDDLE.server()) == "ok"
    assert "is no authority" in judge(leaf, leaf.server())
    assert "expired" in judge(old, old.server())
    assert "expired" in judge(old, old)
    narrow = authority("narrow", path_length=0, extensions=[constraints(["board.test"])])
    assert "constraints" in judge(narrow, narrow.server("other.test"))
    assert "longer than" in judge(narrow, *narrow.authority("a").server().chain)


def test_sound_signatures_on_unsound_contents(judges):
    root = authority("root", key="rsa2048")
    spare = x509.UnrecognizedExtension(x509.ObjectIdentifier("2.5.29.99"), b"\x30\0")
    middle = root.authority("middle", extensions=[(spare, False)])
    signed = middle.certificate.tbs_certificate_bytes
    point = middle.key.public_key().public_numbers().y.to_bytes(32, "big")

    def outcomes(old, new):
        assert signed.count(old) == 1
        altered = signed.replace(old, new)
        der = middle.der.replace(signed, altered)[:-256] + root.key.sign(altered, PKCS1v15(), hashes.SHA256())
        return [judge.ask("judge", packed(root), packed(middle.server().der + der)) for judge in judges]

    assert outcomes(point, point) == ["ok", "ok"]
    for fault, old, new in [("two basic constraints", b"\x55\x1d\x63", b"\x55\x1d\x13"),
                            ("two algorithms", b"\1\1\x0b\5\0", b"\1\1\x0c\5\0"),
                            ("extensions in version 1", b"\xa0\3\2\1\2", b"\xa0\3\2\1\0"),
                            ("off the curve", point, point[:-1] + bytes([point[-1] ^ 1]))]:
        assert "ok" not in outcomes(old, new), fault


def test_paddings_and_hashes(judges, tmp_path):
    rsa, namesake = authority("rsa", key="rsa2048"), authority("rsa", key="rsa2048 b")
    pss = ["-sigopt", "rsa_padding_mode:pss", "-sigopt"]
    for options in ["-sha384"], [*pss, "rsa_pss_saltlen:digest"], ["-sha512", *pss, "rsa_pss_saltlen:20"]:
        server = packed(signed_by_openssl(tmp_path, rsa, *options))
        for judge in judges:
            assert judge.ask("judge", packed(rsa), server) == judge.ask("verify", server, packed(rsa)) == "ok"
            assert judge.ask("judge", packed(namesake), server) != "ok"
            assert judge.ask("verify", server, packed(namesake)).startswith("java.security.SignatureException")
    for issuer, options in (rsa, ["-sha1"]), (rsa, ["-md5"]), (ROOT, ["-sha1"]), (rsa, ["-sha1", *pss[:2]]):
        server = signed_by_openssl(tmp_path, issuer, *options)
        assert "which is weak or unsupported" in judges[0].ask("judge", packed(issuer), packed(server))


def test_getters(judges, tmp_path):
    values = {NameOID.COUNTRY_NAME: "DE", NameOID.ORGANIZATION_NAME: 'Müller, "Söhne" <&> + Co;', NameOID.TITLE: " x ",
              NameOID.DOMAIN_COMPONENT: "test", NameOID.EMAIL_ADDRESS: "a@board.test", NameOID.POSTAL_CODE: "123",
              NameOID.ORGANIZATIONAL_UNIT_NAME: "#a=b\\ ", NameOID.COMMON_NAME: "日本"}
    name = x509.Name([x509.NameAttribute(*each) for each in values.items()])
    rich = MIDDLE.server("*.board.test", "10.0.2.2", x509.RFC822Name("a@board.test"), directory("x"),
                         x509.UniformResourceIdentifier("https://board.test/"), name=name, key="rsa2048",
                         days=(-12000, 20000), extensions=[FOR_CLIENTS, key_usage("key_agreement", "decipher_only")])
    first_version = signed_by_openssl(tmp_path, ROOT, subject="/O=a+OU=b/CN=c")
    for each in ROOT, MIDDLE, rich, first_version, ROOT.authority("a", path_length=3, extensions=[UNKNOWN]):
        ours, theirs = (judge.ask("describe", packed(each)) for judge in judges)
        assert ours == theirs and ours.startswith("[X.509")


def test_files_as_they_are_saved(judges):
    both = pem(ROOT, MIDDLE)
    for contents in both, both.replace(b"\n", b"\r\n"), both.rstrip(), ROOT.der + MIDDLE.der, b"Subject: a\n" + both:
        assert [judge.ask("count", packed(contents)) for judge in judges] == ["2 2"] * 2
    assert judges[0].ask("count", packed(b"\xef\xbb\xbf" + both)) == "2 2"
    assert judges[0].ask("count", packed(b"0 s:CN = root\n" + ROOT.key_bytes() + both)) == "2 2"
    for contents in both[:-40], ROOT.der[:-1], b"no certificate", b"\x30\x84\x7f\xff\xff\xff", both.replace(b"M", b"*"):
        for judge in judges:
            assert judge.ask("count", packed(contents)).startswith("java.security.cert.Certificate")


def test_a_bundle_keeps_each_authority_once(judges):
    assert judges[0].ask("given") == "151"


@pytest.mark.parametrize("rounds", [250, pytest.param(20_000, marks=pytest.mark.soak)])
def test_damaged_certificates_are_refused(judges, rounds):
    root = authority("root", key="rsa2048")
    middle = root.authority("middle", key="rsa2048 b", path_length=1, extensions=[
        key_usage("key_cert_sign"), constraints(["board.test", "10.0.0.0/8"], ["x.board.test"])])
    server = middle.server(extensions=[x509.ExtendedKeyUsage([Purpose.SERVER_AUTH])])
    answer = judges[0].ask("fuzz", packed(root), packed(*server.chain), 1, rounds)
    parsed, accepted = answer.split(" ", 1)
    assert accepted == "[]" and rounds / 4 < int(parsed) < rounds, answer
