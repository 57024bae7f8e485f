package barebean.internal.tls;

import java.math.BigInteger;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.custom.sec.SecP256R1Curve;
import org.bouncycastle.math.ec.custom.sec.SecP384R1Curve;
import org.bouncycastle.util.BigIntegers;

/** P-256 and P-384 with the base points of FIPS 186-4, since Bouncy Castle's table of names would bring every curve. */
final class Curves {
    private static final int UNCOMPRESSED = 4;

    private Curves() {}

    /** New each time, so that the multiples that get attached to the base point do not stay in the heap. */
    static ECDomainParameters domain(int kind) {
        if (kind == EncodedKey.P_256) {
            return domain(new SecP256R1Curve(), "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296",
                    "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5");
        }
        return domain(new SecP384R1Curve(),
                "aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7",
                "3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f");
    }

    private static ECDomainParameters domain(ECCurve curve, String x, String y) {
        return new ECDomainParameters(curve, curve.createPoint(new BigInteger(x, 16), new BigInteger(y, 16)),
                curve.getOrder(), curve.getCofactor());
    }

    /** Throws IllegalArgumentException unless the point is uncompressed, and on the curve. */
    static ECPublicKeyParameters publicKey(ECDomainParameters domain, byte[] point) {
        int size = domain.getCurve().getFieldSize() / 8;
        if (point.length != 1 + 2 * size || point[0] != UNCOMPRESSED) {
            throw new IllegalArgumentException("not an uncompressed point");
        }
        BigInteger x = BigIntegers.fromUnsignedByteArray(point, 1, size);
        BigInteger y = BigIntegers.fromUnsignedByteArray(point, 1 + size, size);
        return new ECPublicKeyParameters(domain.getCurve().validatePoint(x, y), domain);
    }
}
