package dev.irefine.magics.commands;

import dev.irefine.expressions.grel.GrelReference;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code %help}. */
public final class HelpMagic {
  static final Magic MAGIC =
      Magic.of(
              "help [NAME]",
              "Lists all the magics. Given the name of a magic or of a GREL function, it "
                  + "explains that one. `%help grel` lists the functions.")
          .example("%help transform")
          .doesReadOnly(HelpMagic::help)
          .waiting(Waiting.FOR_NOTHING);

  private HelpMagic() {}

  /** The help for a magic, or for a function, control or variable of GREL. */
  public static Optional<Display> about(String name) {
    return meanings(name).findFirst();
  }

  /** The help for a GREL entry, even if a magic has the same name, as {@code sort} does. */
  public static Display about(GrelReference.Entry entry) {
    return HelpView.of(entry);
  }

  private static void help(MagicContext context, Arguments arguments) {
    String name = arguments.operands().isEmpty() ? "" : arguments.operand(0);
    List<Display> displays =
        switch (name) {
          case "" -> List.of(HelpView.ofAreas(Magics.areas()));
          case "grel" -> List.of(HelpView.ofFunctions(GrelReference.entries()));
          default -> meanings(name).toList();
        };
    if (displays.isEmpty()) {
      throw unknown(name);
    }
    displays.forEach(display -> context.show(Message.of(""), message -> display));
  }

  /** A name such as {@code sort} is both a magic and a function. */
  private static Stream<Display> meanings(String name) {
    return Stream.concat(
        Magics.named(name.replaceFirst("^%+", "")).map(HelpView::of).stream(),
        GrelReference.entry(name).map(HelpView::of).stream());
  }

  private static Refusal unknown(String name) {
    List<String> known =
        Stream.concat(
                Magics.all().stream().map(Magic::name),
                GrelReference.entries().stream().map(GrelReference.Entry::name))
            .toList();
    return new Refusal(
        "explain \"" + name + "\"",
        "no magic or function has that name. "
            + Suggestions.suggest(
                name, known, "%help lists the magics, and %help grel the functions."));
  }
}
