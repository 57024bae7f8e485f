"""Certificates for the tests, made when they run. Each is sound but for what its maker is asked to spoil."""

import datetime
import functools
import ipaddress
import itertools
from dataclasses import dataclass

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

DAY = datetime.timedelta(days=1)
USAGES = ("digital_signature content_commitment key_encipherment data_encipherment key_agreement key_cert_sign "
          "crl_sign encipher_only decipher_only").split()
serials = itertools.count(1000)


def new_key(kind):
    curves = {"p256": ec.SECP256R1, "p384": ec.SECP384R1, "p192": ec.SECP192R1}
    return ec.generate_private_key(curves[kind]()) if kind in curves else rsa_key(kind)


@functools.cache
def rsa_key(kind):
    """They are slow to make, so one kind is one key: "rsa2048", or "rsa2048 second" for another."""
    return rsa.generate_private_key(65537, int(kind.split()[0][3:]))


def general_name(text):
    if isinstance(text, x509.GeneralName):
        return text
    if text.replace(".", "").replace("/", "").isdigit():
        return x509.IPAddress(ipaddress.ip_network(text) if "/" in text else ipaddress.ip_address(text))
    return x509.DNSName(text)


def key_usage(*allowed):
    return x509.KeyUsage(**{usage: usage in allowed for usage in USAGES})


def constraints(permitted=(), excluded=()):
    return x509.NameConstraints([*map(general_name, permitted)] or None, [*map(general_name, excluded)] or None)


def pem(*identities):
    return b"".join(each.certificate.public_bytes(serialization.Encoding.PEM) for each in identities)


@dataclass
class Identity:
    certificate: x509.Certificate
    key: object
    issuer: "Identity | None"

    @property
    def der(self):
        return self.certificate.public_bytes(serialization.Encoding.DER)

    @property
    def chain(self):
        """Up to the root, which is left out."""
        return [self, *(self.issuer.chain if self.issuer and self.issuer.issuer else [])]

    def key_bytes(self, encoding=serialization.Encoding.PEM):
        return self.key.private_bytes(encoding, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())

    def save(self, path):
        """Writes the chain and the key, as a server wants them."""
        path.write_bytes(pem(*self.chain) + self.key_bytes())
        return path

    def authority(self, name, **settings):
        return authority(name, issuer=self, **settings)

    def server(self, *names, name="server", extensions=(), **settings):
        """Without names, it is for board.test and for the address of the emulators' host."""
        alternatives = x509.SubjectAlternativeName(map(general_name, names or ("board.test", "10.0.2.2")))
        return issue(name, issuer=self, extensions=[(alternatives, False), *extensions], **settings)


def issue(name, issuer=None, key="p256", days=(-1, 30), extensions=(), digest=hashes.SHA256, signer=None):
    """An extension is critical unless it is paired with False. `signer` is a key to forge the signature with."""
    key = new_key(key) if isinstance(key, str) else key
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)]) if isinstance(name, str) else name
    now = datetime.datetime.now(datetime.timezone.utc)
    builder = x509.CertificateBuilder(issuer.certificate.subject if issuer else subject, subject, key.public_key(),
                                      next(serials))
    builder = builder.not_valid_before(now + days[0] * DAY).not_valid_after(now + days[1] * DAY)
    for each in extensions:
        builder = builder.add_extension(*(each if isinstance(each, tuple) else (each, True)))
    return Identity(builder.sign(signer or (issuer.key if issuer else key), digest()), key, issuer)


def authority(name, path_length=None, extensions=(), **settings):
    return issue(name, extensions=[x509.BasicConstraints(True, path_length), *extensions], **settings)
