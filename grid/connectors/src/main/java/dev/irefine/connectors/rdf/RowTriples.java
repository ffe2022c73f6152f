package dev.irefine.connectors.rdf;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.irefine.connectors.common.ExportCursor;
import dev.irefine.connectors.rdf.TripleMapping.Link;
import dev.irefine.connectors.rdf.TripleMapping.Tree;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sys.JenaSystem;

/** Makes the triples of a cursor's current row, grouped by subject. */
final class RowTriples implements Term.Row {
  private static final ExportWarnings.Kind NO_SUBJECT =
      new ExportWarnings.Kind("row", "Left out {} with no subject.");

  static {
    // Jena's classes initialise each other, which can deadlock two tasks that start with different
    // ones. Every task starts here.
    JenaSystem.init();
  }

  private final TripleMapping mapping;
  private final ExportCursor row;
  private final Map<TermSource, Integer> columns = new HashMap<>();
  private int blanks;

  /**
   * @param row a cursor over {@link Triples#cells}
   */
  RowTriples(TripleMapping mapping, ExportCursor row) {
    this.mapping = mapping;
    this.row = row;
    mapping.inputs().forEach(input -> columns.put(input, 2 * columns.size()));
  }

  List<Triple> make() {
    blanks = 0;
    var triples = new ArrayList<Triple>();
    boolean hasSubject = false;
    for (Tree root : mapping.roots()) {
      List<Node> subjects = nodes(root.term());
      hasSubject |= !subjects.isEmpty();
      describe(subjects, root.links(), triples);
    }
    if (!hasSubject) {
      warn(NO_SUBJECT, "");
    }
    return triples;
  }

  /** A new blank node. Its label includes the row number, so that tasks need no shared counter. */
  @Override
  public Node newBlankNode() {
    return NodeFactory.createBlankNode("r" + row.number() + "n" + ++blanks);
  }

  @Override
  public void warn(ExportWarnings.Kind kind, String example) {
    row.warn(kind, example);
  }

  private void describe(List<Node> subjects, List<Link> links, List<Triple> triples) {
    if (subjects.isEmpty() || links.isEmpty()) {
      return;
    }
    var objects = new ArrayList<List<Node>>(links.size());
    links.forEach(link -> objects.add(nodes(link.target().term())));
    for (Node subject : subjects) {
      for (int i = 0; i < links.size(); i++) {
        Node property = NodeFactory.createURI(links.get(i).property());
        objects.get(i).forEach(object -> triples.add(Triple.create(subject, property, object)));
      }
    }
    for (int i = 0; i < links.size(); i++) {
      describe(objects.get(i), links.get(i).target().links(), triples);
    }
  }

  /** A term's nodes: one for each combination of the values of its inputs. */
  private List<Node> nodes(Term term) {
    var choices = new ArrayList<List<Object>>();
    term.inputs().forEach(input -> choices.add(values(input)));
    var nodes = new ArrayList<Node>(1);
    for (List<Object> cells : Lists.cartesianProduct(choices)) {
      Node node = term.node(cells, this);
      if (node != null) {
        nodes.add(node);
      }
    }
    return nodes;
  }

  /**
   * An input's values in the current row. An error gives a warning, unless the cell was blank,
   * where errors are expected.
   */
  private List<Object> values(TermSource input) {
    int column = requireNonNull(columns.get(input));
    Object result = row.whole(column);
    var values = new ArrayList<Object>(1);
    for (Object value : result instanceof List<?> all ? all : Collections.singleton(result)) {
      if (Cells.hasData(ReconciledCell.valueOf(value))) {
        values.add(value);
      } else if (ReconciledCell.valueOf(value) instanceof CellError error
          && !Cells.isBlank(row.cell(column + 1))) {
        warn(
            new ExportWarnings.Kind("error", "Left out {} in " + input.label() + "."),
            error.message());
      }
    }
    return values;
  }
}
