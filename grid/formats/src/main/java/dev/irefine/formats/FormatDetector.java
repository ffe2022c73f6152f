package dev.irefine.formats;

import dev.irefine.formats.csv.CsvFormat;
import dev.irefine.formats.lines.FixedFormat;
import dev.irefine.formats.lines.LinesFormat;
import dev.irefine.formats.source.CompressionCodec;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.text.TextFile;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Chooses a file's format. Options count most, then the content, then the name. */
record FormatDetector(Source source, String name, LoadOptions options) {
  /** The format that a name claims, packed or not. */
  static Optional<Importer> claimedBy(String name) {
    return Formats.IMPORTERS.forFile(CompressionCodec.plainName(name));
  }

  /** The format that the content is beyond doubt. Of two, the one that the name claims. */
  Optional<Importer> certain() {
    return Stream.concat(claimedBy(name).stream(), Formats.IMPORTERS.all().stream())
        .distinct()
        .filter(format -> format.recognises(source))
        .findFirst();
  }

  Importer format() {
    return asked()
        .or(this::certain)
        .or(() -> claimedBy(name).filter(format -> !isMisnamed(format)))
        .orElseGet(this::likeliestText);
  }

  /** In doubt, the claimed format is the one to say what is wrong. */
  private boolean isMisnamed(Importer claimed) {
    return claimed.rulesOut(source) && CsvFormat.columns(TextFile.require(source, options)) > 1;
  }

  private Optional<Importer> asked() {
    if (options.has(SharedOptions.FORMAT)) {
      return options.text(SharedOptions.FORMAT).map(Formats.IMPORTERS::named);
    } else if (options.has(FixedFormat.WIDTHS)) {
      return Optional.of(new FixedFormat());
    }
    // A separator settles that text is separated values, even if its first line looks like JSON.
    Importer claimed = claimedBy(name).orElse(CsvFormat.CSV);
    boolean separated = claimed instanceof CsvFormat || claimed instanceof LinesFormat;
    return separated && options.has(SharedOptions.SEPARATOR)
        ? Optional.of(CsvFormat.CSV)
        : Optional.empty();
  }

  /** Text with no columns is a table of one, under a header, unless it calls itself plain text. */
  private Importer likeliestText() {
    TextFile text = TextFile.require(source, options);
    int separated = CsvFormat.columns(text);
    // The more columns win, since a table of fixed width may have a comma in every line.
    if (FixedFormat.columns(text) > separated) {
      return new FixedFormat();
    } else if (separated > 1) {
      return CsvFormat.CSV;
    }
    boolean plain =
        FilenameUtils.getExtension(CompressionCodec.plainName(name)).equalsIgnoreCase("txt");
    return plain && !options.has(SharedOptions.HEADER_ROW) ? new LinesFormat() : CsvFormat.CSV;
  }
}
