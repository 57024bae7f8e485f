package java.util;

import barebean.internal.Guard;
import barebean.internal.Regions;
import java.io.Serializable;

/** Any locale can be made, but an image has the data of only some: see docs/locales.md. */
@SuppressWarnings("serial")
public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = constant("", "");
    public static final Locale ENGLISH = constant("en", "");
    public static final Locale US = constant("en", "US");
    public static final Locale UK = constant("en", "GB");
    public static final Locale CANADA = constant("en", "CA");
    public static final Locale FRENCH = constant("fr", "");
    public static final Locale FRANCE = constant("fr", "FR");
    public static final Locale CANADA_FRENCH = constant("fr", "CA");
    public static final Locale GERMAN = constant("de", "");
    public static final Locale GERMANY = constant("de", "DE");
    public static final Locale ITALIAN = constant("it", "");
    public static final Locale ITALY = constant("it", "IT");
    public static final Locale JAPANESE = constant("ja", "");
    public static final Locale JAPAN = constant("ja", "JP");
    public static final Locale KOREAN = constant("ko", "");
    public static final Locale KOREA = constant("ko", "KR");
    public static final Locale CHINESE = constant("zh", "");
    public static final Locale CHINA = constant("zh", "CN");
    public static final Locale TAIWAN = constant("zh", "TW");
    public static final Locale PRC = CHINA;
    public static final Locale SIMPLIFIED_CHINESE = CHINA;
    public static final Locale TRADITIONAL_CHINESE = TAIWAN;

    public static final char PRIVATE_USE_EXTENSION = 'x';
    public static final char UNICODE_LOCALE_EXTENSION = 'u';

    private String language = "";
    private String script = "";
    private String country = "";
    private String variant = "";

    /** As in a language tag, in order and in lower case. */
    String extensions = "";

    public enum Category { DISPLAY, FORMAT }

    private Locale() {}

    public Locale(String language) {
        this(language, "", "");
    }

    public Locale(String language, String country) {
        this(language, country, "");
    }

    public Locale(String language, String country, String variant) {
        this(language, "", country, Objects.requireNonNull(variant), "");
    }

    Locale(String language, String script, String country, String variant, String extensions) {
        Regions.isLocaleMade = true;
        String code = Subtags.lower(language);
        this.language = code.equals("iw") ? "he" : code.equals("ji") ? "yi" : code.equals("in") ? "id" : code;
        this.script = Subtags.title(script);
        this.country = Subtags.upper(country);
        this.variant = variant;
        this.extensions = !extensions.isEmpty() ? extensions
                : is("ja", "JP", "JP")          ? "u-ca-japanese"
                : is("th", "TH", "TH")          ? "u-nu-thai"
                                                : "";
    }

    /** Links none of the code that brings a locale into its usual form. */
    private static Locale constant(String language, String country) {
        Locale locale = new Locale();
        locale.language = language;
        locale.country = country;
        return locale;
    }

    private boolean is(String someLanguage, String someCountry, String someVariant) {
        return script.isEmpty() && language.equals(someLanguage) && country.equals(someCountry)
                && variant.equals(someVariant);
    }

    public static Locale of(String language) {
        return new Locale(language);
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
    }

    public static Locale of(String language, String country, String variant) {
        return new Locale(language, country, variant);
    }

    public static Locale forLanguageTag(String tag) {
        return LanguageTag.parse(tag).toLocale();
    }

    public static Locale getDefault() {
        return DefaultLocales.general;
    }

    public static Locale getDefault(Category category) {
        return Objects.requireNonNull(category) == Category.DISPLAY ? DefaultLocales.display : DefaultLocales.format;
    }

    public static synchronized void setDefault(Locale locale) {
        allowDefault(locale);
        DefaultLocales.general = DefaultLocales.display = DefaultLocales.format = locale;
    }

    public static synchronized void setDefault(Category category, Locale locale) {
        Objects.requireNonNull(category, "Category cannot be NULL");
        allowDefault(locale);
        if (category == Category.DISPLAY) {
            DefaultLocales.display = locale;
        } else {
            DefaultLocales.format = locale;
        }
    }

    private static void allowDefault(Locale locale) {
        Objects.requireNonNull(locale, "Can't set default locale to NULL");
        Guard.checkPropertyWrite("user.language");
        Regions.isDefaultLocaleSet = true;
    }

    /** All that the JDK has, whether or not the image has their data. */
    public static Locale[] getAvailableLocales() {
        return LocaleCodes.available();
    }

    public static String[] getISOCountries() {
        return LocaleCodes.all("countries");
    }

    public static String[] getISOLanguages() {
        return LocaleCodes.all("languages");
    }

    public String getLanguage() {
        return language;
    }

    public String getScript() {
        return script;
    }

    public String getCountry() {
        return country;
    }

    public String getVariant() {
        return variant;
    }

    public boolean hasExtensions() {
        return !extensions.isEmpty();
    }

    public Locale stripExtensions() {
        Locale plain = (Locale) clone();
        plain.extensions = "";
        return hasExtensions() ? plain : this;
    }

    public String getExtension(char key) {
        String name = String.valueOf(key);
        if (!Subtags.is(name, 1, 1, true, false)) {
            throw new IllegalArgumentException("Ill-formed extension key: ".concat(name));
        }
        return Subtags.section(extensions, Subtags.lower(name));
    }

    public Set<Character> getExtensionKeys() {
        Set<Character> keys = new LinkedHashSet<>();
        for (char key = 'a'; key <= 'z'; key++) {
            if (getExtension(key) != null) {
                keys.add(key);
            }
        }
        return Collections.unmodifiableSet(keys);
    }

    private String unicodeExtension() {
        String value = Subtags.section(extensions, "u");
        return value == null ? "" : value;
    }

    public Set<String> getUnicodeLocaleAttributes() {
        String value = unicodeExtension();
        Set<String> attributes = new LinkedHashSet<>();
        for (int at = 0, end = Subtags.nextKey(value, 0, 2); at < end; at = Subtags.end(value, at) + 1) {
            attributes.add(Subtags.at(value, at));
        }
        return Collections.unmodifiableSet(attributes);
    }

    public Set<String> getUnicodeLocaleKeys() {
        String value = unicodeExtension();
        Set<String> keys = new LinkedHashSet<>();
        for (int at = Subtags.nextKey(value, 0, 2); at < value.length(); at = Subtags.nextSection(value, at, 2)) {
            keys.add(Subtags.at(value, at));
        }
        return Collections.unmodifiableSet(keys);
    }

    public String getUnicodeLocaleType(String key) {
        if (!Subtags.is(key, 2, 2, true, true)) {
            throw new IllegalArgumentException("Ill-formed Unicode locale key: ".concat(key));
        }
        return Subtags.section(unicodeExtension(), Subtags.lower(key));
    }

    public String toLanguageTag() {
        return LanguageTag.print(this);
    }

    public String getISO3Language() throws MissingResourceException {
        return language.length() == 3 ? language : LocaleCodes.ofThreeLetters(this, "language", language);
    }

    public String getISO3Country() throws MissingResourceException {
        return LocaleCodes.ofThreeLetters(this, "country", country);
    }

    public final String getDisplayLanguage() {
        return getDisplayLanguage(DefaultLocales.display);
    }

    public String getDisplayLanguage(Locale reader) {
        return LocaleNames.of(LocaleNames.LANGUAGE, language, reader);
    }

    public String getDisplayScript() {
        return getDisplayScript(DefaultLocales.display);
    }

    public String getDisplayScript(Locale reader) {
        return LocaleNames.of(LocaleNames.SCRIPT, script, reader);
    }

    public final String getDisplayCountry() {
        return getDisplayCountry(DefaultLocales.display);
    }

    public String getDisplayCountry(Locale reader) {
        return LocaleNames.of(LocaleNames.COUNTRY, country, reader);
    }

    public final String getDisplayVariant() {
        return getDisplayVariant(DefaultLocales.display);
    }

    public String getDisplayVariant(Locale reader) {
        return LocaleNames.ofVariant(variant, reader);
    }

    public final String getDisplayName() {
        return getDisplayName(DefaultLocales.display);
    }

    public String getDisplayName(Locale reader) {
        return LocaleNames.ofWhole(this, reader);
    }

    @Override
    public final String toString() {
        if (language.isEmpty() && country.isEmpty()) {
            return "";
        }
        String marked =
                script.isEmpty() || extensions.isEmpty() ? script.concat(extensions) : script + "_" + extensions;
        String last = marked.isEmpty() ? variant : variant + (variant.isEmpty() ? "#" : "_#") + marked;
        if (last.isEmpty()) {
            return country.isEmpty() ? language : language + "_" + country;
        }
        return language + "_" + country + "_" + last;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    @Override
    public int hashCode() {
        int base = ((language.hashCode() * 31 + script.hashCode()) * 31 + country.hashCode()) * 31 + variant.hashCode();
        return base ^ extensions.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Locale locale && language.equals(locale.language) && script.equals(locale.script)
                && country.equals(locale.country) && variant.equals(locale.variant)
                && extensions.equals(locale.extensions);
    }

    public static final class Builder {
        private LanguageTag parts = new LanguageTag();

        public Builder() {}

        public Builder setLocale(Locale locale) {
            Builder copy =
                    new Builder().setLanguage(locale.language).setScript(locale.script).setRegion(locale.country);
            // These three have variants that no tag may have. The first two have an extension that says the same.
            if (locale.is("no", "NO", "NY")) {
                copy.setLanguage("nn");
            } else if (!locale.is("ja", "JP", "JP") && !locale.is("th", "TH", "TH")) {
                copy.setVariant(locale.variant);
            }
            parts = copy.parts;
            parts.extensions = locale.extensions;
            return this;
        }

        public Builder setLanguageTag(String tag) {
            LanguageTag parsed = LanguageTag.parse(tag);
            if (parsed.complaint != null) {
                throw new IllformedLocaleException(parsed.complaint, parsed.position);
            }
            parts = parsed;
            return this;
        }

        public Builder setLanguage(String language) {
            parts.language = isBlank(language) ? "" : checked(Subtags.isLanguage(language), "language", language);
            return this;
        }

        public Builder setScript(String script) {
            parts.script = isBlank(script) ? "" : checked(Subtags.isScript(script), "script", script);
            return this;
        }

        public Builder setRegion(String region) {
            parts.region = isBlank(region) ? "" : checked(Subtags.isRegion(region), "region", region);
            return this;
        }

        public Builder setVariant(String variant) {
            String list = isBlank(variant) ? "" : variant.replace('_', '-');
            for (int at = 0; !list.isEmpty() && at <= list.length(); at = Subtags.end(list, at) + 1) {
                if (!Subtags.isVariant(Subtags.at(list, at))) {
                    throw new IllformedLocaleException("Ill-formed variant: ".concat(variant), at);
                }
            }
            parts.variant = list.replace('-', '_');
            return this;
        }

        public Builder setExtension(char key, String value) {
            String name = String.valueOf(key);
            name = Subtags.lower(checked(Subtags.is(name, 1, 1, true, false), "extension key", name));
            String list = isBlank(value) ? "" : value.replace('_', '-');
            int odd = firstIllFormed(list, name.equals("x") ? 1 : 2);
            if (odd >= 0) {
                throw new IllformedLocaleException("Ill-formed extension value: ".concat(Subtags.at(list, odd)), odd);
            }
            parts.setExtension(name, list);
            return this;
        }

        public Builder setUnicodeLocaleKeyword(String key, String type) {
            checked(Subtags.is(key, 2, 2, true, true), "Unicode locale keyword key", key);
            String list = type == null ? null : type.replace('_', '-');
            int odd = list == null ? -1 : firstIllFormed(list, 3);
            if (odd >= 0) {
                throw new IllformedLocaleException("Ill-formed Unicode locale keyword type: ".concat(type), odd);
            }
            parts.setExtension("u", Subtags.withSection(parts.unicodeExtension(), Subtags.lower(key), list));
            return this;
        }

        public Builder addUnicodeLocaleAttribute(String attribute) {
            return setAttribute(attribute, true);
        }

        public Builder removeUnicodeLocaleAttribute(String attribute) {
            return setAttribute(attribute, false);
        }

        private Builder setAttribute(String attribute, boolean isSet) {
            checked(Subtags.is(attribute, 3, 8, true, true), "Unicode locale attribute", attribute);
            String value = parts.unicodeExtension();
            int keywords = Subtags.nextKey(value, 0, 2);
            String attributes =
                    Subtags.withMember(Subtags.between(value, 0, keywords), Subtags.lower(attribute), isSet);
            parts.setExtension("u", Subtags.join(attributes, Subtags.between(value, keywords, value.length() + 1)));
            return this;
        }

        public Builder clear() {
            parts = new LanguageTag();
            return this;
        }

        public Builder clearExtensions() {
            parts.extensions = "";
            return this;
        }

        public Locale build() {
            return parts.toLocale();
        }

        private static boolean isBlank(String text) {
            return text == null || text.isEmpty();
        }

        private static String checked(boolean isWellFormed, String kind, String text) {
            if (!isWellFormed) {
                throw new IllformedLocaleException("Ill-formed " + kind + ": " + text, 0);
            }
            return text;
        }

        /** The start of the first subtag that is too short, too long or of other characters, or -1. */
        private static int firstIllFormed(String list, int shortest) {
            for (int at = 0; !list.isEmpty() && at <= list.length(); at = Subtags.end(list, at) + 1) {
                if (!Subtags.is(Subtags.at(list, at), shortest, 8, true, true)) {
                    return at;
                }
            }
            return -1;
        }
    }
}
