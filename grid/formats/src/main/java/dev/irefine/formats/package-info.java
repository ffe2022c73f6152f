/**
 * The way in and out for tables. {@link dev.irefine.formats.Imports} loads a path, an address or
 * pasted text, and {@link dev.irefine.formats.Exports} writes a file.
 *
 * <p>This package does the work that is the same for every format: it unpacks archives, detects the
 * format, and combines several files into one table. Each format lives in a subpackage, implements
 * the interfaces in {@code dev.irefine.formats.spi}, and is registered by a plugin.
 */
package dev.irefine.formats;
