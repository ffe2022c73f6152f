package dev.irefine.connectors.rdf;

import dev.irefine.formats.stream.RowSink;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.exec.RowSet;
import org.jspecify.annotations.Nullable;

/** The answer to a SPARQL query, as rows. */
final class QueryResults {
  private QueryResults() {}

  static void ofAsk(boolean answer, RowSink sink) {
    sink.name(List.of("answer"));
    sink.add(List.of(answer));
  }

  static void ofSelect(RowSet solutions, RowSink sink) {
    List<Var> variables = solutions.getResultVars();
    sink.name(variables.stream().map(Var::getVarName).toList());
    boolean wanted = true;
    while (wanted && solutions.hasNext()) {
      Binding solution = solutions.next();
      var cells = new ArrayList<@Nullable Object>();
      variables.forEach(
          name -> cells.add(solution.contains(name) ? cell(solution.get(name)) : null));
      wanted = sink.add(cells);
    }
  }

  /**
   * Converts a node to a cell. Numbers and booleans keep their types if they fit. Everything else
   * becomes text.
   */
  private static Object cell(Node node) {
    if (!node.isLiteral()) {
      return node.isURI() ? node.getURI() : NodeFmtLib.strNT(node);
    }
    Object value = node.getLiteral().isWellFormed() ? node.getLiteralValue() : null;
    if (value instanceof Integer || value instanceof Long) {
      return ((Number) value).longValue();
    } else if (value instanceof Double
        || value instanceof Float
        || (value instanceof BigDecimal exact && fitsDouble(exact))) {
      return Double.valueOf(value.toString());
    }
    return value instanceof Boolean ? value : node.getLiteralLexicalForm();
  }

  private static boolean fitsDouble(BigDecimal exact) {
    return Double.isFinite(exact.doubleValue())
        && BigDecimal.valueOf(exact.doubleValue()).compareTo(exact) == 0;
  }
}
