/**
 * Building blocks for exporters: reading a grid by block, writing parts in parallel, inferring
 * column types, and collecting warnings. A text format usually needs only {@link
 * dev.irefine.formats.export.TextExport}.
 */
package dev.irefine.formats.export;
