package dev.irefine.magics.commands.service;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.commands.common.LabelLookup;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Words;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Judgment;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.judge.JudgmentOperation;
import dev.irefine.workflow.operation.judge.JudgmentRule;
import dev.irefine.workflow.operation.judge.KnownEntities;
import dev.irefine.workflow.operation.judge.ReconCopy;
import dev.irefine.workflow.operation.judge.SimilarCells;
import dev.irefine.workflow.operation.projects.AuthorityExtension;
import dev.irefine.workflow.operation.service.DataExtension;
import dev.irefine.workflow.web.ServiceAccess;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code %judge}. */
public final class JudgeMagic {
  private static final Option BEST = Option.of("--best", "match each cell to its best candidate");
  private static final Option MATCH =
      Option.of(
          "--match ID [NAME]",
          "match the cells to the entity with this ID. You can leave out NAME if it is "
              + "one of the candidates");
  private static final Option NEW =
      Option.of("--new", "mark the cells as new entities, which the service does not have yet");
  private static final Option NONE =
      Option.of("--none", "undo the matches and other judgments, but keep the candidates");
  private static final Option CLEAR =
      Option.of("--clear", "remove the judgments and the candidates");
  private static final Option IDENTIFIERS =
      Option.of(
          "--identifiers",
          "treat each cell's value as the ID or URI of its entity, without checking it");
  private static final Option COPY_TO =
      Option.of(
          "--copy-to COLUMN...",
          "copy the judgments to cells with the same value in these columns");
  private static final List<Option> DECISIONS =
      List.of(BEST, MATCH, NEW, NONE, CLEAR, IDENTIFIERS, COPY_TO);

  private static final Option VALUE =
      Option.of("--value LABEL", "judge only the cells that hold this value");
  private static final Option SHARED =
      Option.of("--shared", "with `--new`: treat cells with the same value as one entity");
  private static final Option SERVICE =
      Option.of(
          "--service URL",
          "the service or the open project that the IDs belong to, if the column has not been reconciled");
  private static final Option JUDGMENTS =
      Option.of(
          "--judgments matched|new|none...",
          "with `--copy-to`: which judgments to copy. The default is `matched` and `new`");
  private static final Option OVERWRITE =
      Option.of(
          "--overwrite", "with `--copy-to`: replace the judgments that those cells already have");

  public static final Magic MAGIC =
      Magic.of(
              "judge COLUMN",
              "Records your decision about what reconciled cells stand for. Give exactly one "
                  + "of `--best`, `--match`, `--new`, `--none`, `--clear`, `--identifiers` and "
                  + "`--copy-to`.")
          .options(DECISIONS)
          .options(VALUE)
          .options(RowName.OPTIONS)
          .options(SHARED, SERVICE, ServiceOptions.USER_AGENT, JUDGMENTS, OVERWRITE)
          .options(Steps.FILTERED)
          .example("%judge city --value Paris --match Q90 Paris")
          .does(JudgeMagic::run);

  private JudgeMagic() {}

  private static void run(MagicContext context, Arguments arguments) {
    check(arguments);
    String column = arguments.operand(0);
    Selection selection = RowOptions.selection(context, arguments, column);
    LabelLookup.values(context, ColumnExpression.of(column), arguments.words(VALUE));
    Operation operation =
        arguments.has(COPY_TO)
            ? new ReconCopy(
                selection,
                column,
                arguments.texts(COPY_TO),
                judgments(arguments),
                arguments.has(OVERWRITE))
            : new JudgmentOperation(selection, column, rule(context, arguments, column));
    if (!arguments.has(COPY_TO) && !arguments.has(CLEAR)) {
      warnOfEarlierExtension(context, column);
    }
    Steps.run(context, arguments, operation);
  }

  /** Whether a step added columns from the matches of a column. */
  public static boolean extendsFrom(Step step, String column) {
    return (step.operation() instanceof DataExtension web && web.base().equals(column))
        || (step.operation() instanceof AuthorityExtension local && local.base().equals(column));
  }

