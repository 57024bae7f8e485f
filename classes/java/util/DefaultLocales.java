package java.util;

import barebean.internal.Regions;
import barebean.vm.Vm;

/** The default locales. They are English, as OpenJDK's are on a system with no locale, unless -D says otherwise. */
final class DefaultLocales {
    static volatile Locale general = Regions.HAS_DEFAULT_LOCALE ? launched("") : Locale.ENGLISH;
    static volatile Locale display = Regions.HAS_DEFAULT_LOCALE ? launched(".display") : general;
    static volatile Locale format = Regions.HAS_DEFAULT_LOCALE ? launched(".format") : general;

    private DefaultLocales() {}

    private static Locale launched(String category) {
        // The old property user.region has a country, a variant after an underscore, or both.
        String region = property("user.region", null);
        int split = region == null ? -1 : region.indexOf('_');
        String country = region == null ? property("user.country", "")
                : split < 0             ? region
                                        : region.substring(0, split);
        String variant = region == null ? property("user.variant", "") : split < 0 ? "" : region.substring(split + 1);
        LanguageTag parts = new LanguageTag();
        parts.readExtensions(property("user.extensions", category, "").replace('_', '-'), 0);
        return new Locale(property("user.language", category, "en"), property("user.script", category, ""),
                category.isEmpty() ? country : property("user.country".concat(category), country),
                category.isEmpty() ? variant : property("user.variant".concat(category), variant),
                Subtags.lower(parts.extensions));
    }

    private static String property(String key, String category, String fallback) {
        return property(key.concat(category), property(key, fallback));
    }

    /** Reads the launch settings, where neither a security manager nor the program has a say. */
    private static String property(String key, String fallback) {
        for (int i = Vm.propertyCount() - 1; i >= 0; i--) {
            if (Vm.argument(Vm.argumentCount() + 2 * i).equals(key)) {
                return Vm.argument(Vm.argumentCount() + 2 * i + 1);
            }
        }
        return fallback;
    }
}
