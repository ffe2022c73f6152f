package dev.irefine.magics.transcript;

import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Judgment;
import dev.irefine.model.recon.ServiceIdentity;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.judge.JudgmentOperation;
import dev.irefine.workflow.operation.judge.JudgmentRule;
import dev.irefine.workflow.operation.judge.ReconCopy;
import dev.irefine.workflow.operation.judge.SimilarCells;
import dev.irefine.workflow.operation.projects.AuthorityExtension;
import dev.irefine.workflow.operation.projects.AuthorityFile;
import dev.irefine.workflow.operation.projects.AuthorityReconciliation;
import dev.irefine.workflow.operation.projects.JoinKeys;
import dev.irefine.workflow.operation.service.DataExtension;
import dev.irefine.workflow.operation.service.ExtensionService;
import dev.irefine.workflow.operation.service.Fetch;
import dev.irefine.workflow.operation.service.QuerySettings;
import dev.irefine.workflow.operation.service.Reconciliation;
import dev.irefine.workflow.operation.service.ServiceEndpoint;
import dev.irefine.workflow.web.ServiceAccess;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The magics for the steps that call web services, and for judgments. */
final class ServiceMagicWriters {
  static final List<MagicWriter<?>> ALL =
      List.of(
          new MagicWriter<>(Fetch.class, ServiceMagicWriters::fetch),
          new MagicWriter<>(Reconciliation.class, (step, columns) -> reconcile(step)),
          new MagicWriter<>(DataExtension.class, ServiceMagicWriters::extend),
          new MagicWriter<>(AuthorityReconciliation.class, (step, columns) -> reconcile(step)),
          new MagicWriter<>(AuthorityExtension.class, ServiceMagicWriters::extendFromProject),
          new MagicWriter<>(JudgmentOperation.class, (step, columns) -> judge(step)),
          new MagicWriter<>(ReconCopy.class, (step, columns) -> copy(step)));

  private ServiceMagicWriters() {}

  private static MagicText fetch(Fetch step, List<String> columns) {
    var magic =
        withPosition(
            new MagicText("fetch", step.name()).option("--from", step.base()),
            step.index(),
            step.base(),
            columns);
    if (step.body() != null) {
      magic.option("--post", step.body().effectiveCode());
    }
    return withAccess(magic, step.access())
        .when(step.onError() != OnError.STORE, "--on-error", "blank")
        .selecting(step.selection(), step.base())
        .evaluating(step.address());
  }

  private static MagicText reconcile(Reconciliation step) {
    QuerySettings criteria = step.querySettings();
    var magic =
        withEndpoint(new MagicText("reconcile", step.column()), step.endpoint())
            .when(
                !criteria.type().isEmpty(),
                "--type",
                named(criteria.type(), criteria.typeName()).toArray());
    criteria
        .properties()
        .forEach(
            property ->
                magic
                    .option("--property", property.column())
                    .values(named(property.id(), property.name())));
    return magic
        .when(criteria.limit() > 0, "--limit", "" + criteria.limit())
        .when(!step.autoMatch(), "--no-auto-match")
        .selecting(step.selection(), step.column());
  }

  private static MagicText reconcile(AuthorityReconciliation step) {
    JoinKeys keys = step.keys();
    var magic =
        new MagicText("reconcile", step.column())
            .option("--service", step.file().project())
            .option("--name-column", keys.theirs().get(0))
            .option("--id-column", step.file().idColumn());
    for (int i = 1; i < keys.mine().size(); i++) {
      magic.option("--property", keys.mine().get(i), keys.theirs().get(i));
    }
    return magic
        .option("--limit", "" + step.limit())
        .when(!step.autoMatch(), "--no-auto-match")
        .selecting(step.selection(), step.column());
  }

  private static MagicText extendFromProject(AuthorityExtension step, List<String> columns) {
    var magic =
        new MagicText("extend", step.base())
            .option("--property", step.take())
            .option("--as", step.names());
    return withPosition(magic, step.index(), step.base(), columns)
        .selecting(step.selection(), step.base());
  }

