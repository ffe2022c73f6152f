package dev.irefine.magics.commands.service;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.fuzzy.FuzzyJoin;
import dev.irefine.magics.commands.common.Projects;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.judge.KnownEntities;
import dev.irefine.workflow.operation.projects.AuthorityFile;
import dev.irefine.workflow.operation.projects.AuthorityReconciliation;
import dev.irefine.workflow.operation.projects.JoinKeys;
import dev.irefine.workflow.operation.service.QuerySettings;
import dev.irefine.workflow.project.Project;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code %reconcile} for a service that is an open project. */
final class AuthorityOptions {
  static final Option NAME =
      Option.of(
          "--name-column THEIR_COLUMN",
          "if the service is a project: its column of names. The default is the one called like "
              + "your column, or else `name`, `title` or `label`");
  static final Option ID =
      Option.of(
          "--id-column THEIR_COLUMN",
          "if the service is a project: its column of ids. The default is `id`. With no such column, "
              + "each name is its own id");

  private static final int USUAL_CANDIDATES = 3;
  private static final int DESCRIBING_COLUMNS = 3;

  private AuthorityOptions() {}

  /** Whether the service is not written as an address, and so must be a project. */
  static boolean namesProject(String service) {
    return !service.contains("/");
  }

  /**
   * @param limit the most candidates, or 0 for the usual number
   */
  static Operation reconciliation(
      Arguments arguments,
      Project authority,
      Selection selection,
      List<QuerySettings.Property> properties,
      int limit,
      boolean autoMatch) {
    String column = arguments.operand(0);
    List<String> columns = authority.grid().names();
    String name =
        arguments
            .text(NAME)
            .or(() -> nameColumn(columns, column))
            .orElseThrow(
                () ->
                    arguments.misuse(
                        "it cannot tell which column of %s holds the names. Give --name-column one of %s."
                            .formatted(authority.name(), Words.list(columns))));
    String id = arguments.text(ID).or(() -> find(columns, "id")).orElse(name);
    if (limit > FuzzyJoin.MAX_NEIGHBOURS) {
      throw arguments.misuse(
          "a project gives at most " + FuzzyJoin.MAX_NEIGHBOURS + " candidates. Lower --limit.");
    }
    var keys =
        new JoinKeys(
            Stream.concat(
                    Stream.of(column), properties.stream().map(QuerySettings.Property::column))
                .toList(),
            Stream.concat(Stream.of(name), properties.stream().map(QuerySettings.Property::id))
                .toList());
    List<String> describedBy =
        Stream.concat(keys.theirs().stream(), columns.stream())
            .distinct()
            .filter(other -> !other.equals(name) && !other.equals(id))
            .limit(DESCRIBING_COLUMNS)
            .toList();
    return new AuthorityReconciliation(
        selection,
        new AuthorityFile(authority.name(), id),
        keys,
        describedBy,
        limit > 0 ? limit : USUAL_CANDIDATES,
        autoMatch);
  }

  /**
   * What stands for a project in the cells of a column. Its column of ids is the one that they were
   * reconciled with, or else the one that {@code %reconcile} would choose.
   */
  static ServiceIdentity identity(MagicContext context, String column, String project) {
    List<String> columns = Projects.named(context, project).grid().names();
    return KnownEntities.any(context.grid(), column)
        .flatMap(recon -> AuthorityFile.of(recon.serviceIdentity()))
        .filter(file -> file.project().equals(project))
        .or(
            () ->
                find(columns, "id")
                    .or(() -> nameColumn(columns, column))
                    .map(id -> new AuthorityFile(project, id)))
        .orElseThrow(
            () ->
                new Refusal(
                    "use the project " + project,
                    "it is not clear which of its columns holds the ids. Rename that column to id."))
        .identity();
  }

  /** Refuses the options that only a web service has a use for. */
  static void refuseWebOptions(Arguments arguments, Option... more) {
    Stream.of(
            ServiceOptions.ACCESS,
            ServiceOptions.REQUEST_OPTIONS,
            List.of(ServiceOptions.BATCH_SIZE),
            List.of(more))
        .flatMap(List::stream)
        .filter(arguments::has)
        .findFirst()
        .ifPresent(
            option -> {
              throw arguments.misuse(
                  option.name() + " is for a web service, and not for a project. Leave it out.");
            });
  }

  private static Optional<String> nameColumn(List<String> columns, String own) {
    return columns.size() == 1
        ? Optional.of(columns.get(0))
        : find(columns, own, "name", "title", "label");
  }

  private static Optional<String> find(List<String> columns, String... wanted) {
    return Stream.of(wanted)
        .flatMap(one -> columns.stream().filter(one::equalsIgnoreCase))
        .findFirst();
  }
}
