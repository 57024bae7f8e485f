package java.util;

/** The parts of a locale while it is being made, and their form as a language tag of BCP 47. */
final class LanguageTag {
    /** The tags that are older than the syntax, each with the one that stands for it. */
    private static final String LEGACY = " art-lojban=jbo cel-gaulish=xtg-x-cel-gaulish en-gb-oed=en-GB-x-oed i-ami=ami"
            + " i-bnn=bnn i-default=en-x-i-default i-enochian=und-x-i-enochian i-hak=hak i-klingon=tlh i-lux=lb"
            + " i-mingo=see-x-i-mingo i-navajo=nv i-pwn=pwn i-tao=tao i-tay=tay i-tsu=tsu no-bok=nb no-nyn=nn"
            + " sgn-be-fr=sfb sgn-be-nl=vgt sgn-ch-de=sgg zh-guoyu=cmn zh-hakka=hak zh-min=nan-x-zh-min"
            + " zh-min-nan=nan zh-xiang=hsn ";

    /** In the private extension, this comes before the variants that a tag cannot have as such. */
    private static final String VARIANT_MARK = "lvariant";

    String language = "";
    String script = "";
    String region = "";
    String variant = "";
    /** In lower case and in order, except for the private one, which may still have variants. */
    String extensions = "";

    /** What ended the reading early, or null. */
    String complaint;
    int position;

    private String text;

    /** Reads as much of the tag as is well formed. */
    static LanguageTag parse(String tag) {
        LanguageTag parts = new LanguageTag();
        int legacy = tag.indexOf(' ') < 0 ? LEGACY.indexOf(" " + Subtags.lower(tag) + "=") : -1;
        parts.text = legacy < 0 ? tag : LEGACY.substring(legacy + tag.length() + 2, LEGACY.indexOf(' ', legacy + 1));
        if (Subtags.isLanguage(parts.peek())) {
            parts.readBase();
            parts.readExtensions(parts.text, parts.position);
        } else if (Subtags.lower(parts.peek()).equals("x")) {
            parts.readExtensions(parts.text, 0);
        }
        if (parts.complaint == null && parts.position <= parts.text.length()) {
            parts.complaint = parts.peek().isEmpty() ? "Empty subtag" : "Invalid subtag: ".concat(parts.peek());
        }
        return parts;
    }

    private String peek() {
        return Subtags.at(text, position);
    }

    private String take() {
        String subtag = peek();
        position += subtag.length() + 1;
        return subtag;
    }

    private void readBase() {
        language = take();
        language = language.equals("und") ? "" : language;
        // The first of up to three extended languages takes the language's place.
        for (int i = 0; i < 3 && Subtags.is(peek(), 3, 3, true, false); i++) {
            String extended = take();
            language = i == 0 ? extended : language;
        }
        script = Subtags.isScript(peek()) ? take() : "";
        region = Subtags.isRegion(peek()) ? take() : "";
        while (Subtags.isVariant(peek())) {
            variant = Subtags.join(variant, take());
        }
        variant = variant.replace('-', '_');
    }

    /** Of two extensions with one key, the first counts. */
    void readExtensions(String source, int start) {
        text = source;
        position = start;
        while (Subtags.is(peek(), 1, 1, true, false)) {
            int first = position;
            String written = take();
            String key = Subtags.lower(written);
            while (Subtags.is(peek(), key.equals("x") ? 1 : 2, 8, true, true)) {
                take();
            }
            String value = Subtags.between(text, first + 2, position);
            if (value.isEmpty()) {
                complaint = key.equals("x") ? "Incomplete privateuse" : "Incomplete extension '" + written + "'";
                position = first;
                return;
            }
            if (Subtags.section(extensions, key) == null) {
                setExtension(key, value);
            }
        }
    }

    /** Takes a key in lower case, and a well-formed value or an empty one. */
    void setExtension(String key, String value) {
        String kept = key.equals("x") ? value : key.equals("u") ? inOrder(Subtags.lower(value)) : Subtags.lower(value);
        extensions = Subtags.withSection(extensions, key, kept.isEmpty() ? null : kept);
    }

    String unicodeExtension() {
        String value = Subtags.section(extensions, "u");
        return value == null ? "" : value;
    }

    /** Sorts the attributes and the keywords of a Unicode extension, and drops those that come again. */
    private static String inOrder(String value) {
        String attributes = "";
        int at = 0;
        for (int end = Subtags.nextKey(value, 0, 2); at < end; at = Subtags.end(value, at) + 1) {
            attributes = Subtags.withMember(attributes, Subtags.at(value, at), true);
        }
        String keywords = "";
        while (at < value.length()) {
            String key = Subtags.at(value, at);
            int next = Subtags.nextSection(value, at, 2);
            if (Subtags.section(keywords, key) == null) {
                keywords = Subtags.withSection(keywords, key, Subtags.between(value, at + 3, next));
            }
            at = next;
        }
        return Subtags.join(attributes, keywords);
    }

    Locale toLocale() {
        String variants = variant;
        String others = extensions;
        String own = Subtags.section(extensions, "x");
        int mark = own == null ? -1 : "-".concat(Subtags.lower(own)).indexOf("-" + VARIANT_MARK + "-");
        if (mark >= 0) {
            String more = own.substring(mark + VARIANT_MARK.length() + 1);
            variants = Subtags.join(variant, more).replace('-', '_');
            others = Subtags.withSection(extensions, "x", mark == 0 ? null : own.substring(0, mark - 1));
        }
        return new Locale(language, script, region, variants, Subtags.lower(others));
    }

    /** Leaves out the parts that are ill formed. */
    static String print(Locale locale) {
        String language = Subtags.isLanguage(locale.getLanguage()) ? locale.getLanguage() : "";
        String variants = locale.getVariant().indexOf('-') < 0 ? locale.getVariant().replace('_', '-') : "";
        if (language.equals("no") && locale.getCountry().equals("NO") && variants.equals("NY")) {
            language = "nn";
            variants = "";
        }
        int firstOdd = 0;
        while (Subtags.isVariant(Subtags.at(variants, firstOdd))) {
            firstOdd = Subtags.end(variants, firstOdd) + 1;
        }
        int end = firstOdd;
        while (Subtags.is(Subtags.at(variants, end), 1, 8, true, true)) {
            end = Subtags.end(variants, end) + 1;
        }
        String extensions = locale.extensions;
        if (end > firstOdd) {
            String own = Subtags.section(extensions, "x");
            String odd = Subtags.join(VARIANT_MARK, Subtags.between(variants, firstOdd, end));
            extensions = Subtags.withSection(extensions, "x", own == null ? odd : Subtags.join(own, odd));
        }
        String rest =
                Subtags.join(locale.getScript(), Subtags.isRegion(locale.getCountry()) ? locale.getCountry() : "");
        rest = Subtags.join(Subtags.join(rest, Subtags.between(variants, 0, firstOdd)), extensions);
        return Subtags.join(language.isEmpty() && !rest.startsWith("x-") ? "und" : language, rest);
    }
}
