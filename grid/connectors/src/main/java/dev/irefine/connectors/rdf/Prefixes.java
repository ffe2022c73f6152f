package dev.irefine.connectors.rdf;

import static java.util.Map.entry;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Expands names such as {@code schema:Book}, and records which prefixes were used. */
final class Prefixes {
  /** The prefix names that every Turtle parser accepts. */
  static final Pattern NAME = Pattern.compile("([A-Za-z][A-Za-z0-9_-]*)?");

  private static final Map<String, String> WELL_KNOWN =
      Map.ofEntries(
          entry("bibo", "http://purl.org/ontology/bibo/"),
          entry("dc", "http://purl.org/dc/elements/1.1/"),
          entry("dcat", "http://www.w3.org/ns/dcat#"),
          entry("dcterms", "http://purl.org/dc/terms/"),
          entry("foaf", "http://xmlns.com/foaf/0.1/"),
          entry("owl", "http://www.w3.org/2002/07/owl#"),
          entry("prov", "http://www.w3.org/ns/prov#"),
          entry("rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"),
          entry("rdfs", "http://www.w3.org/2000/01/rdf-schema#"),
          entry("schema", "http://schema.org/"),
          entry("skos", "http://www.w3.org/2004/02/skos/core#"),
          entry("wd", "http://www.wikidata.org/entity/"),
          entry("wdt", "http://www.wikidata.org/prop/direct/"),
          entry("xsd", "http://www.w3.org/2001/XMLSchema#"));

  /**
   * The schemes that are accepted without {@code //}. Any other word before a colon is probably a
   * mistyped prefix.
   */
  private static final Set<String> SCHEMES = Set.of("urn", "mailto", "tag", "info", "doi");

  private final Map<String, String> known = new TreeMap<>(WELL_KNOWN);
  private final Map<String, String> used = new TreeMap<>();

  Prefixes(Map<String, String> declared) {
    declared.forEach(
        (name, namespace) -> {
          if (!NAME.matcher(name).matches()) {
            throw refusal(
                "\"" + name + "\" cannot be a prefix. Use a letter, then letters and digits.");
          }
          used.put(name, checked(unbracketed(namespace), namespace));
        });
    known.putAll(used);
  }

  /** The IRI that a prefixed name, or an IRI with or without angle brackets, stands for. */
  String iri(String name) {
    return checked(expand(name), name);
  }

  /**
   * Like {@link #iri}, but without validation, so that the name may contain a template's
   * placeholders.
   */
  String expand(String name) {
    int colon = name.indexOf(':');
    if (name.startsWith("<") || colon < 0 || name.startsWith("//", colon + 1)) {
      return unbracketed(name);
    }
    String prefix = name.substring(0, colon);
    String namespace = known.get(prefix);
    if (namespace != null) {
      used.put(prefix, namespace);
      return namespace + name.substring(colon + 1);
    } else if (SCHEMES.contains(prefix)) {
      return name;
    }
    throw refusal(
        "the prefix of %s is not known. %s"
            .formatted(
                name,
                Suggestions.suggest(prefix, known.keySet(), "")
                    .concat(" Declare it with --prefix " + prefix + " IRI.")
                    .strip()));
  }

  /** The declared prefixes, and the well-known ones that have been used. */
  Map<String, String> used() {
    return new TreeMap<>(used);
  }

  static String checked(String iri, String typed) {
    if (!Iris.isAbsolute(iri)) {
      throw refusal(
          "\"%s\" does not make an IRI. Write a name such as schema:name, or a whole IRI without spaces."
              .formatted(typed));
    }
    return iri;
  }

  static Refusal refusal(String reason) {
    return new Refusal("read the RDF mapping", reason);
  }

  private static String unbracketed(String iri) {
    return iri.startsWith("<") && iri.endsWith(">") ? iri.substring(1, iri.length() - 1) : iri;
  }
}
