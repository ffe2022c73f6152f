package dev.irefine.formats.xml;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextFile;
import dev.irefine.formats.text.TextPrefix;
import dev.irefine.formats.tree.TreeLoad;
import dev.irefine.formats.tree.TreeReader;
import java.util.List;
import java.util.Optional;

/** Imports XML. Its repeated elements become the records. */
public record XmlFormat() implements Importer {
  @Override
  public String name() {
    return "xml";
  }

  @Override
  public List<String> extensions() {
    return List.of("xml");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(SharedOptions.ENCODING, TreeLoad.RECORD_PATH, TreeLoad.OPENREFINE_NAMES);
  }

  @Override
  public boolean recognises(Source source) {
    String opening = TextPrefix.of(source);
    return opening.startsWith("<?xml")
        || (opening.startsWith("<")
            && TreeLoad.startsValidly(
                XmlReader::new, LineRange.of(TextFile.open(source, Optional.empty()))));
  }

  @Override
  public boolean rulesOut(Source source) {
    return !TextPrefix.of(source).startsWith("<");
  }

  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    LineRange whole = LineRange.of(TextFile.require(source, options));
    TreeReader.Syntax syntax =
        options.has(TreeLoad.OPENREFINE_NAMES) ? XmlReader::new : MixedContent.syntaxFor(whole);
    return new TreeLoad(engine, options, "XML", syntax, whole).document();
  }
}
