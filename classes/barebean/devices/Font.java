package barebean.devices;

/** The printable ASCII characters, five pixels wide and seven high. */
final class Font {
    static final int COLUMNS = 5;
    static final int ROWS = 7;

    /** A glyph is its rows from the top, each a digit in base 32. The last one stands for all other characters. */
    private static final String GLYPHS = ""
            + "0000000" + "4444404" + "AAA0000" + "AAVAVAA" + "4FKE5U4" + "PP248JJ" + "8KK8LID" + "4480000" //  !"#$%&'
            + "2488842" + "8422248" + "0A4V4A0" + "044V440" + "0000448" + "000V000" + "00000CC" + "11248GG" // ()*+,-./
            + "EHJLPHE" + "4CK444V" + "EH168GV" + "U11E11U" + "26AIV22" + "VGGU11U" + "EGGUHHE" + "V124444" // 01234567
            + "EHHEHHE" + "EHHF11E" + "0440440" + "0440448" + "0248420" + "00V0V00" + "0842480" + "EH16404" // 89:;<=>?
            + "EHNLNGF" + "4AHHVHH" + "UHHUHHU" + "FGGGGGF" + "UHHHHHU" + "VGGUGGV" + "VGGUGGG" + "FGGJHHF" // @ABCDEFG
            + "HHHVHHH" + "V44444V" + "71111HE" + "HIKOKIH" + "GGGGGGV" + "HRLLHHH" + "HPPLJJH" + "EHHHHHE" // HIJKLMNO
            + "UHHUGGG" + "EHHHLID" + "UHHUIHH" + "FGGE11U" + "V444444" + "HHHHHHE" + "HHHAAA4" + "HHHLLRH" // PQRSTUVW
            + "HHA4AHH" + "HHA4444" + "V1248GV" + "E88888E" + "GG84211" + "E22222E" + "4AH0000" + "000000V" // XYZ[\]^_
            + "8400000" + "00E1FHF" + "GGUHHHU" + "00FGGGF" + "11FHHHF" + "00EHVGF" + "78U8888" + "00FHF1U" // `abcdefg
            + "GGUHHHH" + "40C444E" + "20622IC" + "GGHISIH" + "C444443" + "00QLLLL" + "00UHHHH" + "00EHHHE" // hijklmno
            + "00UHUGG" + "00FHF11" + "00NOGGG" + "00FGE1U" + "88U8887" + "00HHHHF" + "00HHAA4" + "00HLLLA" // pqrstuvw
            + "00HA4AH" + "00HHF1U" + "00V248V" + "344O443" + "4444444" + "O44344O" + "008L200" + "VHHHHHV"; // xyz{|}~

    private static final char FIRST = ' ';
    private static final char OTHER = '~' + 1;
    private static final String DEGREE_SIGN = "CIIC000";

    private Font() {
    }

    /** One row of a glyph, with its leftmost pixel in the highest of five bits. */
    static int row(char character, int row) {
        int index = (character >= FIRST && character < OTHER ? character : OTHER) - FIRST;
        char digit = character == '°' ? DEGREE_SIGN.charAt(row) : GLYPHS.charAt(index * ROWS + row);
        return digit <= '9' ? digit - '0' : digit - 'A' + 10;
    }
}
