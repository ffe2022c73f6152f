/**
 * Finds where a table starts in rows of text, and whether it has a header, from how well each row
 * agrees with the columns under it.
 */
package dev.irefine.formats.header;
