package dev.irefine.magics.view;

import static java.util.stream.Collectors.joining;

import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Judgment;
import dev.irefine.model.recon.Recon;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Renders a cell's reconciliation data, which is shown under its value. */
final class ReconView {
  private static final int CANDIDATES = 3;
  private static final int MAX_NAME = 60;
  private static final String SMALL = "font-size:90%;white-space:nowrap;";

  private ReconView() {}

  static Html html(Recon recon) {
    Candidate match = recon.match();
    if (match != null) {
      return line(Styles.TYPED, Html.text("✓ "), entity(recon, match));
    } else if (recon.judgment() != Judgment.NONE || recon.candidates().isEmpty()) {
      return Html.tag(
              "div",
              "font-size:90%;" + (recon.judgment() == Judgment.ERROR ? Styles.ERROR : Styles.MUTED))
          .around(text(recon));
    }
    var lines = new ArrayList<Html>();
    for (Candidate candidate : shown(recon)) {
      lines.add(
          line(
              Styles.MUTED,
              Html.text("? "),
              entity(recon, candidate),
              Html.text(" · " + score(candidate))));
    }
    more(recon).ifPresent(more -> lines.add(line(Styles.MUTED, Html.text(more))));
    return Html.join(lines);
  }

  static String text(Recon recon) {
    Candidate match = recon.match();
    if (match != null) {
      return "✓ " + name(match) + id(match);
    } else if (recon.judgment() == Judgment.NEW) {
      return "new";
    } else if (recon.judgment() == Judgment.ERROR) {
      return "failed: " + recon.error();
    } else if (recon.candidates().isEmpty()) {
      return "no candidate";
    }
    Stream<String> candidates =
        shown(recon).stream()
            .map(candidate -> name(candidate) + id(candidate) + " · " + score(candidate));
    return Stream.concat(candidates, more(recon).stream()).collect(joining(", ", "? ", ""));
  }

  private static List<Candidate> shown(Recon recon) {
    return recon.candidates().stream().limit(CANDIDATES).toList();
  }

  private static Optional<String> more(Recon recon) {
    return Optional.of(recon.candidates().size() - CANDIDATES)
        .filter(rest -> rest > 0)
        .map(rest -> "and " + rest + " more");
  }

  private static Html line(String colour, Html... parts) {
    return Html.tag("div", SMALL + colour).around(parts);
  }

  private static Html entity(Recon recon, Candidate candidate) {
    Html.Tag tag =
        recon
            .serviceIdentity()
            .pageOf(candidate.id())
            .map(
                page ->
                    Html.tag("a")
                        .with("href", page)
                        .with("target", "_blank")
                        .with("rel", "noopener"))
            .orElse(Html.tag("span"));
    Html name =
        (candidate.description().isEmpty() ? tag : tag.with("title", candidate.description()))
            .around(name(candidate));
    return Html.join(name, Html.text(id(candidate)));
  }

  private static String name(Candidate candidate) {
    return CellView.abridge(candidate.name(), MAX_NAME);
  }

  private static String id(Candidate candidate) {
    return " (" + candidate.id() + ")";
  }

  private static String score(Candidate candidate) {
    return BigDecimal.valueOf(candidate.score())
        .round(new MathContext(3))
        .stripTrailingZeros()
        .toPlainString();
  }
}
