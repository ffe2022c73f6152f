package dev.irefine.formats.marc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.text.TextFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.marc4j.MarcException;
import org.marc4j.MarcStreamWriter;
import org.marc4j.converter.impl.UnicodeToAnsel;

/** Imports and exports MARC 21 in its binary form, ISO 2709. */
public record MarcFormat() implements Importer, Exporter {
  private static final int MAX_FIELD_BYTES = 9_999;

  private static final FormatOption MARC_8 =
      new FormatOption("--marc-8", "MARC: write the older character set MARC-8, and not UTF-8");

  /** A record's length, the sizes that MARC fixes, and the start of the directory. */
  private static final Pattern LEADER =
      Pattern.compile("\\d{5}[ -~]{5}22\\d{5}[ -~]{3}45[ -~]{2}\\w{3}\\d{9}");

  @Override
  public String name() {
    return "marc";
  }

  @Override
  public List<String> extensions() {
    return List.of("mrc", "marc");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(SharedOptions.ENCODING);
  }

  @Override
  public boolean recognises(Source source) {
    return LEADER.matcher(new String(source.readUpTo(0, 36), ISO_8859_1)).matches();
  }

  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    String encoding =
        options.text(SharedOptions.ENCODING).map(name -> encoding(source, name)).orElse("");
    return MarcLoad.load(engine, options, "MARC 21", new Iso2709Reader(source, encoding));
  }

  @Override
  public List<FormatOption> exportOptions() {
    return List.of(MARC_8);
  }

  @Override
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    return new MarcExport("", new Iso2709(options.has(MARC_8)), "").write(grid, output, options);
  }

  @Override
  public boolean writesText() {
    return true;
  }

  private static String encoding(Source source, String given) {
    return given.matches("(?i)marc-?8")
        ? Iso2709Reader.MARC_8
        : TextFile.open(source, Optional.of(given)).encoding();
  }

  private record Iso2709(boolean marc8) implements MarcExport.Syntax {
    @Override
    public MarcExport.RecordWriter open(OutputStream out) {
      var writer =
          new MarcStreamWriter(out, (marc8 ? ISO_8859_1 : UTF_8).name()) {
            /** marc4j refuses a record that is too long, but would cut a field's length. */
            @Override
            protected byte[] getEntry(String tag, int length, int start) throws IOException {
              if (length > MAX_FIELD_BYTES) {
                throw new MarcException("field " + tag + " is longer than 9,999 bytes");
              }
              return super.getEntry(tag, length, start);
            }
          };
      if (marc8) {
        writer.setConverter(new UnicodeToAnsel());
      }
      return record -> {
        record.getLeader().setCharCodingScheme(marc8 ? ' ' : 'a');
        writer.write(record);
      };
    }
  }
}
