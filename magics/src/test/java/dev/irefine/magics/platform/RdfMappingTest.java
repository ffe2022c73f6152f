package dev.irefine.magics.platform;

import static dev.irefine.magics.platform.Graphs.assertHolds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.jena.graph.Graph;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RdfMappingTest {
  static final String MATCH_PARIS =
      """
        %%apply
        {"op": "core/recon-match-specific-topic-to-cells", "columnName": "city",
         "engineConfig": {"facets": [{"type": "text", "name": "city", "columnName": "city", "query": "Paris", "mode": "text"}]},
         "match": {"id": "Q90", "name": "Paris", "types": []},
         "identifierSpace": "https://example.org/", "schemaSpace": "https://example.org/"}""";

  private static final String RDF = "%%rdf ex:{id} --prefix ex https://example.org/";

  @TempDir Path folder;
  private Notebook notebook;

  @BeforeEach
  void open() {
    notebook = new Notebook(folder, Notebook.settings().withBlockRows(2), Map.of());
  }

  @Test
  void eachColumnTakesItsPropertyAndItsForm() {
    notebook.load(
        """
        id,full title,year,tags,page,shelf
        b1,"Say ""hi""\",1999,a|b c,https://example.org/a b,A/7
        b2,,2004,,,
        """);
    notebook.run(
        RDF
            + """
             --class schema:Book ex:Thing
            "full title" schema:name @en-GB  # a comment

            year  schema:datePublished xsd:gYear
            tags  schema:about ex:tag-{tags} = value.split("|")
            page  <http://schema.org/url> iri
            shelf ex:place ex:shelf/{shelf}/{year}
            """);
    assertHolds(
        exported(),
        """
        ex:b1 a schema:Book, ex:Thing ; schema:name 'Say "hi"'@en-GB ;
          schema:datePublished "1999"^^xsd:gYear ; schema:about ex:tag-a, ex:tag-b%20c ;
          schema:url ex:a%20b ; ex:place <https://example.org/shelf/A%2F7/1999> .
        ex:b2 a schema:Book, ex:Thing ; schema:datePublished "2004"^^xsd:gYear .""");
  }

  @Test
  void anExpressionFromARecipeIsCheckedLikeAnyOther() {
    notebook.load("id\nx\n");
    notebook.run(
        """
        %%apply
        {"op": "rdf-extension/save-rdf-schema", "schema": {"baseUri": "https://example.org/",
         "prefixes": [], "rootNodes": [{"nodeType": "cell-as-resource", "columnName": "id",
         "expression": "baseURI + value.trim", "rdfTypes": [{"uri": "Book"}], "links": []}]}}""");
    assertThat(notebook.refusal("%export out.ttl")).contains("Write trim()");
  }

  @Test
  void typedCellsAreSpelledAsXmlSchemaWants() {
    notebook.load("id\nx\n");
    notebook.run(
        RDF
            + """

            id ex:a = [7, 2.5, true, '007', '2021-03-01'.toDate()]
            id ex:b xsd:decimal = 10000000000.0
            id ex:c xsd:date = '2021-03-01'.toDate()
            id ex:d xsd:integer = 3.0
            """);
    assertHolds(
        exported(),
        """
        ex:x ex:a 7, "2.5"^^xsd:double, true, "007", "2021-03-01T00:00:00Z"^^xsd:dateTime ;
          ex:b "10000000000"^^xsd:decimal ; ex:c "2021-03-01"^^xsd:date ; ex:d 3 .""");
  }

  @Test
  void aMatchedCellIsItsEntityUnlessALiteralIsAskedFor() {
    notebook.load("id,city\na,paris\nb,Atlantis\n");
    notebook.run(MATCH_PARIS);
    notebook.run(RDF + "\ncity ex:place\ncity ex:label @fr\ncity ex:same iri");
    assertHolds(
        exported(),
        """
        ex:a ex:place ex:Q90 ; ex:label "Paris"@fr ; ex:same ex:Q90 .
        ex:b ex:place "Atlantis" ; ex:label "Atlantis"@fr .""");
  }

  @Test
  void anyTextSurvivesAsALiteralAndWithinAnIri() {
    var random = new Random(9);
    int[] alphabet =
        "a. /%2E#?\"'\\<>{}|^`\n\r\t\0\u007f\u0085\u00a0\u200f\ue000\ufffdé😀:@+&"
            .codePoints()
            .toArray();
    Set<String> texts = new HashSet<>(List.of(".", "..", "%2E"));
    while (texts.size() < 300) {
      int[] chosen =
          random.ints(1 + random.nextInt(4), 0, alphabet.length).map(i -> alphabet[i]).toArray();
      texts.add(new String(chosen, 0, chosen.length));
    }
    var cells = new StringBuilder("id,text\n");
    texts.forEach(
        text ->
            cells
                .append("x,")
                .append(HexFormat.of().withUpperCase().formatHex(text.getBytes(UTF_8)))
                .append('\n'));
    notebook = new Notebook(folder).load(cells.toString());
    notebook.run("%transform text = value.decode('base16')");
    notebook.run("%%rdf ex:{text} --prefix ex https://example.org/\ntext ex:text");

    Graph graph = exported();
    assertThat(graph.stream().map(triple -> triple.getObject().getLiteralLexicalForm()))
        .containsExactlyInAnyOrderElementsOf(texts);
    assertThat(graph.stream())
        .allSatisfy(
            triple ->
                assertThat(URLDecoder.decode(triple.getSubject().getURI(), UTF_8))
                    .isEqualTo(
                        "https://example.org/" + triple.getObject().getLiteralLexicalForm()));
  }

  @Test
  void whatIsLeftOutOrIllTypedIsCountedWithItsFirstRow() {
    notebook.load("id,n,page\nskip,0,\na,1,\n,2,\nc,x,no iri\nd,y,\n");
    notebook.run(RDF + "\nn ex:n xsd:integer\npage ex:page iri\nn ex:m = value.toNumber()");
    assertThat(notebook.run("%export out.nt --where rowIndex>0").text())
        .contains("Exported 4 rows as RDF")
        .contains("Left out 1 row with no subject. See row 3.")
        .contains("Wrote 2 values of n that the datatype integer does not allow. See row 4: \"x\".")
        .contains("Left out 1 value of page that made no valid IRI. See row 4: \"no iri\".")
        .contains("Left out 2 errors in n. See row 4");
  }

  @Test
  void aWebAddressThatMakesNoIriIsNotLeftOut() {
    notebook.load("id,page\na,https://example.org/a\nb,www.example.org/b\n");
    notebook.run(RDF + "\npage ex:page iri");
    assertThat(notebook.refusal("%export out.nt"))
        .contains("No valid IRI can be made from 1 value of page.", "See row 2");
  }

  @Test
  void equalRowsInOtherBlocksAreOtherBlankNodes() {
    notebook.load("v\nx\nx\nx\n").run("%%rdf\nv schema:name");
    assertHolds(exported(), "[] schema:name 'x' . [] schema:name 'x' . [] schema:name 'x' .");
  }

  @Test
  void theMappingFollowsLaterStepsAndTravelsInARecipe() {
    notebook.load("id,name\n1, ada\n");
    notebook.run(RDF + "\nname ex:name = value + cells.id.value");
    notebook.run("%rename id code\n%transform name = value.trim()\n%rename name who");
    String expected = "ex:1 ex:name 'ada1' .";
    assertHolds(exported(), expected);

    notebook.run("%swap 1 2\n%recipe steps.json");
    notebook.load("id,name\n1, ada\n").run("%apply steps.json");
    assertHolds(exported(), expected);
    assertThat(notebook.run("%rdf").text()).contains("mapping of step 2", "ex:name \"ada1\" .");

    notebook.run("%remove-columns who");
    assertThat(notebook.refusal("%export out.ttl")).contains("does not fit", "no column \"who\"");
  }

  @Test
  void aFileCanBeQueried() {
    notebook.load("id,n\na,1\nb,2\n").run(RDF + "\nn ex:n xsd:integer");
    notebook.run("%export out.ttl\n%export out.csv");
    assertThat(
            notebook
                .run("%%sparql out.ttl\nSELECT (SUM(?n) AS ?sum) { ?s ?p ?n }")
                .json("table")
                .get("rows"))
        .hasToString("[[3]]");
    assertThat(
            notebook
                .run("%%sparql out.ttl\nSELECT (1.50 AS ?a) (12345678901234567.89 AS ?b) {}")
                .json("table")
                .get("rows"))
        .hasToString("[[1.5,\"12345678901234567.89\"]]");
    assertThat(notebook.refusal("%%sparql out.ttl\nSELECT ?s { ?s ex:n ?n }")).contains("ex:n");
    assertThat(notebook.refusal("%%sparql out.csv\nASK {}")).contains("not Turtle");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "%export out.ttl; no RDF mapping",
        "%%rdf ex:{id}~id schema:name; --prefix ex IRI",
        "%%rdf urn:x:{ID}~id schema:name; Did you mean \"id\"",
        "%%rdf book/{id}~id schema:name; does not make an IRI",
        "%%rdf urn:x:{id~id schema:name; does not make an IRI",
        "%%rdf~id shema:name; Did you mean \"schema\"",
        "%%rdf~id name; does not make an IRI",
        "%%rdf~id; is not COLUMN PROPERTY",
        "%%rdf~id schema:name en; such as @en",
        "%%rdf~id schema:name @en_GB; not a language tag",
        "%%rdf~id schema:name xsd:datetime; no datatype datetime",
        "%rdf urn:x:{id}; needs --class",
        "%rdf --class schema:Book~%export out.ttl --columns id; the mapping chooses",
      })
  void aMistakeIsNamed(String cell, String expected) {
    assertThat(notebook.load("id\n1\n").refusal(cell.replace('~', '\n'))).contains(expected);
  }

  /** The graph, which both syntaxes must agree on. */
  private Graph exported() {
    notebook.run("%export out.ttl\n%export out.nt");
    Graph graph = Graphs.read(folder.resolve("out.ttl"));
    assertThat(Graphs.read(folder.resolve("out.nt")).isIsomorphicWith(graph)).isTrue();
    return graph;
  }
}
