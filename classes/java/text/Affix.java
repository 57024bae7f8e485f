package java.text;

/** What a {@link DecimalFormat} writes before or after the digits. */
final class Affix {
    static final char CURRENCY = '\u00a4';
    static final char PER_MILLE = '\u2030';

    /** In a template, this comes before a sign that the symbols replace, or before itself. */
    static final char ESCAPE = '\'';

    /** The sign for a currency's code, which a pattern writes as two currency signs. */
    static final char CURRENCY_CODE = 'C';

    final String template;

    Affix(String template) {
        this.template = template;
    }

    static Affix literal(String text) {
        return new Affix(text.replace("'", "''"));
    }

    String text(DecimalFormatSymbols symbols) {
        if (template.indexOf(ESCAPE) < 0) {
            return template;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            char each = template.charAt(i);
            if (each != ESCAPE) {
                text.append(each);
                continue;
            }
            text.append(switch (template.charAt(++i)) {
                case '-' -> symbols.minusText;
                case '%' -> symbols.percentText;
                case PER_MILLE -> symbols.perMilleText;
                case CURRENCY -> symbols.getCurrencySymbol();
                case CURRENCY_CODE -> symbols.getInternationalCurrencySymbol();
                default -> "'";
            });
        }
        return text.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Affix that && template.equals(that.template);
    }

    @Override
    public int hashCode() {
        return template.hashCode();
    }
}
