package dev.irefine.grid.format.xml;

import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.text.Opening;
import dev.irefine.grid.format.text.Stretch;
import dev.irefine.grid.format.text.TextFile;
import dev.irefine.grid.format.tree.TreeLoad;
import dev.irefine.grid.format.tree.TreeReader;
import dev.irefine.grid.spark.Engine;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** XML, whose repeated elements are the records. */
public record XmlFormat() implements Importer {
  private static final Pattern PAGE =
      Pattern.compile(
          "(?is)(?:<[?!]-*[^>]*>\\s*){0,9}?<(?:!doctype\\s+html|html|table\\b[^>]*>\\s*<(?:tr|thead|tbody))\\b");

  private static final String OLD_WORKBOOK = "urn:schemas-microsoft-com:office:spreadsheet";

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
    String opening = Opening.of(source);
    return opening.startsWith("<?xml")
        || PAGE.matcher(opening).lookingAt()
        || (opening.startsWith("<")
            && TreeLoad.startsWell(
                XmlReader::new, Stretch.of(TextFile.open(source, Optional.empty()))));
  }

  @Override
  public boolean rulesOut(Source source) {
    return !Opening.of(source).startsWith("<");
  }

  @Override
  public Loaded load(Engine engine, Source source, LoadOptions options) {
    String opening = Opening.of(source);
    if (!options.has(SharedOptions.FORMAT)
        && (PAGE.matcher(opening).lookingAt() || opening.contains(OLD_WORKBOOK))) {
      throw source.refusal(
          "it is a web page or an old XML workbook. Look on the page for a link to its data, or open it in a spreadsheet program and save it as XLSX.");
    }
    TextFile text = TextFile.require(source, options);
    TreeReader.Syntax syntax =
        options.has(TreeLoad.OPENREFINE_NAMES)
            ? XmlReader::new
            : stretch -> new MixedContent(new XmlReader(stretch));
    return new TreeLoad(engine, options, "XML", syntax, Stretch.of(text)).document();
  }
}