  private static @Nullable MagicText extend(DataExtension step, List<String> columns) {
    List<ExtensionService.Property> properties = step.service().properties();
    List<String> ids = properties.stream().map(ExtensionService.Property::id).toList();
    var magic =
        new MagicText("extend", step.base()).option("--property", ids).option("--as", step.names());
    for (ExtensionService.Property property : properties) {
      for (var setting : property.settings().properties()) {
        if (setting.getValue().isContainerNode() || Collections.frequency(ids, property.id()) > 1) {
          return null;
        }
        magic.option(
            "--setting", property.id(), setting.getKey(), CellJson.read(setting.getValue()));
      }
    }
    return withEndpoint(
            withPosition(magic, step.index(), step.base(), columns), step.service().endpoint())
        .selecting(step.selection(), step.base());
  }

  private static @Nullable MagicText judge(JudgmentOperation step) {
    var magic = new MagicText("judge", step.column()).selecting(step.selection(), step.column());
    JudgmentRule rule = step.rule();
    if (rule instanceof JudgmentRule.Specific specific) {
      return withService(withMatch(magic, specific.match()), specific.authority());
    } else if (rule instanceof JudgmentRule.Identifiers identifiers) {
      magic.option("--identifiers");
      // Identifiers need no earlier reconciliation, so the column may not yet name its project.
      AuthorityFile.of(identifiers.authority())
          .ifPresent(file -> magic.option("--service", file.project()));
      return withService(magic, identifiers.authority());
    } else if (rule instanceof JudgmentRule.New fresh) {
      return withService(magic.option("--new").when(fresh.shared(), "--shared"), fresh.authority());
    } else if (rule instanceof JudgmentRule.Discard discard) {
      return magic.option(discard.clearsData() ? "--clear" : "--none");
    } else if (rule instanceof SimilarCells.Clear clear) {
      return magic.option("--value", clear.similar()).option("--clear");
    } else if (rule instanceof SimilarCells similar) {
      return similar(magic.option("--value", similar.similar()), similar);
    }
    return magic.option("--best");
  }

  private static @Nullable MagicText similar(MagicText magic, SimilarCells similar) {
    if (similar.match() != null) {
      return withService(withMatch(magic, similar.match()), similar.authority());
    }
    return similar.judgment() == Judgment.NEW
        ? withService(magic.option("--new").when(similar.shared(), "--shared"), similar.authority())
        : magic.option("--none");
  }

  private static @Nullable MagicText copy(ReconCopy step) {
    if (step.to().isEmpty() || step.judgments().isEmpty()) {
      return null;
    }
    return new MagicText("judge", step.from())
        .option("--copy-to", step.to())
        .option("--judgments", step.judgments().stream().map(Word::keyword).toList())
        .when(step.overwrites(), "--overwrite")
        .selecting(step.selection(), step.from());
  }

  /**
   * Adds {@code --match}. Returns null if the match has its own score, which no option can give.
   */
  private static @Nullable MagicText withMatch(MagicText magic, Candidate match) {
    return match.equals(match.chosen()) ? magic.option("--match", match.id(), match.name()) : null;
  }

  /**
   * Adds {@code --service}. Returns null if the identifier and schema spaces are known but the
   * service's address is not, since the magic can only get them from the service.
   */
  private static @Nullable MagicText withService(
      @Nullable MagicText magic, ServiceIdentity identity) {
    if (magic == null
        || identity.equals(ServiceIdentity.UNKNOWN)
        || AuthorityFile.of(identity).isPresent()) {
      return magic;
    }
    return identity.service().isEmpty() ? null : magic.option("--service", identity.service());
  }

  private static MagicText withPosition(
      MagicText magic, int index, String base, List<String> columns) {
    return magic.when(
        columns.isEmpty() || index != columns.indexOf(base) + 1, "--position", "" + (index + 1));
  }

  private static MagicText withEndpoint(MagicText magic, ServiceEndpoint endpoint) {
    magic
        .option("--service", endpoint.authority().service())
        .when(endpoint.batchSize() > 0, "--batch-size", "" + endpoint.batchSize());
    return withAccess(magic, endpoint.access());
  }

  private static MagicText withAccess(MagicText magic, ServiceAccess access) {
    access
        .headers()
        .forEach(
            header -> magic.option("--header", header.name(), header.withPlaceholder().value()));
    access
        .parameters()
        .forEach(one -> magic.option("--url-parameter", one.name(), one.withPlaceholder().value()));
    return magic.when(!access.delay().isZero(), "--delay", access.delay().toMillis() + "ms");
  }

  private static List<String> named(String id, String name) {
    return name.isEmpty() || name.equals(id) ? List.of(id) : List.of(id, name);
  }
}
