package dev.irefine.connectors.rdf;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How each row becomes triples: trees whose nodes are terms and whose edges are properties. Both
 * {@link ShortMapping} and {@link ExtensionSchema} compile to this.
 *
 * @param prefixes namespaces by name, used only to shorten Turtle
 */
public record TripleMapping(Map<String, String> prefixes, List<Tree> roots)
    implements Serializable {

  /** Every distinct input of its terms. */
  List<TermSource> inputs() {
    return terms().flatMap(term -> term.inputs().stream()).distinct().toList();
  }

  /** Refuses an expression with a mistake that would leave its triples out. */
  public void requireSound() {
    inputs().forEach(input -> input.expression().requireSound());
  }

  boolean hasBlankNodes() {
    return terms()
        .anyMatch(
            term -> term instanceof Term.NewBlankNode || term instanceof Term.SharedBlankNode);
  }

  private Stream<Term> terms() {
    return roots.stream().flatMap(Tree::terms);
  }

  /**
   * A term and its properties. In a row where the term gives no node, its links are not followed.
   */
  record Tree(Term term, List<Link> links) implements Serializable {
    static Tree leaf(Term term) {
      return new Tree(term, List.of());
    }

    Stream<Term> terms() {
      return Stream.concat(Stream.of(term), links.stream().flatMap(link -> link.target.terms()));
    }
  }

  record Link(String property, Tree target) implements Serializable {
    static final String TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";

    static Link toClass(String iri) {
      return new Link(TYPE, Tree.leaf(new Term.Template(List.of(iri), List.of())));
    }
  }
}
