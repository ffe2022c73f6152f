package dev.irefine.connectors.rdf;

import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Recon;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import org.apache.jena.datatypes.RDFDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.jspecify.annotations.Nullable;

/**
 * A rule that makes an RDF node from one value of each of its inputs. The values include their
 * reconciliation data, and are never blank or errors.
 */
sealed interface Term extends Serializable {
  List<TermSource> inputs();

  /** Returns the node. If there can be none, adds a warning and returns null. */
  @Nullable Node node(List<Object> cells, Row row);

  private static Object value(Object cell) {
    return cell instanceof ReconciledCell whole ? whole.value() : cell;
  }

  private static String label(Object cell) {
    return Cells.label(value(cell));
  }

  /** What a term needs from the current row. */
  interface Row {
    Node newBlankNode();

    void warn(ExportWarnings.Kind kind, String example);
  }

  /**
   * An IRI made of fixed texts, with an escaped cell between each pair.
   *
   * @param texts one more than the inputs
   */
  record Template(List<String> texts, List<TermSource> inputs) implements Term {
    @Override
    public Node node(List<Object> cells, Row row) {
      var iri = new StringBuilder(texts.get(0));
      for (int slot = 0; slot < cells.size(); slot++) {
        iri.append(Iris.segment(label(cells.get(slot)))).append(texts.get(slot + 1));
      }
      return NodeFactory.createURI(iri.toString());
    }
  }

  /** A term of one input. */
  sealed interface OfCell extends Term {
    TermSource input();

    @Nullable Node node(Object cell, Row row);

    @Override
    default List<TermSource> inputs() {
      return List.of(input());
    }

    @Override
    default @Nullable Node node(List<Object> cells, Row row) {
      return node(cells.get(0), row);
    }

    default @Nullable Node entityOr(Object cell, Row row, Supplier<@Nullable Node> unmatched) {
      Recon recon = ReconciledCell.reconOf(cell);
      Candidate match = recon == null ? null : recon.match();
      return recon == null || match == null
          ? unmatched.get()
          : iriOrWarn(Iris.entity(recon.serviceIdentity(), match.id()), match.id(), row);
    }

    default @Nullable Node iriOrWarn(@Nullable String iri, Object cell, Row row) {
      if (iri == null) {
        // A plain name has no IRI to lose, as in a column that is only partly matched.
        boolean isLoss = label(cell).matches("(?is)\\s*(www\\.|\\S*://).*");
        String warning =
            isLoss
                ? "No valid IRI can be made from {} of "
                    + input().label()
                    + ". Correct or blank such cells, or map the column as text."
                : "Left out {} of " + input().label() + " that made no valid IRI.";
        row.warn(new ExportWarnings.Kind("value", warning, isLoss), label(cell));
        return null;
      }
      return NodeFactory.createURI(iri);
    }
  }

  /** The entity that a cell is matched to, or else a literal of the cell's own type. */
  record EntityOrLiteral(TermSource input) implements OfCell {
    @Override
    public @Nullable Node node(Object cell, Row row) {
      return entityOr(cell, row, () -> RdfLiterals.natural(value(cell)));
    }
  }

  /** The entity that a cell is matched to, or else the cell's text as an IRI. */
  record AbsoluteIri(TermSource input) implements OfCell {
    @Override
    public @Nullable Node node(Object cell, Row row) {
      return entityOr(cell, row, () -> iriOrWarn(Iris.absolute(label(cell)), cell, row));
    }
  }

  /** The cell's text as an IRI, resolved against the base if it is relative. */
  record RelativeIri(TermSource input, String base) implements OfCell {
    @Override
    public @Nullable Node node(Object cell, Row row) {
      return iriOrWarn(Iris.resolve(base, label(cell)), cell, row);
    }
  }

  record Literal(TermSource input, RdfLiterals.Tag tag) implements OfCell {
    @Override
    public Node node(Object cell, Row row) {
      Node literal = tag.apply(value(cell));
      RDFDatatype datatype = literal.getLiteralDatatype();
      if (!tag.datatype().isEmpty() && !datatype.isValid(literal.getLiteralLexicalForm())) {
        String warning =
            "Wrote {} of %s that the datatype %s does not allow."
                .formatted(input.label(), tag.datatype().replaceFirst(".*[#/]", ""));
        row.warn(new ExportWarnings.Kind("value", warning), literal.getLiteralLexicalForm());
      }
      return literal;
    }
  }

  /** The same literal in every row. */
  record Constant(String text, RdfLiterals.Tag tag) implements Term {
    @Override
    public List<TermSource> inputs() {
      return List.of();
    }

    @Override
    public Node node(List<Object> cells, Row row) {
      return tag.apply(text);
    }
  }

  /** A new blank node for each value, or for each row if it has no input. */
  record NewBlankNode(List<TermSource> inputs) implements Term {
    @Override
    public Node node(List<Object> cells, Row row) {
      return row.newBlankNode();
    }
  }

  /** One blank node for all rows. */
  record SharedBlankNode(String name) implements Term {
    static final String PREFIX = "shared";

    @Override
    public List<TermSource> inputs() {
      return List.of();
    }

    @Override
    public Node node(List<Object> cells, Row row) {
      return NodeFactory.createBlankNode(PREFIX + name);
    }
  }
}
