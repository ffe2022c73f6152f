package dev.irefine.magics.view;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import org.apache.commons.text.StringEscapeUtils;

/** A fragment of HTML or SVG. All text is escaped on the way in, so users' text stays text. */
public final class Html {
  public static final Html EMPTY = new Html("");

  private static final Set<String> VOID_ELEMENTS = Set.of("img", "br");

  /**
   * Text of only these characters skips escaping, which would be most of the cost of drawing a
   * facet.
   */
  private static final CharMatcher PLAIN =
      CharMatcher.inRange(' ', '~').and(CharMatcher.noneOf("&<>\"'")).precomputed();

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  public static Html text(String text) {
    return new Html(PLAIN.matchesAllOf(text) ? text : StringEscapeUtils.escapeXml10(text));
  }

  public static Html join(List<Html> parts) {
    return new Html(String.join("", Lists.transform(parts, Html::markup)));
  }

  public static Html join(Html... parts) {
    return join(List.of(parts));
  }

  public static Tag tag(String name) {
    return new Tag(name, "");
  }

  /** A tag with an inline style. */
  public static Tag tag(String name, String style) {
    return tag(name).with("style", style);
  }

  public String markup() {
    return markup;
  }

  /** An opening tag, waiting for its content. */
  public static final class Tag {
    private final String name;
    private final String attributes;

    private Tag(String name, String attributes) {
      this.name = name;
      this.attributes = attributes;
    }

    public Tag with(String attribute, Object value) {
      return new Tag(
          name, attributes + " " + attribute + "=\"" + text(value.toString()).markup + '"');
    }

    public Html around(List<Html> content) {
      return around(content.toArray(Html[]::new));
    }

    public Html around(Html... content) {
      var element = new StringBuilder("<").append(name).append(attributes).append('>');
      for (Html part : content) {
        element.append(part.markup);
      }
      return new Html(element.append("</").append(name).append('>').toString());
    }

    public Html around(String text) {
      return around(text(text));
    }

    public Html empty() {
      return VOID_ELEMENTS.contains(name)
          ? new Html("<" + name + attributes + "/>")
          : around(List.of());
    }
  }
}
