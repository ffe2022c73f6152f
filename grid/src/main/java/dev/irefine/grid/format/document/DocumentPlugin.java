package dev.irefine.grid.format.document;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
import java.util.List;

/** Registers HTML and Markdown. */
public final class DocumentPlugin implements Plugin {
  @Override
  public String name() {
    return "documents";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new HtmlFormat(), new MarkdownFormat());
  }
}
