package java.text;

import java.text.MessagePattern.Element;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;
import java.util.Objects;

@SuppressWarnings("serial")
public class MessageFormat extends Format {
    private Locale locale;
    private Element[] elements;
    private String ending;

    public MessageFormat(String pattern) {
        this(pattern, Locale.getDefault(Locale.Category.FORMAT));
    }

    public MessageFormat(String pattern, Locale locale) {
        this.locale = locale;
        applyPattern(pattern);
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).format(arguments);
    }

    public void applyPattern(String pattern) {
        MessagePattern parsed = new MessagePattern(pattern, locale);
        elements = parsed.elements.toArray(new Element[0]);
        ending = parsed.ending;
    }

    public String toPattern() {
        return MessagePattern.describe(elements, ending, locale);
    }

    public Locale getLocale() {
        return locale;
    }

    public void setLocale(Locale value) {
        locale = value;
    }

    public Format[] getFormats() {
        Format[] formats = new Format[elements.length];
        for (int i = 0; i < formats.length; i++) {
            formats[i] = elements[i].format();
        }
        return formats;
    }

    public Format[] getFormatsByArgumentIndex() {
        Format[] formats = new Format[argumentCount()];
        for (Element element : elements) {
            formats[element.index()] = element.format();
        }
        return formats;
    }

    public void setFormat(int elementIndex, Format format) {
        elements[elementIndex] = elements[elementIndex].with(format);
    }

    public void setFormats(Format[] formats) {
        for (int i = 0; i < formats.length && i < elements.length; i++) {
            elements[i] = elements[i].with(formats[i]);
        }
    }

    public void setFormatByArgumentIndex(int argumentIndex, Format format) {
        for (int i = 0; i < elements.length; i++) {
            if (elements[i].index() == argumentIndex) {
                elements[i] = elements[i].with(format);
            }
        }
    }

    public void setFormatsByArgumentIndex(Format[] formats) {
        for (int i = 0; i < elements.length; i++) {
            if (elements[i].index() < formats.length) {
                elements[i] = elements[i].with(formats[elements[i].index()]);
            }
        }
    }

    private int argumentCount() {
        int highest = -1;
        for (Element element : elements) {
            highest = Math.max(highest, element.index());
        }
        return highest + 1;
    }

    @Override
    public final StringBuffer format(Object arguments, StringBuffer out, FieldPosition position) {
        return format((Object[]) arguments, out, position);
    }

    public final StringBuffer format(Object[] arguments, StringBuffer out, FieldPosition position) {
        for (Element element : elements) {
            out.append(element.text());
            if (arguments == null || element.index() >= arguments.length) {
                out.append('{').append(element.index()).append('}');
                continue;
            }
            String text = show(arguments[element.index()], element.format());
            boolean isPattern = element.format() instanceof ChoiceFormat && text.indexOf('{') >= 0;
            out.append(isPattern ? new MessageFormat(text, locale).format(arguments) : text);
        }
        return out.append(ending);
    }

    private String show(Object value, Format format) {
        if (format == null && value instanceof Number) {
            format = NumberFormat.getInstance(locale);
        } else if (format == null && value instanceof Date) {
            format = DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale);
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
        if (text == null) {
            return new Object[0];
        }
        Object[] values = new Object[argumentCount()];
        int at = position.getIndex();
        for (int i = 0; i <= elements.length; i++) {
            int end = text.startsWith(literal(i), at) ? at + literal(i).length() : -1;
            if (end >= 0 && i < elements.length) {
                at = end;
                end = parseElement(i, text, at, values);
            }
            if (end < 0) {
                position.setErrorIndex(at);
                return null;
            }
            at = end;
        }
        position.setIndex(at);
        return values;
    }

    /** The text before an element, or after the last. */
    private String literal(int index) {
        return index < elements.length ? elements[index].text() : ending;
    }

    /** Returns where the element ends, or -1. One without a format takes all up to the next literal text. */
    private int parseElement(int index, String text, int start, Object[] values) {
        Element element = elements[index];
        if (element.format() != null) {
            ParsePosition end = new ParsePosition(start);
            values[element.index()] = element.format().parseObject(text, end);
            return end.getIndex() == start ? -1 : end.getIndex();
        }
        int end = literal(index + 1).isEmpty() ? text.length() : text.indexOf(literal(index + 1), start);
        // This is how a missing argument was printed.
        if (end >= 0 && !text.substring(start, end).equals("{" + element.index() + "}")) {
            values[element.index()] = text.substring(start, end);
        }
        return end;
    }

    @Override
    public Object clone() {
        MessageFormat copy = (MessageFormat) super.clone();
        copy.elements = elements.clone();
        for (int i = 0; i < elements.length; i++) {
            if (elements[i].format() != null) {
                copy.elements[i] = elements[i].with((Format) elements[i].format().clone());
            }
        }
        return copy;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MessageFormat that && getClass() == that.getClass() && ending.equals(that.ending)
                && Objects.equals(locale, that.locale) && Arrays.equals(elements, that.elements);
    }

    /** The hash of all the literal text. */
    @Override
    public int hashCode() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i <= elements.length; i++) {
            text.append(literal(i));
        }
        return text.toString().hashCode();
    }
}
