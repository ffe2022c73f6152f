package dev.irefine.grid.platform.rdf;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.export.Caveats;
import dev.irefine.grid.format.export.CellText;
import dev.irefine.grid.format.export.RowBlock;
import dev.irefine.grid.format.export.RowBlocks;
import dev.irefine.grid.format.export.TextExport;
import dev.irefine.grid.platform.Outgoing;
import dev.irefine.grid.platform.RowWalk;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.vector.TextVector;
import java.io.Serializable;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;

/**
 * A mapping tied to some rows. Their triples are made in tasks, and are never stored.
 *
 * @param cells {@link Input#versions} of each of the mapping's inputs
 */
public record Triples(Mapping mapping, Outgoing outgoing, List<Version> cells) {
  public static Triples of(Mapping mapping, Outgoing outgoing, Circumstances circumstances) {
    try {
      List<Version> cells =
          mapping.inputs().stream()
              .flatMap(input -> input.versions(outgoing, circumstances).stream())
              .toList();
      return new Triples(mapping, outgoing, cells);
    } catch (Refusal unfit) {
      throw new Refusal(
          "apply the RDF mapping", "the RDF mapping does not fit the table: " + unfit.reason());
    }
  }

  /** The first rows as Turtle, and the warnings that all the rows would give. */
  public Preview preview(int rows) {
    Mapping sent = mapping;
    var turtle = new StringBuilder();
    var caveats = new Caveats();
    for (Sample sample : RowBlocks.map(grid(), block -> Sample.of(sent, block, rows))) {
      turtle.append(sample.turtle);
      caveats.addAll(sample.caveats);
    }
    return new Preview(Syntax.TURTLE.prologue(mapping) + turtle, caveats.warnings());
  }

  GridState grid() {
    return outgoing.carrying(cells);
  }

  /** The text of {@link #grid}. */
  TextExport text(Syntax syntax) {
    Mapping sent = mapping;
    TextExport.Renderer renderer =
        (block, caveats) -> {
          var rows = new RowWalk(block, caveats);
          var triples = new RowTriples(sent, rows);
          var writer = new TripleWriter(syntax, sent.prefixes());
          return (position, text) -> {
            rows.advance();
            writer.write(triples.make(), text);
          };
        };
    return new TextExport(syntax.prologue(mapping), renderer, "", "");
  }

  public record Preview(String turtle, List<String> warnings) {}

  private record Sample(String turtle, Caveats caveats) implements Serializable {
    static Sample of(Mapping mapping, RowBlock block, int shown) {
      var caveats = new Caveats();
      var rows = new RowWalk(block, caveats);
      var triples = new RowTriples(mapping, rows);
      var writer = new TripleWriter(Syntax.TURTLE, mapping.prefixes());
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
      return new Sample(turtle.toString(), caveats);
    }

    private static boolean isDamaged(Node node) {
      return node.isLiteral() && TextVector.hasLoneSurrogate(node.getLiteralLexicalForm());
    }
  }
}
