package dev.irefine.magics.run;

import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Arity;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.plugin.Extension;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One magic: its signature, its help, and its action.
 *
 * @param example a cell that the help shows and the tests run
 */
public record Magic(
    Signature signature,
    String help,
    String example,
    BiConsumer<MagicContext, Arguments> action,
    MagicTraits traits)
    implements Extension {

  /**
   * Starts to declare a magic.
   *
   * @param usage the name and then the operands, as help shows them: {@code rename OLD NEW}
   */
  public static Builder of(String usage, String help) {
    String[] parts = usage.split(" ", 2);
    return new Builder(
        new Signature(parts[0], new Arity(parts.length > 1 ? parts[1] : ""), List.of(), Body.NONE),
        help,
        "");
  }

  /** Declares which calls never change the workspace. */
  public Magic readOnlyIf(Predicate<Statement.Invocation> test) {
    return with(
        new MagicTraits(
            test,
            traits.usesSelection(),
            traits.waiting(),
            traits.omittedOnRefresh(),
            traits.isKeptInBatchJobs(),
            traits.runsAtItsCell()));
  }

  /** Declares which calls act on the selected rows without {@code --selected}. */
  public Magic usingSelectionIf(Predicate<Statement.Invocation> test) {
    return with(
        new MagicTraits(
            traits.isReadOnly(),
            test,
            traits.waiting(),
            traits.omittedOnRefresh(),
            traits.isKeptInBatchJobs(),
            traits.runsAtItsCell()));
  }

  public Magic waiting(Waiting waiting) {
    return waiting(arguments -> waiting);
  }

  public Magic waiting(Function<Arguments, Waiting> waiting) {
    return with(
        new MagicTraits(
            traits.isReadOnly(),
            traits.usesSelection(),
            waiting,
            traits.omittedOnRefresh(),
            traits.isKeptInBatchJobs(),
            traits.runsAtItsCell()));
  }

  /** Lets JupyterLab rerun the magic to refresh its output, leaving out the options that write. */
  public Magic refreshableWithout(List<Option> writing) {
    return with(
        new MagicTraits(
            traits.isReadOnly(),
            traits.usesSelection(),
            traits.waiting(),
            writing,
            traits.isKeptInBatchJobs(),
            traits.runsAtItsCell()));
  }

  public Magic refreshable() {
    return refreshableWithout(List.of());
  }

  /**
   * Makes {@code %recipe --magics} keep its calls beside the steps, as for a check or an export. It
   * implies {@link #runningAtItsCell}.
   */
  public Magic keptInBatchJobs() {
    return with(
        new MagicTraits(
            traits.isReadOnly(),
            traits.usesSelection(),
            traits.waiting(),
            traits.omittedOnRefresh(),
            /* isKeptInBatchJobs= */ true,
            /* runsAtItsCell= */ true));
  }

  /** Makes a magic that writes the table see it as the cells above leave it, as Run All would. */
  public Magic runningAtItsCell() {
    return with(
        new MagicTraits(
            traits.isReadOnly(),
            traits.usesSelection(),
            traits.waiting(),
            traits.omittedOnRefresh(),
            traits.isKeptInBatchJobs(),
            /* runsAtItsCell= */ true));
  }

  public boolean isRefreshable() {
    return traits.omittedOnRefresh() != null;
  }

  private Magic with(MagicTraits others) {
    return new Magic(signature, help, example, action, others);
  }

  @Override
  public String name() {
    return signature.name();
  }

  /** Builds a magic. {@link #does} or {@link #doesReadOnly} finishes it. */
  public record Builder(Signature signature, String help, String example) {
    public Builder options(Option... more) {
      return options(List.of(more));
    }

    public Builder options(List<Option> more) {
      List<Option> all = Stream.concat(signature.options().stream(), more.stream()).toList();
      return new Builder(
          new Signature(signature.name(), signature.operands(), all, signature.body()),
          help,
          example);
    }

    public Builder taking(Body body) {
      return new Builder(
          new Signature(signature.name(), signature.operands(), signature.options(), body),
          help,
          example);
    }

    public Builder example(String cell) {
      return new Builder(signature, help, cell);
    }

    public Magic does(BiConsumer<MagicContext, Arguments> action) {
      return new Magic(signature, help, example, action, MagicTraits.DEFAULT);
    }

    /** As {@link #does}, for a magic that never changes the workspace. */
    public Magic doesReadOnly(BiConsumer<MagicContext, Arguments> action) {
      return does(action).readOnlyIf(call -> true);
    }
  }
}
