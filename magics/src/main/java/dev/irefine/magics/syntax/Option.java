package dev.irefine.magics.syntax;

/**
 * An option of a magic.
 *
 * @param name with its dashes
 */
public record Option(String name, Arity values, String help, boolean repeatable) {

  /**
   * An option that may be given once.
   *
   * @param usage the name and then its values, as help shows them: {@code --select VALUE...}
   */
  public static Option of(String usage, String help) {
    String[] parts = usage.split(" ", 2);
    return new Option(parts[0], new Arity(parts.length > 1 ? parts[1] : ""), help, false);
  }

  public Option repeated() {
    return new Option(name, values, help, true);
  }

  /** The help, followed by a remark if the option may be given more than once. */
  public String explanation() {
    return repeatable ? help + ". You can give this option more than once" : help;
  }

  public String usage() {
    return (name + " " + values.text()).strip();
  }
}
