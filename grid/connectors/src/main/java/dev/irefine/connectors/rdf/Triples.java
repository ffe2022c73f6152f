package dev.irefine.connectors.rdf;

import dev.irefine.connectors.common.ExportCursor;
import dev.irefine.connectors.common.ExportRows;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.RowBlocks;
import dev.irefine.formats.export.TextExport;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.TextVector;
import java.io.Serializable;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;

/**
 * An RDF mapping applied to some rows. The triples are made in tasks, and are never stored.
 *
 * @param cells {@link TermSource#versions} of each of the mapping's inputs
 */
public record Triples(TripleMapping mapping, ExportRows exportRows, List<ColumnVersion> cells) {
  public static Triples of(
      TripleMapping mapping, ExportRows exportRows, EvaluationContext evaluationContext) {
    try {
      List<ColumnVersion> cells =
          mapping.inputs().stream()
              .flatMap(input -> input.versions(exportRows, evaluationContext).stream())
              .toList();
      return new Triples(mapping, exportRows, cells);
    } catch (Refusal unfit) {
      throw new Refusal(
          "apply the RDF mapping", "the RDF mapping does not fit the table: " + unfit.reason());
    }
  }

  /** The first rows as Turtle, and the warnings that all the rows would give. */
  public Preview preview(int rows) {
    TripleMapping sent = mapping;
    var turtle = new StringBuilder();
    var exportWarnings = new ExportWarnings();
    for (Sample sample : RowBlocks.map(grid(), block -> Sample.of(sent, block, rows))) {
      turtle.append(sample.turtle);
      exportWarnings.addAll(sample.exportWarnings);
    }
    return new Preview(RdfSyntax.TURTLE.prologue(mapping) + turtle, exportWarnings);
  }

  GridState grid() {
    return exportRows.toGrid(cells);
  }

  /** The export that writes {@link #grid} in a syntax. */
  TextExport text(RdfSyntax syntax) {
    TripleMapping sent = mapping;
    TextExport.Renderer renderer =
        (block, exportWarnings) -> {
          var rows = new ExportCursor(block, exportWarnings);
          var triples = new RowTriples(sent, rows);
          var writer = new TripleWriter(syntax, sent.prefixes());
          return (position, text) -> {
            rows.advance();
            writer.write(triples.make(), text);
          };
        };
    return new TextExport(syntax.prologue(mapping), renderer, "", "");
  }

  public record Preview(String turtle, ExportWarnings exportWarnings) {
    public List<String> warnings() {
      return exportWarnings.warnings();
    }
  }

  private record Sample(String turtle, ExportWarnings exportWarnings) implements Serializable {
    static Sample of(TripleMapping mapping, RowBlock block, int shown) {
      var exportWarnings = new ExportWarnings();
      var rows = new ExportCursor(block, exportWarnings);
      var triples = new RowTriples(mapping, rows);
      var writer = new TripleWriter(RdfSyntax.TURTLE, mapping.prefixes());
      var turtle = new StringBuilder();
      for (long row = block.before(); rows.advance(); row++) {
        List<Triple> made = triples.make();
        if (made.stream().map(Triple::getObject).anyMatch(Sample::isDamaged)) {
          throw CellText.halfCharacter("exported row " + Words.number(row + 1));
        }
        if (row < shown) {
          writer.write(made, turtle);
        }
      }
      return new Sample(turtle.toString(), exportWarnings);
    }

    private static boolean isDamaged(Node node) {
      return node.isLiteral() && TextVector.hasLoneSurrogate(node.getLiteralLexicalForm());
    }
  }
}
