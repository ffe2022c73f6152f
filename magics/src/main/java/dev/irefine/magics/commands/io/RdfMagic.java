package dev.irefine.magics.commands.io;

import dev.irefine.connectors.common.ExportRows;
import dev.irefine.connectors.rdf.RdfFormat;
import dev.irefine.connectors.rdf.ShortMapping;
import dev.irefine.connectors.rdf.ShortMapping.Property;
import dev.irefine.connectors.rdf.Triples;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.commands.common.Expressions;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.StepAppender;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicLine;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.syntax.Word;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.CurrentRdfMapping;
import dev.irefine.workflow.operation.RdfMapping;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/**
 * {@code %%rdf}, which adds a mapping as a step, and {@code %rdf}, which previews the current one.
 */
public final class RdfMagic {
  private static final int SHOWN_ROWS = 3;
  private static final int SHOWN_CHARACTERS = 20_000;

  private static final Option CLASS =
      Option.of("--class NAME...", "the RDF classes that each subject belongs to");
  private static final Option PREFIX =
      Option.of(
              "--prefix NAME IRI",
              "declare a prefix. Well-known ones such as `schema`, `dcterms` and `xsd` are "
                  + "already declared")
          .repeated();

  public static final Magic MAGIC =
      Magic.of(
              "rdf [SUBJECT]",
              "Describes how `%export` turns each row into linked data (RDF), and saves that "
                  + "as a step. SUBJECT is the IRI of a row, with column names in braces. Each line"
                  + " below `%%rdf` names a column and its property. After these you can add a "
                  + "language, a datatype, the word `iri`, or an IRI with braces. End the line with"
                  + " `= GREL` to compute the value. With no arguments, `%rdf` shows the first rows"
                  + " as Turtle.")
          .options(CLASS, PREFIX, Steps.LABEL)
          .taking(Body.OPTIONAL_TEXT)
          .example(
              """
              %%rdf ex:order/{id} --class schema:Order --prefix ex https://example.org/
              status  schema:orderStatus @en
              email   schema:email       = value.toLowercase()
              country schema:areaServed  ex:country/{country}""")
          .does(RdfMagic::run)
          .readOnlyIf(call -> call.body() == null && call.line().isBlank());

  private RdfMagic() {}

  /** The triples that the current mapping makes of some rows. */
  static Triples triples(MagicContext context, ExportRows exportRows) {
    return Triples.of(last(context).mapping(), exportRows, context.workspace().evaluationContext());
  }

  private static void run(MagicContext context, Arguments arguments) {
    if (arguments.body() == null && arguments.operands().isEmpty() && arguments.given().isEmpty()) {
      show(context, Message.of("The RDF mapping of step " + last(context).step()));
      return;
    }
    var operation = new RdfMapping(read(context, arguments));
    List<String> notes = Steps.undoneStepsNote(context);
    String summary =
        StepAppender.of(context, arguments)
            .append(operation, Steps.label(context, arguments))
            .report()
            .summary();
    if (context.output().needsReports()) {
      show(context, Message.of("Step " + last(context).step() + ": " + summary).noting(notes));
    }
  }

  private static ShortMapping read(MagicContext context, Arguments arguments) {
    var prefixes = new TreeMap<String, String>();
    List<String> pairs = arguments.texts(PREFIX);
    for (int i = 0; i < pairs.size(); i += 2) {
      prefixes.put(pairs.get(i).replaceFirst(":$", ""), pairs.get(i + 1));
    }
    var properties = new ArrayList<Property>();
    for (String text : StringUtils.defaultString(arguments.body()).lines().toList()) {
      MagicLine line = MagicLine.split(text, context.workspace().parameters());
      if (!line.words().isEmpty() || line.expression() != null) {
        properties.add(property(context, arguments, line, text));
      }
    }
    if (properties.isEmpty() && !arguments.has(CLASS)) {
      throw arguments.misuse("it needs --class, or lines of COLUMN PROPERTY below %%rdf.");
    }
    String subject = arguments.operands().isEmpty() ? "" : arguments.operand(0);
    if (!subject.isEmpty() && !subject.contains("{")) {
      context.warn("The subject names no column in braces, so all rows describe one thing.");
    }
    return new ShortMapping(prefixes, subject, arguments.texts(CLASS), properties);
  }

  private static Property property(
      MagicContext context, Arguments arguments, MagicLine line, String text) {
    List<String> words = line.words().stream().map(Word::text).toList();
    if (words.size() < 2 || words.size() > 3 || line.words().stream().anyMatch(Word::isOption)) {
      throw arguments.misuse(
          "the line \"%s\" is not COLUMN PROPERTY and at most one word more. A name with spaces goes in quotes, and options go on the first line."
              .formatted(text.strip()));
    }
    String code = line.expression();
    ColumnExpression values =
        code == null
            ? ColumnExpression.of(words.get(0))
            : new ColumnExpression(words.get(0), Expressions.read(context, code));
    return new Property(values, words.get(1), words.size() > 2 ? words.get(2) : "");
  }

  private static void show(MagicContext context, Message message) {
    var exportRows = new ExportRows(context.grid(), context.matching());
    Triples.Preview preview = triples(context, exportRows).preview(SHOWN_ROWS);
    String turtle = StringUtils.abbreviate(preview.turtle().strip(), SHOWN_CHARACTERS);
    long rows = exportRows.rows().count();
    String shown =
        (rows > SHOWN_ROWS ? "The first " + SHOWN_ROWS + " of " : "") + Words.count(rows, "row");
    context.show(
        message
            .noting(RowOptions.selectionNote(context.project().selection()))
            .noting(List.of(shown + ", as Turtle"))
            .warning(preview.warnings()),
        whole ->
            whole.above(
                "rdf",
                JsonFields.object().put("turtle", turtle),
                Html.tag("pre", "margin:4px 0;font-family:monospace").around(turtle),
                turtle));
  }

  private static CurrentRdfMapping last(MagicContext context) {
    return CurrentRdfMapping.of(context.project().history()).orElseThrow(RdfFormat::noMapping);
  }
}
