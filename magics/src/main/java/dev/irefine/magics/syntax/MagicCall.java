package dev.irefine.magics.syntax;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A call of a magic as structured data, which is how the JupyterLab extension sends one. Only the
 * kernel turns it into text, so a value can never be read as syntax.
 *
 * @param options each a name and then its values
 */
public record MagicCall(
    String magic,
    List<@Nullable Object> operands,
    List<Given> options,
    @Nullable String expression) {

  public static MagicCall of(Arguments arguments) {
    return new MagicCall(
        arguments.signature().name(),
        values(arguments.operands()),
        arguments.given().stream()
            .map(given -> new Given(given.option().name(), values(given.values())))
            .toList(),
        arguments.body());
  }

  public static MagicCall read(JsonFields json) {
    var options = new ArrayList<Given>();
    for (JsonNode option : json.list("options")) {
      options.add(
          new Given(name(option.path(0).asText(), "--"), cells(option.valueStream().skip(1))));
    }
    return new MagicCall(
        name(json.text("magic"), ""),
        cells(json.list("operands").stream()),
        options,
        json.has("expression") ? json.text("expression") : null);
  }

  public boolean has(String option) {
    return options.stream().anyMatch(given -> given.name.equals(option));
  }

  /** The first value of an option. */
  public Optional<String> text(String option) {
    return options.stream()
        .filter(given -> given.name.equals(option) && !given.values.isEmpty())
        .map(given -> Cells.label(given.values.get(0)))
        .findFirst();
  }

  public MagicCall with(String option, List<@Nullable Object> values) {
    var more = new ArrayList<>(options);
    more.add(new Given(option, values));
    return new MagicCall(magic, operands, more, expression);
  }

  public MagicCall without(Collection<String> names) {
    List<Given> kept = options.stream().filter(given -> !names.contains(given.name)).toList();
    return new MagicCall(magic, operands, kept, expression);
  }

  public ObjectNode toJson() {
    ObjectNode json = JsonFields.object().put("magic", magic).put("expression", expression);
    write(operands, json.putArray("operands"));
    ArrayNode array = json.putArray("options");
    options.forEach(given -> write(given.values, array.addArray().add(given.name)));
    return json;
  }

  private static String name(String text, String prefix) {
    if (!text.matches(prefix + "[a-z][a-z-]*")) {
      throw new Refusal(
          "write a magic",
          Word.quote(text) + " is not a valid name. Reload the page, in case IRefine was updated.");
    }
    return text;
  }

  private static List<@Nullable Object> values(List<Word> words) {
    return words.stream().<@Nullable Object>map(Word::value).toList();
  }

  private static List<@Nullable Object> cells(Stream<JsonNode> values) {
    return values.<@Nullable Object>map(CellJson::read).toList();
  }

  private static void write(List<@Nullable Object> values, ArrayNode array) {
    values.forEach(value -> array.add(CellJson.write(value)));
  }

  /** One occurrence of an option. */
  public record Given(String name, List<@Nullable Object> values) {}
}
