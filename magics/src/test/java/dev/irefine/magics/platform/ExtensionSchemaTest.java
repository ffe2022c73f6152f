package dev.irefine.magics.platform;

import static dev.irefine.magics.platform.Graphs.assertHolds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.Map;
import org.apache.jena.graph.Graph;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The schemas that recipes from OpenRefine's RDF extension carry. */
class ExtensionSchemaTest {
  private static final String PERSON =
      """
      {"nodeType": "cell-as-resource", "isRowNumberCell": true, "expression": "'p' + value",
       "rdfTypes": [{"uri": "http://schema.org/Person", "curie": "schema:Person"}],
       "links": [
        {"uri": "name", "curie": ":name", "target":
          {"nodeType": "cell-as-literal", "columnName": "name", "isRowNumberCell": false, "lang": "@en"}},
        {"uri": "home", "target":
          {"nodeType": "cell-as-resource", "columnName": "city", "expression": "grel:baseURI + value.urlify()",
           "links": [{"uri": "label", "target":
             {"nodeType": "cell-as-literal", "isRowNumberCell": true, "expression": "cells['city'].value"}}]}}]}""";

  @TempDir Path folder;
  private Notebook notebook;

  @BeforeEach
  void open() {
    notebook = new Notebook(folder, Notebook.settings().withBlockRows(1), Map.of());
    notebook.load("name,city\nAda,Le Havre\nKim,\n");
  }

  @Test
  void aSavedSchemaIsTheDefaultMapping() {
    save("https://example.org/", PERSON);
    assertThat(notebook.run("%export out.ttl").text()).doesNotContain("Warning");
    assertHolds(
        exported(""),
        """
        ex:p0 a schema:Person ; ex:name "Ada"@en ; ex:home ex:le-havre .
        ex:le-havre ex:label "Le Havre" .
        ex:p1 a schema:Person ; ex:name "Kim"@en .""");
  }

  @Test
  void rowsKeepTheirNumbersInASelectionAndColumnsTheirPlaceThroughARename() {
    save("https://example.org/", PERSON);
    notebook.run("%rename city town\n%rename name city");
    assertHolds(exported("--where rowIndex==1"), "ex:p1 a schema:Person ; ex:name 'Kim'@en .");
    assertThat(exported("").size()).isEqualTo(6);
  }

  @Test
  void aLaterMappingTakesItsPlace() {
    save("https://example.org/", PERSON);
    notebook.run("%rdf urn:x:{name} --class schema:Thing");
    assertHolds(exported(""), "<urn:x:Ada> a schema:Thing . <urn:x:Kim> a schema:Thing .");
    notebook.run("%undo");
    assertThat(exported("").size()).isEqualTo(6);
  }

  @Test
  void constantsBlankNodesAndArrays() {
    save(
        "https://example.org/",
        """
        {"nodeType": "blank", "links": [
          {"uri": "about", "target": {"nodeType": "resource", "value": "people"}},
          {"uri": "year", "target": {"nodeType": "literal", "value": "2020", "valueType": "http://www.w3.org/2001/XMLSchema#gYear"}},
          {"uri": "visit", "target": {"nodeType": "cell-as-blank", "columnName": "city", "links": [
            {"uri": "word", "target": {"nodeType": "cell-as-literal", "columnName": "city", "expression": "value.split(' ')"}}]}},
          {"uri": "size", "target": {"nodeType": "cell-as-literal", "columnName": "name", "expression": "value.length()"}},
          {"uri": null, "curie": null, "target": {"nodeType": "literal", "value": "no property yet"}},
          {"uri": "unfinished", "target": {"nodeType": "resource"}},
          {"uri": "unstarted"}]}""");
    assertHolds(
        exported(""),
        "[] ex:about ex:people ; ex:year '2020'^^xsd:gYear ; ex:size '3' ; ex:visit [ ex:word 'Le', 'Havre' ] .");
  }

  @Test
  void valueIsWhatAMatchedCellHoldsAndNotItsEntity() {
    notebook.load("city\nparis\n").run(RdfMappingTest.MATCH_PARIS);
    save(
        "https://example.org/",
        """
        {"nodeType": "cell-as-resource", "columnName": "city", "expression": "cell.recon.match.id",
         "links": [{"uri": "typed", "target": {"nodeType": "cell-as-literal", "columnName": "city"}}]}""");
    assertHolds(exported(""), "ex:Q90 ex:typed 'paris' .");
  }

  @Test
  void referencesResolveAsInTheExtension() {
    String root =
        """
        {"nodeType": "cell-as-resource", "columnName": "city", "rdfTypes": [{"uri": "http://schema.org/City"}],
         "expression": "[value, 'a/b', 'urn:x:1', 'https://example.org/x y']"}""";
    String others = "<urn:x:1> a schema:City . ex:x%20y a schema:City .";
    save("https://example.org/data/index", root);
    assertHolds(
        exported(""),
        "<https://example.org/data/Le+Havre> a schema:City . <https://example.org/data/a/b> a schema:City ."
            + others);
    save("https://example.org/data#", root);
    assertHolds(
        exported(""),
        "<https://example.org/data#Le+Havre> a schema:City . <https://example.org/data#a/b> a schema:City ."
            + others);
  }

  @Test
  void aSchemaThatCannotServeIsRefusedOnlyWhenItIsNeeded() {
    save("https://example.org/", PERSON.replace("'city'", "'town'"));
    assertThat(notebook.refusal("%export out.ttl")).contains("no column \"town\"");
    save("https://example.org/", "{\"nodeType\": \"triangle\"}");
    assertThat(notebook.refusal("%export out.ttl")).contains("saved RDF schema", "triangle");
    save("https://example.org/", "");
    assertThat(notebook.refusal("%export out.ttl")).contains("no classes or properties");
    assertThat(folder.resolve("out.ttl")).doesNotExist();
  }

  private void save(String base, String root) {
    notebook.run(
        """
        %%%%apply
        [{"op": "rdf-extension/save-rdf-schema", "schema": {"baseUri": "%s",
          "prefixes": [{"name": "schema", "uri": "http://schema.org/"}, {"name": "no good", "uri": "urn:x:"}],
          "rootNodes": [%s]}}]"""
            .formatted(base, root));
  }

  private Graph exported(String options) {
    notebook.run("%export out.ttl " + options);
    return Graphs.read(folder.resolve("out.ttl"));
  }
}
