// test: skip stress
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The samples were compressed by zlib. */
public class Inflating extends NamedChecks {
    static final String DYNAMIC = ""
            + "eNqFlT1ORDEMBntOwRH8Fycp9jAUdAgkVnB+Cl6I5FHY1tq3I8efx/fX9/vH502ev1/evl5v8nT/LehV0FWwqxCr4Fdh"
            + "rkKsT3JV2lWxtip5VfzvN4scs6IzKntohatIxZtUfHjF56j42SrevOIbeh8ddK30Nip99kr3XulDKt1A74qnn5XepdLN"
            + "Kr2D7uh9WqU3Az1An5UerdLV0TsG37LSHXNH6gZSl4AHW0fitaP1yp6EY+qD7z4qvGeFd3S+vwr885k+sXAI/O7T8BaO"
            + "9wq86T/vjrzDMw2dD+R9JyWQpnPidioFyVWk27ABji0JbNJ52/ZGCrZWsdmG7XcYImCRs2m2jQTGUljNYD6HHQMGPVt2"
            + "m1ioa4XTDd533IbA/TjfGEXscGLQOgIPzcDvgVVD14mJN+QtHzed8Ot+vOQLC8agGJVhnOeR71g0RCcRL0EEFTE1RPkc"
            + "94GzbqB3xF0x8s7Dao9X3dH7VkZCKwL1KPRkUNhZcwOD37pMKFWqdRViNsj7LHhH4vehyHpLBOdGcZJsn60fO4h8Gg==";
    static final String SMALL_WINDOW = ""
            + "GJV1zztORDEMQNGeVbCE+Bc7xSyGYjoEEk+wfgoSRlyL9ir2ia/72/X+cRvPXy+vn/fbeLp+guwgJ+gOfoLtsE7wMzJP"
            + "iV00Tpm72O+bI/siPZ12CXEZg7wO8m7kZ5FfQV6NfDj5yqYL9SjqK6lbUq9BXZueQl0W9RzUValn082oL6Ue2nRv+qLu"
            + "QV2Mejn1mNRtUJ/EK4jPhnsSNyEuSTxor44X8VLiWcRzEn8Ua1PeNv+vP344eIS0Ow9uQtyT+IyGB/Fm2yAek3g5cTHi"
            + "3vBcxMWph1JfSt2MeiZ11aaPpi/qKdTVqdegbk1fST3qr/4NMQPyvQ==";
    static final String FIXED = ""
            + "eAErTs0rzi+yNVAoS8wpTbU14CqGCBhCBQxhAkZQAROYgDFUwBImYALTYgYTMYWKGJnCRMygIsZwNTCbTSzRrTYzQbfb"
            + "whDdckMDqIsBmZFDEw==";
    static final String STORED = ""
            + "eAEBKADX/3NlbnNvcj0wIHZhbHVlPTAKc2Vuc29yPTEgdmFsdWU9MQpzZW5zb3Ih1g4T";
    static final String LONG_RUNS = ""
            + "eNrt3bEJgDAURVFrp3CEOECGiZBOFPyY+YWkt9HynNu9JV7UI84rp6WV/a45zTGGtQ8TAAAAAAAAAAAAAAAAAAAAAAAA"
            + "AAAAAAAAAAAAAMBP4vVNtWySJEmSJEmSJOlrDzNJAuY=";
    static final String WITH_DICTIONARY = ""
            + "eLspcQVSK4bwDKBcAy6ogCFUwBAmYAQVMIEJGCsAAH1vFGQ=";
    static final String TWO_MEMBERS = ""
            + "H4sICAAAAAAC/2xvZy50eHQAK07NK84vsjVQKEvMKU21NeAqhggYQgUMYQJGUAETmIAxVMASJmAC02IGFgEAKV6taVoA"
            + "AAAfiwgAAAAAAAIDK05Nzs9LAQBpER+2BgAAAA==";

    static byte[] bytes(String sample) {
        return Base64.getDecoder().decode(sample);
    }

    static String inflate(byte[] packed, int inputStep, int outputStep) throws DataFormatException {
        Inflater inflater = new Inflater();
        CRC32 crc = new CRC32();
        byte[] out = new byte[outputStep];
        for (int at = 0; !inflater.finished();) {
            int count = inflater.inflate(out);
            crc.update(out, 0, count);
            if (inflater.needsDictionary()) {
                inflater.setDictionary("sensor= value=".getBytes());
            } else if (count == 0 && !inflater.finished()) {
                if (at >= packed.length) {
                    return "cut short";
                }
                inflater.setInput(packed, at, Math.min(inputStep, packed.length - at));
                at += inputStep;
            }
        }
        return inflater.getBytesRead() + " " + inflater.getTotalOut() + " " + inflater.getRemaining() + " "
                + inflater.getAdler() + " " + crc.getValue();
    }

    public static void main(String[] args) throws IOException {
        Random random = new Random(1);
        for (String sample : new String[] {DYNAMIC, SMALL_WINDOW, FIXED, STORED, WITH_DICTIONARY}) {
            byte[] packed = Arrays.copyOf(bytes(sample), bytes(sample).length + 3);
            show("whole", () -> inflate(packed, 9999, 500));
            show("by bytes", () -> inflate(packed, 1, 1));
            for (int i = 0; i < 8; i++) {
                byte[] damaged = packed.clone();
                damaged[6 + random.nextInt(Math.min(packed.length - 6, 50))] ^= (byte) (1 << random.nextInt(8));
                show("damaged", () -> inflate(damaged, 9999, 500));
            }
        }
        show("long runs", () -> inflate(bytes(LONG_RUNS), 7, 1000));
        show("no header", () -> inflate(new byte[9], 9, 9));
        CheckedInputStream checked =
                new CheckedInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes(FIXED))), new Adler32());
        CheckedOutputStream copy = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
        show("streams", () -> checked.skip(5) + " " + checked.transferTo(copy) + " " + checked.available() + " "
                + checked.getChecksum().getValue() + " " + copy.getChecksum().getValue());
        byte[] members = bytes(TWO_MEMBERS);
        for (int length : new int[] {members.length, members.length - 2, 30, 1}) {
            show("gzip", () -> new String(new GZIPInputStream(new ByteArrayInputStream(members, 0, length)).readAllBytes()));
        }
        members[members.length - 6]++;
        show("gzip", () -> new GZIPInputStream(new ByteArrayInputStream(members)).readAllBytes());
        show("gzip", () -> new GZIPInputStream(new ByteArrayInputStream(bytes(FIXED))));
    }
}
