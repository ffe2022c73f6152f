/**
 * Where bytes come from. A {@link dev.irefine.formats.source.Source} gives tasks random access to a
 * local file, pasted text, an archive's entry or a stream that was copied to disk. This package
 * knows no table formats.
 */
package dev.irefine.formats.source;
