/**
 * The code that JSON and XML share: detects where the records of a nested document are, and
 * flattens each into rows.
 */
package dev.irefine.formats.tree;