  /** Warns if the table still has a column that was fetched for the earlier matches. */
  private static void warnOfEarlierExtension(MagicContext context, String column) {
    List<String> stale =
        context.project().history().applied().stream()
            .filter(step -> extendsFrom(step, column))
            .flatMap(
                step ->
                    step.after().grid().names().stream()
                        .filter(name -> !step.before().grid().has(name)))
            .filter(context.grid()::has)
            .toList();
    if (!stale.isEmpty()) {
      context.warn(
          "This does not update what %extend added from the earlier matches: "
              + Words.list(stale)
              + ". Move this statement above the %extend, and run it again.");
    }
  }

  private static void check(Arguments arguments) {
    if (DECISIONS.stream().filter(arguments::has).count() != 1) {
      throw arguments.misuse(
          "it needs just one of "
              + Words.list(DECISIONS.stream().map(Option::name).toList())
              + ".");
    }
    goesWith(arguments, SHARED, NEW);
    goesWith(arguments, JUDGMENTS, COPY_TO);
    goesWith(arguments, OVERWRITE, COPY_TO);
    goesWith(arguments, VALUE, MATCH, NEW, NONE, CLEAR);
    goesWith(arguments, ServiceOptions.USER_AGENT, SERVICE);
    goesWith(arguments, SERVICE, MATCH, NEW, IDENTIFIERS);
  }

  private static void goesWith(Arguments arguments, Option option, Option... others) {
    if (arguments.has(option) && Stream.of(others).noneMatch(arguments::has)) {
      throw arguments.misuse(
          option.name()
              + " goes only with "
              + Stream.of(others).map(Option::name).collect(joining(" or "))
              + ".");
    }
  }

  private static JudgmentRule rule(MagicContext context, Arguments arguments, String column) {
    Optional<String> value = arguments.text(VALUE);
    if (arguments.has(BEST)) {
      return new JudgmentRule.Best();
    } else if (arguments.has(CLEAR)) {
      return value
          .<JudgmentRule>map(SimilarCells.Clear::new)
          .orElse(new JudgmentRule.Discard(true));
    } else if (arguments.has(NONE) && value.isEmpty()) {
      return new JudgmentRule.Discard(false);
    }
    ServiceIdentity identity = identity(context, arguments, column);
    Candidate match = arguments.has(MATCH) ? entity(context, arguments.texts(MATCH), column) : null;
    if (value.isPresent()) {
      Judgment judgment =
          match != null ? Judgment.MATCHED : arguments.has(NEW) ? Judgment.NEW : Judgment.NONE;
      return new SimilarCells(value.get(), judgment, match, arguments.has(SHARED), identity);
    } else if (match != null) {
      return new JudgmentRule.Specific(match, identity);
    }
    return arguments.has(NEW)
        ? new JudgmentRule.New(arguments.has(SHARED), identity)
        : new JudgmentRule.Identifiers(identity);
  }

  private static ServiceIdentity identity(
      MagicContext context, Arguments arguments, String column) {
    return arguments
        .text(SERVICE)
        .map(
            address ->
                AuthorityOptions.namesProject(address)
                    ? AuthorityOptions.identity(context, column, address)
                    : ReconcileMagic.manifest(
                            context,
                            address,
                            ServiceAccess.PLAIN,
                            ServiceOptions.requestOptions(arguments))
                        .authority())
        .or(() -> KnownEntities.any(context.grid(), column).map(Recon::serviceIdentity))
        .orElse(ServiceIdentity.UNKNOWN);
  }

  private static Candidate entity(MagicContext context, List<String> words, String column) {
    String id = words.get(0);
    Optional<Candidate> known =
        KnownEntities.entity(context.grid(), column, id)
            .filter(found -> words.size() == 1 || found.name().equals(words.get(1)));
    if (known.isEmpty() && words.size() == 1) {
      context.warn(
          "No cell of "
              + column
              + " has a candidate "
              + id
              + ". Check the id, or give its name after it.");
    }
    return known.map(Candidate::chosen).orElse(Candidate.certain(id, words.get(words.size() - 1)));
  }

  private static List<Judgment> judgments(Arguments arguments) {
    return arguments.has(JUDGMENTS)
        ? arguments.texts(JUDGMENTS).stream()
            .map(word -> arguments.choice(JUDGMENTS.name(), word, Judgment.class))
            .distinct()
            .sorted()
            .toList()
        : List.of(Judgment.MATCHED, Judgment.NEW);
  }
}
