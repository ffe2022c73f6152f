/**
 * The interfaces that a plugin implements to add a format or a source. A file format is an {@link
 * dev.irefine.formats.spi.Importer}, an {@link dev.irefine.formats.spi.Exporter} or both. A remote
 * source is a {@link dev.irefine.formats.spi.FileStore} or a {@link
 * dev.irefine.formats.spi.Database}. The other classes are their options and results.
 */
package dev.irefine.formats.spi;
