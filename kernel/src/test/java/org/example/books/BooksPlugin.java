package org.example.books;

import dev.irefine.analysis.clustering.ClusteringMethod;
import dev.irefine.analysis.clustering.Keyer;
import dev.irefine.analysis.facet.FacetType;
import dev.irefine.expressions.grel.function.FunctionBuilder;
import dev.irefine.expressions.grel.function.ParameterType;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.transcript.MagicWriter;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import dev.irefine.workflow.operation.OperationType;
import java.util.List;
import java.util.function.UnaryOperator;

/** Tools for lists of books. */
public final class BooksPlugin implements Plugin {
  @Override
  public String name() {
    return "books";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(
        FunctionBuilder.function(
                "isbn13(text)", "The 13 digits of an ISBN, or an error if it is not valid.")
            .example("'0-14-044913-2'.isbn13()", "9780140449136")
            .as(
                ParameterType.TEXT,
                text -> Isbn.isValid(text) ? Isbn.normalize(text) : new CellError("not an ISBN")),
        new OperationType(IsbnNormalization.OP, IsbnNormalization::read),
        Magic.of("isbn COLUMN", "Rewrites each valid ISBN in a column as its 13 digits.")
            .options(Steps.LABEL)
            .example("%isbn code")
            .does(
                (context, arguments) ->
                    Steps.run(context, arguments, new IsbnNormalization(arguments.operand(0)))),
        new MagicWriter<>(
            IsbnNormalization.class, (step, columns) -> new MagicText("isbn", step.column())),
        ClusteringMethod.keyed("isbn", settings -> new IsbnKeyer()),
        new FacetType(IsbnFacet.TYPE, IsbnFacet::read),
        new IsbnFacetView(),
        new RisFormat(),
        new IsbnBlocks());
  }

  private record IsbnKeyer() implements Keyer {
    @Override
    public UnaryOperator<String> open() {
      return Isbn::normalize;
    }
  }
}
