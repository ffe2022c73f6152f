/** Rows as RDF: mappings, the triples that they give, and the files and stores that take those. */
package dev.irefine.connectors.rdf;
