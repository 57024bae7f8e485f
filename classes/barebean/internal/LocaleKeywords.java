package barebean.internal;

import java.util.Locale;

/** The keywords of a locale's Unicode extension, as in de-u-nu-arab. */
public final class LocaleKeywords {
    private LocaleKeywords() {}

    /** The keyword's type, or null. */
    public static String find(Locale locale, String key) {
        return Regions.isLocaleMade && locale.hasExtensions() ? locale.getUnicodeLocaleType(key) : null;
    }

    /** The country whose customs apply: that of the keyword rg, as in en-u-rg-chzzzz, or the locale's own. */
    public static String country(Locale locale) {
        String region = find(locale, "rg");
        if (region != null && region.length() == 6 && region.endsWith("zzzz") && region.charAt(0) >= 'a'
                && region.charAt(1) >= 'a') {
            return new String(
                    new char[] {(char) (region.charAt(0) - 'a' + 'A'), (char) (region.charAt(1) - 'a' + 'A')});
        }
        return locale.getCountry();
    }
}
