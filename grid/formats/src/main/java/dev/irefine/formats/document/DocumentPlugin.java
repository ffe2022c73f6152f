package dev.irefine.formats.document;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers HTML and Markdown. */
public final class DocumentPlugin implements Plugin {
  @Override
  public String name() {
    return "documents";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new HtmlFormat(), new HtmlImporter(), new MarkdownFormat());
  }
}
