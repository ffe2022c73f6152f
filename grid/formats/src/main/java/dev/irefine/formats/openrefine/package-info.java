/**
 * OpenRefine's project archives. One is a gzipped tar of {@code metadata.json} and {@code
 * data.zip}. That zip holds {@code data.txt}, with the columns, the history and a line of JSON for
 * each row, and {@code pool.txt}, with the reconciliation data that cells refer to by id.
 */
package dev.irefine.formats.openrefine;
