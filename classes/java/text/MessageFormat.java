package java.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Locale;

/** The formats of the elements cannot be replaced. A date or a time with no pattern has the ISO form. */
@SuppressWarnings("serial")
public class MessageFormat extends Format {
    /** Literal text, and then an argument unless the index is negative. */
    private record Element(String text, int index, Format format) {}

    private String pattern;
    private Locale locale;
    private List<Element> elements;

    public MessageFormat(String pattern) {
        this(pattern, Locale.getDefault());
    }

    public MessageFormat(String pattern, Locale locale) {
        this.locale = locale;
        applyPattern(pattern);
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).format(arguments);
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

    public void applyPattern(String source) {
        List<Element> parsed = new ArrayList<>();
        for (int at = 0; at < source.length(); at++) {
            StringBuilder text = new StringBuilder();
            int start = unquote(source, at, "{", text);
            at = start == source.length() ? start : closingBrace(source, start);
            parsed.add(at == start ? new Element(text.toString(), -1, null)
                                   : element(text.toString(), source.substring(start + 1, at).split(",", 3)));
        }
        pattern = source;
        elements = parsed;
    }

    private static int closingBrace(String source, int at) {
        for (int depth = 0; at < source.length(); at = unquote(source, at + 1, "{}", new StringBuilder())) {
            depth += source.charAt(at) == '{' ? 1 : -1;
            if (depth == 0) {
                return at;
            }
        }
        throw new IllegalArgumentException("Unmatched braces in the pattern.");
    }

    private static Element element(String text, String[] parts) {
        int index;
        try {
            index = Integer.parseInt(parts[0]);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("can't parse argument number: " + parts[0], e);
        }
        if (index < 0) {
            throw new IllegalArgumentException("negative argument number: " + index);
        }
        return new Element(
                text, index, parts.length == 1 ? null : formatOf(parts[1], parts.length > 2 ? parts[2] : ""));
    }

    private static Format formatOf(String type, String style) {
        String keyword = style.trim().toLowerCase();
        boolean standard = List.of("", "short", "medium", "long", "full").contains(keyword);
        return switch (type.trim().toLowerCase()) {
            case "" -> null;
            case "choice" -> new ChoiceFormat(style);
            case "date" -> standard ? DateFormat.getDateInstance() : new SimpleDateFormat(style);
            case "time" -> standard ? DateFormat.getTimeInstance() : new SimpleDateFormat(style);
            case "number" -> switch (keyword) {
                case "" -> NumberFormat.getInstance();
                case "integer" -> NumberFormat.getIntegerInstance();
                case "percent" -> NumberFormat.getPercentInstance();
                default -> new DecimalFormat(style);
            };
            default -> throw new IllegalArgumentException("unknown format type: " + type);
        };
    }

    public String toPattern() {
        return pattern;
    }

    public Locale getLocale() {
        return locale;
    }

    public void setLocale(Locale value) {
        locale = value;
    }

    @Override
    public final StringBuffer format(Object arguments, StringBuffer out, FieldPosition position) {
        return format((Object[]) arguments, out, position);
    }

    public final StringBuffer format(Object[] arguments, StringBuffer out, FieldPosition position) {
        for (Element element : elements) {
            out.append(element.text);
            if (element.index >= (arguments == null ? 0 : arguments.length)) {
                out.append('{').append(element.index).append('}');
            } else if (element.index >= 0) {
                String text = show(arguments[element.index], element.format);
                out.append(
                        element.format instanceof ChoiceFormat && text.contains("{") ? format(text, arguments) : text);
            }
        }
        return out;
    }

    private static String show(Object value, Format format) {
        if (format == null && value instanceof Number) {
            format = NumberFormat.getInstance();
        } else if (format == null && value instanceof Date) {
            format = DateFormat.getInstance();
        }
        return format == null || value == null ? String.valueOf(value) : format.format(value);
    }

    public Object[] parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object[] values = parse(text, position);
        if (position.getIndex() == 0) {
            throw new ParseException("MessageFormat parse error!", position.getErrorIndex());
        }
        return values;
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public Object[] parse(String text, ParsePosition position) {
        Object[] values = {};
        int at = position.getIndex();
        for (int i = 0; i < elements.size(); i++) {
            Element element = elements.get(i);
            ParsePosition end = new ParsePosition(at + element.text.length());
            boolean matches = text.startsWith(element.text, at);
            if (matches && element.index >= 0) {
                values = Arrays.copyOf(values, Math.max(values.length, element.index + 1));
                values[element.index] = element.format != null ? element.format.parseObject(text, end)
                        : textUpTo(i + 1 < elements.size() ? elements.get(i + 1).text : "", text, end);
                matches = values[element.index] != null;
            }
            if (!matches) {
                position.setErrorIndex(at);
                return null;
            }
            at = end.getIndex();
        }
        position.setIndex(at);
        return values;
    }

    private static String textUpTo(String next, String text, ParsePosition position) {
        int start = position.getIndex();
        position.setIndex(next.isEmpty() ? text.length() : text.indexOf(next, start));
        return position.getIndex() < 0 ? null : text.substring(start, position.getIndex());
    }
}
