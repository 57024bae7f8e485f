package java.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the pattern language of {@link MessageFormat}, and writes it back. */
final class MessagePattern {
    /** By the number of each style in DateFormat. */
    private static final List<String> DATE_STYLES = List.of("full", "long", "medium", "short");
    private static final List<String> NUMBER_STYLES = List.of("", "currency", "percent", "integer");

    /** An argument's place in a message, with the literal text before it. */
    record Element(String text, int index, Format format) {
        Element with(Format other) {
            return new Element(text, index, other);
        }
    }

    final List<Element> elements = new ArrayList<>();
    /** The literal text after the last element. */
    final String ending;

    MessagePattern(String source, Locale locale) {
        StringBuilder text = new StringBuilder();
        for (int at = unquote(source, 0, "{", text); at < source.length(); at = unquote(source, at + 1, "{", text)) {
            String[] parts = {"", "", ""};
            at = readElement(source, at + 1, parts);
            elements.add(new Element(text.toString(), indexOf(parts[0]), formatOf(parts[1], parts[2], locale)));
            text.setLength(0);
        }
        ending = text.toString();
    }

    /** Copies text without its quotes up to the first unquoted stop, and returns where that is. */
    static int unquote(String pattern, int at, String stops, StringBuilder text) {
        for (boolean quoted = false; at < pattern.length(); at++) {
            char symbol = pattern.charAt(at);
            if (symbol == '\'' && !pattern.startsWith("'", at + 1)) {
                quoted = !quoted;
            } else if (!quoted && stops.indexOf(symbol) >= 0) {
                break;
            } else {
                text.append(symbol);
                at += symbol == '\'' ? 1 : 0;
            }
        }
        return at;
    }

    /** Cuts out the index, the type and the style, with their quotes. Returns where the closing brace is. */
    private static int readElement(String source, int start, String[] parts) {
        StringBuilder passed = new StringBuilder();
        int part = 0;
        int depth = 0;
        for (int at = start; (at = unquote(source, at, part < 2 ? "{}," : "{}", passed)) < source.length(); at++) {
            char stop = source.charAt(at);
            if (stop == ',' || stop == '}' && depth == 0) {
                parts[part++] = source.substring(start, at);
                start = at + 1;
                if (stop == '}') {
                    return at;
                }
            } else {
                depth += stop == '{' ? 1 : -1;
            }
        }
        throw new IllegalArgumentException("Unmatched braces in the pattern.");
    }

    private static int indexOf(String text) {
        int index;
        try {
            index = Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("can't parse argument number: " + text, e);
        }
        if (index < 0) {
            throw new IllegalArgumentException("negative argument number: " + index);
        }
        return index;
    }

    private static Format formatOf(String type, String style, Locale locale) {
        String keyword = style.trim().toLowerCase(Locale.ROOT);
        int dateStyle = keyword.isEmpty() ? DateFormat.DEFAULT : DATE_STYLES.indexOf(keyword);
        return switch (type.trim().toLowerCase(Locale.ROOT)) {
            case "" -> null;
            case "choice" -> choiceOf(style);
            case "date" ->
                dateStyle < 0 ? new SimpleDateFormat(style, locale) : DateFormat.getDateInstance(dateStyle, locale);
            case "time" ->
                dateStyle < 0 ? new SimpleDateFormat(style, locale) : DateFormat.getTimeInstance(dateStyle, locale);
            case "number" -> switch (keyword) {
                case "" -> NumberFormat.getInstance(locale);
                case "currency" -> NumberFormat.getCurrencyInstance(locale);
                case "percent" -> NumberFormat.getPercentInstance(locale);
                case "integer" -> NumberFormat.getIntegerInstance(locale);
                default -> new DecimalFormat(style, DecimalFormatSymbols.getInstance(locale));
            };
            default -> throw new IllegalArgumentException("unknown format type: " + type.stripLeading());
        };
    }

    private static Format choiceOf(String style) {
        try {
            return new ChoiceFormat(style);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Choice Pattern incorrect: " + style, e);
        }
    }

    static String describe(Element[] elements, String ending, Locale locale) {
        StringBuilder pattern = new StringBuilder();
        for (Element element : elements) {
            quote(element.text, pattern);
            pattern.append('{').append(element.index).append(describe(element.format, locale)).append('}');
        }
        quote(ending, pattern);
        return pattern.toString();
    }

    /** Empty for no format, and for one that no pattern can give. */
    private static String describe(Format format, Locale locale) {
        if (format instanceof NumberFormat) {
            for (String style : NUMBER_STYLES) {
                if (format.equals(formatOf("number", style, locale))) {
                    return style.isEmpty() ? ",number" : ",number," + style;
                }
            }
        } else if (format instanceof DateFormat) {
            for (String style : List.of("", "short", "long", "full")) {
                for (String type : List.of("date", "time")) {
                    if (format.equals(formatOf(type, style, locale))) {
                        return style.isEmpty() ? "," + type : "," + type + "," + style;
                    }
                }
            }
        }
        return format instanceof DecimalFormat decimal    ? ",number," + decimal.toPattern()
                : format instanceof ChoiceFormat choice   ? ",choice," + choice.toPattern()
                : format instanceof SimpleDateFormat date ? ",date," + date.toPattern()
                                                          : "";
    }

    private static void quote(String text, StringBuilder pattern) {
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            if (symbol != '\'' && quoted != (symbol == '{')) {
                pattern.append('\'');
                quoted = !quoted;
            }
            pattern.append(symbol == '\'' ? "''" : String.valueOf(symbol));
        }
        pattern.append(quoted ? "'" : "");
    }
}
