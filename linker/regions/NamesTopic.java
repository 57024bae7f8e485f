import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What each locale calls languages, scripts, countries and variants. java.util.LocaleNames describes the rows. */
final class NamesTopic implements Topic {
    /** The JDK lists neither, and there are too many possible ones to try. These are of ISO 15924 and of BCP 47. */
    private static final String SCRIPTS = """
            Adlm Afak Aghb Ahom Arab Aran Armi Armn Avst Bali Bamu Bass Batk Beng Bhks Blis Bopo Brah Brai Bugi Buhd
            Cakm Cans Cari Cham Cher Chrs Cirt Copt Cprt Cyrl Cyrs Deva Diak Dogr Dsrt Dupl Egyd Egyh Egyp Elba Elym
            Ethi Geok Geor Glag Gong Gonm Goth Gran Grek Gujr Guru Hanb Hang Hani Hano Hans Hant Hatr Hebr Hira Hluw
            Hmng Hmnp Hrkt Hung Inds Ital Jamo Java Jpan Jurc Kali Kana Khar Khmr Khoj Kits Knda Kore Kpel Kthi Lana
            Laoo Latf Latg Latn Lepc Limb Lina Linb Lisu Loma Lyci Lydi Mahj Maka Mand Mani Marc Maya Medf Mend Merc
            Mero Mlym Modi Mong Moon Mroo Mtei Mult Mymr Nand Narb Nbat Newa Nkgb Nkoo Nshu Ogam Olck Orkh Orya Osge
            Osma Palm Pauc Perm Phag Phli Phlp Phlv Phnx Plrd Prti Qaag Rjng Rohg Roro Runr Samr Sara Sarb Saur Sgnw
            Shaw Shrd Sidd Sind Sinh Sogd Sogo Sora Soyo Sund Sylo Syrc Syre Syrj Syrn Tagb Takr Tale Talu Taml Tang
            Tavt Telu Teng Tfng Tglg Thaa Thai Tibt Tirh Ugar Vaii Visp Wara Wcho Wole Xpeo Xsux Yezi Yiii Zanb Zinh
            Zmth Zsye Zsym Zxxx Zyyy Zzzz""";
    private static final String VARIANTS = """
            1606NICT 1694ACAD 1901 1959ACAD 1994 1996 ABL1943 AKUAPEM ALALC97 ALUKU AO1990 ARANES AREVELA AREVMDA
            ASANTE AUVERN B BAKU1926 BALANKA BARLA BASICENG BAUDDHA BISCAYAN BISKE BOHORIC BOONT BORNHOLM CISAUP
            COLB1945 CORNU CREISS DAJNKO EKAVSK EMODENG EURO FONIPA FONKIRSH FONNAPA FONUPA FONXSAMP GASCON GRCLASS
            GRITAL GRMISTR HEPBURN HOGNORSK HSISTEMO IJEKAVSK ITIHASA IVANCHOV JAUER JYUTPING KKCOR KOCIEWIE KSCOR
            LAUKIKA LEMOSIN LENGADOC LIPAW LUNA1918 METELKO MONOTON NDYUKA NEDIS NEWFOUND NICARD NJIVA NULIK NY
            OSOJS OXENDICT PAHAWH2 PAHAWH3 PAHAWH4 PAMAKA PETR1708 PINYIN POLYTON POSIX PROVENC PUTER REVISED RIGIK
            ROZAJ RUMGR SAAHO SCOTLAND SCOUSE SIMPLE SOLBA SOTAV SPANGLIS SURMIRAN SURSILV SUTSILV TARASK UCCOR
            UCRCOR ULSTER UNIFON VAIDIKA VALENCIA VALLADER VIVARAUP WADEGILE XSISTEMO""";

    /** Those that the JDK's own locales have. */
    private static final List<String> KEYWORDS = List.of("ca-japanese", "nu-thai");

    /** Has three parts that nobody has a name for, so its name shows the marks around them. */
    private static final Locale NAMELESS = new Locale("qqq", "QQ", "qqqqq");

    private record Part(String key, String code, Locale locale, BiFunction<Locale, Locale, String> name) {}

    private final List<Part> parts = new ArrayList<>();

    NamesTopic() {
        List<String> languages = Codes.spelled('a', 'z', 2);
        languages.addAll(Codes.spelled('a', 'z', 3));
        languages.add("root");
        addNamed("l", languages, Locale::new, Locale::getDisplayLanguage);
        List<String> countries = Codes.spelled('A', 'Z', 2);
        countries.addAll(Codes.spelled('0', '9', 3));
        addNamed("c", countries, code -> new Locale("", code), Locale::getDisplayCountry);
        for (String code : SCRIPTS.split("\\s")) {
            Locale locale = new Locale.Builder().setScript(code).build();
            parts.add(new Part("s" + code, code, locale, Locale::getDisplayScript));
        }
        for (String code : VARIANTS.split("\\s")) {
            parts.add(new Part("v" + code, code, new Locale("", "", code), Locale::getDisplayVariant));
        }
    }

    /** English has a name for each language and country that has one anywhere. */
    private void addNamed(String kind, List<String> codes, Function<String, Locale> maker,
            BiFunction<Locale, Locale, String> name) {
        for (String code : codes) {
            Locale locale = maker.apply(code);
            if (!name.apply(locale, Locale.ENGLISH).equals(code)) {
                parts.add(new Part(kind + code, code, locale, name));
            }
        }
    }

    @Override
    public List<String> users() {
        return List.of("java/util/Locale.getDisplay*");
    }

    @Override
    public void describe(Locale reader, Table table) {
        String[] marks = NAMELESS.getDisplayName(reader).split("qqqqq|qqq|QQ", -1);
        table.put("", marks[1], marks[3], marks[2]);
        for (String keyword : KEYWORDS) {
            String whole = Locale.forLanguageTag("qqq-u-" + keyword).getDisplayName(reader);
            table.put("k" + keyword, whole.substring(3 + marks[1].length(), whole.length() - marks[3].length()));
        }
        for (Part part : parts) {
            table.putName(part.key, part.code, part.name.apply(part.locale, reader));
        }
    }
}
