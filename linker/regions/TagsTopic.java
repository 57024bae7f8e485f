import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Which locales the JDK has, so that one that was left out can be told from one that does not exist. */
final class TagsTopic implements Topic {
    @Override
    public List<String> users() {
        return List.of("foreign", "makes-locales");
    }

    /** A language's row has what follows it in its tags, as in " AT CH ". The row "" has the languages. */
    @Override
    public void describe(Table table) {
        Map<String, String> endings = new TreeMap<>();
        Generator.locales().forEach((tag, locale) -> {
            String language = locale.getLanguage();
            if (!language.isEmpty()) {
                String ending = tag.equals(language) ? "" : tag.substring(language.length() + 1) + " ";
                endings.put(language, endings.getOrDefault(language, " ") + ending);
            }
        });
        endings.forEach((language, text) -> table.put(language, text).forFact("language:" + language));
        table.put("", " " + String.join(" ", endings.keySet()) + " ").forFact("makes-locales");
    }
}
