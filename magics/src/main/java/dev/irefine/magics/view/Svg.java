package dev.irefine.magics.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;

/**
 * Builds SVG. A picture is shown as an image, because Jupyter strips inline SVG from an untrusted
 * notebook.
 */
public final class Svg {
  public static final String MIME_TYPE = "image/svg+xml";

  private Svg() {}

  public static Html.Tag rect(double x, double y, double width, double height) {
    return Html.tag("rect")
        .with("x", number(x))
        .with("y", number(y))
        .with("width", number(width))
        .with("height", number(height));
  }

  public static Html.Tag circle(double x, double y, double radius) {
    return Html.tag("circle").with("cx", number(x)).with("cy", number(y)).with("r", number(radius));
  }

  public static Html.Tag text(double x, double y) {
    return Html.tag("text").with("x", number(x)).with("y", number(y));
  }

  /** A stroked line along path data. */
  public static Html.Tag path(String data, String colour, double width) {
    return Html.tag("path")
        .with("d", data)
        .with("fill", "none")
        .with("stroke", colour)
        .with("stroke-width", number(width));
  }

  /**
   * A whole drawing.
   *
   * @param description what a screen reader says instead
   */
  public record Picture(int width, int height, String description, List<Html> shapes) {
    /** The text of an SVG file. */
    public String document() {
      return Html.tag("svg")
          .with("xmlns", "http://www.w3.org/2000/svg")
          .with("width", width)
          .with("height", height)
          .with("viewBox", "0 0 " + width + " " + height)
          .with("font-family", "system-ui, Helvetica, Arial, sans-serif")
          .around(shapes)
          .markup();
    }

    public Html image() {
      return Html.tag("img", "max-width:none")
          .with("alt", description)
          .with("width", width)
          .with(
              "src",
              "data:image/svg+xml;base64,"
                  + Base64.getEncoder().encodeToString(document().getBytes(UTF_8)))
          .empty();
    }
  }

  public static String number(double value) {
    return value == Math.rint(value)
        ? Long.toString((long) value)
        : Double.toString(Math.round(value * 100) / 100.0);
  }
}
