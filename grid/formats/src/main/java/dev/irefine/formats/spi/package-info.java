/** What every file format shares: options, results, sources of bytes and safe writing. */
package dev.irefine.formats.spi;
