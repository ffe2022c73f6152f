package dev.irefine.formats.xml;

import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.tree.TreeEvent;
import dev.irefine.formats.tree.TreeReader;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads text with inline markup, such as {@code The <b>best</b> in town}, as one value. Attributes
 * of the markup stay separate values. Whether an element is mixed is known only at its end, so its
 * events are buffered until then, up to a size limit.
 */
final class MixedContent implements TreeReader {
  private static final int MAX_WEIGHT = 4 << 20;
  private static final int EVENT_WEIGHT = 40;
  private static final int STEPS_AHEAD = 200_000;

  /** The elements of HTML and TEI that separate words even without white space. */
  private static final Set<String> BREAKS = Set.of("br", "lb", "p", "div", "li", "tr", "td");

  private final XmlReader in;
  private final Set<Markup> markup;
  private final Deque<Element> open = new ArrayDeque<>();
  private final List<TreeEvent> held = new ArrayList<>();
  private final Queue<TreeEvent> ready = new ArrayDeque<>();
  private TreeEvent event = TreeEvent.END;
  private long weight;

  private MixedContent(XmlReader in, Set<Markup> markup) {
    this.in = in;
    this.markup = new HashSet<>(markup);
  }

  /**
   * An element that is all markup, such as {@code <t><b>x</b></t>}, is a text only if another of
   * its name has that markup among words. That one may come later, so this reads ahead.
   */
  static Syntax syntaxFor(LineRange document) {
    var ahead = new MixedContent(new XmlReader(document), Set.of());
    for (int steps = 0, depth = 0; steps < STEPS_AHEAD && depth >= 0; steps++) {
      depth += ahead.next().depthChange();
    }
    Set<Markup> found = Set.copyOf(ahead.markup);
    return range -> new MixedContent(new XmlReader(range), found);
  }

  @Override
  public Step next() {
    while (ready.isEmpty()) {
      take(in.nextEvent());
      if (open.isEmpty() || weight > MAX_WEIGHT) {
        held.stream().filter(each -> !XmlReader.isSpace(each)).forEach(ready::add);
        held.clear();
        open.clear();
        weight = 0;
      }
    }
    event = ready.remove();
    return event.step();
  }

  @Override
  public @Nullable String name() {
    return event.name();
  }

  @Override
  public @Nullable Object value() {
    return event.value();
  }

  private void take(TreeEvent next) {
    held.add(next);
    weight += EVENT_WEIGHT + (next.value() instanceof String text ? text.length() : 0);
    if (next.step() == Step.OBJECT) {
      open.push(new Element(String.valueOf(next.name()), held.size()));
    } else if (next.step() == Step.VALUE && !open.isEmpty()) {
      open.element().addText(String.valueOf(next.value()));
    } else if (next.step() == Step.END && !open.isEmpty()) {
      close(open.pop());
    }
  }

  private void close(Element element) {
    if (element.isMixed() || element.isOnly(markup)) {
      markup.addAll(element.childrenWithText);
      List<TreeEvent> content = held.subList(element.start, held.size() - 1);
      List<TreeEvent> joined = joined(content);
      content.clear();
      content.addAll(joined);
    }
    if (!open.isEmpty()) {
      open.element().addChild(element);
    }
  }

  /** Joins the text of mixed content into one value, and drops the elements that are then empty. */
  private static List<TreeEvent> joined(List<TreeEvent> content) {
    var text = new StringBuilder();
    var kept = new ArrayList<TreeEvent>();
    var names = new ArrayDeque<String>();
    for (TreeEvent each : content) {
      if (each.step() == Step.OBJECT) {
        names.push(String.valueOf(each.name()));
      }
      if (!each.step().isLeaf() && BREAKS.contains(names.element())) {
        separateWords(text);
      }
      if (each.step() == Step.VALUE) {
        text.append(each.value());
      } else if (each.step() == Step.END && kept.get(kept.size() - 1).step() == Step.OBJECT) {
        kept.remove(kept.size() - 1);
      } else {
        kept.add(each);
      }
      if (each.step() == Step.END) {
        names.pop();
      }
    }
    int attributes = (int) kept.stream().takeWhile(each -> each.step().isLeaf()).count();
    kept.add(attributes, new TreeEvent(Step.VALUE, null, text.toString().strip()));
    return kept;
  }

  private static void separateWords(StringBuilder text) {
    if (!text.isEmpty() && !Character.isWhitespace(text.charAt(text.length() - 1))) {
      text.append('\n');
    }
  }

  /** The name of an element that marks up text, and of the element that holds the text. */
  private record Markup(String parent, String name) implements Serializable {}

  /**
   * Counts of an open element's content so far, which begins at {@code start} in the buffered
   * events.
   */
  private static final class Element {
    private final String name;
    private final int start;
    private final List<Markup> childrenWithText = new ArrayList<>();
    private boolean hasWords;
    private boolean hasChildren;
    private int texts;

    Element(String name, int start) {
      this.name = name;
      this.start = start;
    }

    /** Counts a text node. White space with a line break is indentation, and does not count. */
    void addText(String text) {
      hasWords |= !text.isBlank();
      texts += !text.isBlank() || !text.contains("\n") ? 1 : 0;
    }

    void addChild(Element child) {
      hasChildren = true;
      if (child.hasWords || !child.childrenWithText.isEmpty()) {
        childrenWithText.add(new Markup(name, child.name));
      }
    }

    /**
     * Whether the element is text with markup. One stray text among several child fields is not
     * enough.
     */
    boolean isMixed() {
      return hasWords && hasChildren && 2 * texts > childrenWithText.size();
    }

    /** Whether it holds nothing but such markup, with spaces between the pieces. */
    boolean isOnly(Set<Markup> markup) {
      return !childrenWithText.isEmpty()
          && texts + 1 >= childrenWithText.size()
          && markup.containsAll(childrenWithText);
    }
  }
}
