/** RDF: mappings from rows to triples, export to files and triple stores, and SPARQL queries. */
package dev.irefine.connectors.rdf;
