package dev.irefine.connectors.rdf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.connectors.rdf.TripleMapping.Link;
import dev.irefine.connectors.rdf.TripleMapping.Tree;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The mapping that the {@code rdf} magic writes: one subject for each row and a property for each
 * column. Names are kept as the user typed them.
 *
 * @param prefixes those declared in addition to the well-known ones
 * @param subject an {@link IriTemplate}, or empty for a blank node
 */
public record ShortMapping(
    Map<String, String> prefixes, String subject, List<String> classes, List<Property> properties) {

  private static final String IRI = "iri";

  public static ShortMapping read(JsonFields json) {
    var prefixes = new TreeMap<String, String>();
    json.objects("prefixes").forEach(each -> prefixes.put(each.text("name"), each.text("iri")));
    return new ShortMapping(
        prefixes,
        json.text("subject"),
        json.texts("classes"),
        json.objects("properties").stream().map(Property::read).toList());
  }

  public ObjectNode toJson() {
    ObjectNode json = JsonFields.object();
    ArrayNode declared = json.putArray("prefixes");
    prefixes.forEach((name, iri) -> declared.addObject().put("name", name).put("iri", iri));
    json.put("subject", subject).set("classes", JsonFields.array(classes));
    json.putArray("properties").addAll(properties.stream().map(Property::toJson).toList());
    return json;
  }

  /** Expands and validates the mapping. It refuses, for example, a name that is not a valid IRI. */
  public TripleMapping compile() {
    var names = new Prefixes(prefixes);
    Term root =
        subject.isEmpty()
            ? new Term.NewBlankNode(List.of())
            : new IriTemplate(subject).compile(names, TermSource::of);
    var links = new ArrayList<Link>();
    classes.forEach(name -> links.add(Link.toClass(names.iri(name))));
    properties.forEach(
        each -> links.add(new Link(names.iri(each.name), Tree.leaf(each.compile(names)))));
    return new TripleMapping(names.used(), List.of(new Tree(root, links)));
  }

  /** Every column that it names. */
  public List<String> columns() {
    return Stream.concat(
            new IriTemplate(subject).columns().stream(),
            properties.stream().flatMap(Property::columns))
        .distinct()
        .toList();
  }

  public ShortMapping rename(Map<String, String> names) {
    return new ShortMapping(
        prefixes,
        new IriTemplate(subject).rename(names),
        classes,
        properties.stream().map(each -> each.rename(names)).toList());
  }

  /**
   * One line of the mapping.
   *
   * @param form {@code @language}, a datatype, {@code iri}, an {@link IriTemplate}, or empty for
   *     the cell as it is
   */
  public record Property(ColumnExpression values, String name, String form) {
    static Property read(JsonFields json) {
      Expression expression = Expression.parse(json.text("expression", "value"));
      return new Property(
          new ColumnExpression(json.text("columnName"), expression),
          json.text("property"),
          json.text("form", ""));
    }

    ObjectNode toJson() {
      return JsonFields.object()
          .put("columnName", values.column())
          .put("expression", values.expression().source())
          .put("property", name)
          .put("form", form);
    }

    Stream<String> columns() {
      return Stream.concat(values.columns().stream(), new IriTemplate(form).columns().stream());
    }

    Property rename(Map<String, String> names) {
      return new Property(values.rename(names), name, new IriTemplate(form).rename(names));
    }

    Term compile(Prefixes names) {
      var own = new TermSource(values.column(), values.expression());
      if (form.isEmpty()) {
        return new Term.EntityOrLiteral(own);
      } else if (form.equals(IRI)) {
        return new Term.AbsoluteIri(own);
      } else if (form.matches("@.+")) {
        return new Term.Literal(own, new RdfLiterals.Tag("", form.substring(1)));
      } else if (form.contains("{")) {
        return new IriTemplate(form)
            .compile(names, column -> column.equals(own.column()) ? own : TermSource.of(column));
      } else if (!form.contains(":")) {
        throw Prefixes.refusal(
            "\"%s\" cannot follow %s. Write a language such as @en, a datatype such as xsd:date, iri, or a template such as ex:city/{city}."
                .formatted(form, name));
      }
      return new Term.Literal(
          own, RdfLiterals.Tag.checked(names.iri(form.replaceFirst("^\\^\\^", ""))));
    }
  }
}
