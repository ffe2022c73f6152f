/** Text in which a line is a row: whole, or cut at fixed positions. */
package dev.irefine.formats.lines;
