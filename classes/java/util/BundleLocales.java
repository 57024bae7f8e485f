package java.util;

/** The locales in which a resource bundle is looked for, and the names that it has in them. */
final class BundleLocales {
    private BundleLocales() {}

    /** From the closest to the root. */
    static List<Locale> candidates(Locale locale) {
        String language = locale.getLanguage();
        String script = locale.getScript();
        String country = locale.getCountry();
        String variant = locale.getVariant();
        List<Locale> all = new ArrayList<>();
        if (language.equals("nn") || language.equals("no") && country.equals("NO") && variant.equals("NY")) {
            // Nynorsk was once written as a variant of Norwegian.
            addFamily(all, "nn", script, country, language.equals("nn") ? variant : "");
            addFamily(all, "no", "", "NO", "NY");
        } else if (language.equals("nb") || language.equals("no")) {
            List<Locale> own = new ArrayList<>();
            addFamily(own, language, script, country, variant);
            for (Locale each : own) {
                all.add(each);
                all.add(new Locale(language.equals("nb") ? "no" : "nb", each.getScript(), each.getCountry(),
                        each.getVariant(), ""));
            }
        } else if (language.equals("zh") && script.isEmpty() && country.length() == 2) {
            addFamily(all, language, "TW HK MO".contains(country) ? "Hant" : "CN SG".contains(country) ? "Hans" : "",
                    country, variant);
        } else {
            addFamily(all, language, script, country, variant);
        }
        all.add(Locale.ROOT);
        return all;
    }

    private static void addFamily(List<Locale> all, String language, String script, String country, String variant) {
        for (int end = variant.length(); end > 0; end = variant.lastIndexOf('_', end - 1)) {
            all.add(new Locale(language, script, country, variant.substring(0, end), "").stripExtensions());
        }
        if (!country.isEmpty()) {
            all.add(new Locale(language, script, country, "", ""));
        }
        if (!script.isEmpty()) {
            all.add(new Locale(language, script, "", "", ""));
            // Bundles for the two Chinese scripts are often named after a country.
            String usual = script.equals("Hans") ? "CN" : script.equals("Hant") ? "TW" : "";
            addFamily(all, language, "", language.equals("zh") && country.isEmpty() ? usual : country, variant);
        } else if (!language.isEmpty()) {
            all.add(new Locale(language));
        }
    }

    /** With the language's present code, and then with its former one if it has one. */
    static String[] names(String baseName, Locale locale) {
        String language = locale.getLanguage();
        String rest = (locale.getScript().isEmpty() ? "" : "_" + locale.getScript())
                + (locale.getCountry().isEmpty() && locale.getVariant().isEmpty() ? "" : "_" + locale.getCountry())
                + (locale.getVariant().isEmpty() ? "" : "_" + locale.getVariant());
        String name = language.isEmpty() && rest.isEmpty() ? baseName : baseName + "_" + language + rest;
        String former = language.equals("he") ? "iw"
                : language.equals("yi")       ? "ji"
                : language.equals("id")       ? "in"
                                              : null;
        return former == null ? new String[] {name} : new String[] {name, baseName + "_" + former + rest};
    }
}
