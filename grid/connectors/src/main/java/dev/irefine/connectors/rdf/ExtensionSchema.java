package dev.irefine.connectors.rdf;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.irefine.connectors.rdf.TripleMapping.Link;
import dev.irefine.connectors.rdf.TripleMapping.Tree;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.Language;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Reads the schema that OpenRefine's RDF extension saves. Its editor also saves what the user has
 * not filled in: a link without a property, or a node without a value, gives no triples.
 */
public final class ExtensionSchema {
  private final String base;
  private int sharedBlanks;

  private ExtensionSchema(String base) {
    this.base = base;
  }

  /** Reads the JSON of the whole operation, which has the schema in its field {@code schema}. */
  public static TripleMapping read(JsonFields operation) {
    try {
      JsonFields schema = operation.fields("schema");
      var reader = new ExtensionSchema(schema.text("baseUri"));
      List<Tree> roots =
          schema.objects("rootNodes").stream()
              .filter(ExtensionSchema::isFilledIn)
              .map(reader::tree)
              .filter(root -> !root.links().isEmpty())
              .toList();
      if (roots.isEmpty()) {
        throw Prefixes.refusal("it has no classes or properties. Write a mapping with %%rdf.");
      }
      return new TripleMapping(prefixes(schema), roots);
    } catch (Refusal unreadable) {
      throw Prefixes.refusal("in the saved RDF schema, " + unreadable.reason());
    }
  }

  /**
   * The schema's prefixes. One that is invalid in Turtle is dropped, which is safe since the schema
   * has every IRI in full.
   */
  private static Map<String, String> prefixes(JsonFields schema) {
    var prefixes = new TreeMap<String, String>();
    for (JsonFields prefix : schema.objects("prefixes")) {
      String name = prefix.text("name", "");
      String namespace = prefix.text("uri", "");
      if (Prefixes.NAME.matcher(name).matches() && Iris.isAbsolute(namespace)) {
        prefixes.put(name, namespace);
      }
    }
    return prefixes;
  }

  private static boolean isFilledIn(JsonFields node) {
    return !List.of("resource", "literal").contains(node.text("nodeType"))
        || !node.text("value", "").isEmpty();
  }

  private Tree tree(JsonFields node) {
    Term term = term(node);
    if (term instanceof Term.Literal || term instanceof Term.Constant) {
      return Tree.leaf(term);
    }
    var links = new ArrayList<Link>();
    node.objects("rdfTypes").forEach(type -> links.add(Link.toClass(iri(type.text("uri")))));
    for (JsonFields link : node.objects("links")) {
      if (link.has("uri") && link.has("target") && isFilledIn(link.fields("target"))) {
        links.add(new Link(iri(link.text("uri")), tree(link.fields("target"))));
      }
    }
    return new Tree(term, links);
  }

  private Term term(JsonFields node) {
    return switch (node.text("nodeType")) {
      case "cell-as-resource" -> new Term.RelativeIri(input(node), base);
      case "cell-as-literal" -> new Term.Literal(input(node), tag(node));
      case "cell-as-blank" -> new Term.NewBlankNode(List.of(input(node)));
      case "resource" -> new Term.Template(List.of(iri(node.text("value"))), List.of());
      case "literal" -> new Term.Constant(node.text("value"), tag(node));
      case "blank" ->
          new Term.SharedBlankNode(DigestUtils.md5Hex(node.json().toString() + ++sharedBlanks));
      default ->
          throw node.wrong(
              "nodeType", "resource, literal or blank, with or without cell-as- before it");
    };
  }

  /**
   * The source of a node's values. GREL is wrapped to define the extension's variable {@code
   * baseURI}. As a result even {@code value} is computed, and gives a matched cell's own text
   * rather than its entity's name.
   */
  private TermSource input(JsonFields node) {
    Expression expression = Expression.parse(node.text("expression", "value"));
    if (Language.of(expression.source()) == Language.GREL) {
      expression =
          Expression.parse(
              "with(%s, baseURI, %s) %s"
                  .formatted(
                      new TextNode(base), expression.effectiveCode(), expression.ignoredText()));
    }
    return new TermSource(
        node.flag("isRowNumberCell", false) ? "" : node.text("columnName"), expression);
  }

  private RdfLiterals.Tag tag(JsonFields node) {
    String datatype = node.text("valueType", "");
    return new RdfLiterals.Tag(
        datatype.isEmpty() ? "" : iri(datatype), node.text("lang", "").replaceFirst("^@", ""));
  }

  private String iri(String reference) {
    String iri = Iris.resolve(base, reference);
    if (iri == null) {
      throw Prefixes.refusal(
          "\"%s\" makes no IRI with the base \"%s\". Correct the value or the base."
              .formatted(reference, base));
    }
    return iri;
  }
}
