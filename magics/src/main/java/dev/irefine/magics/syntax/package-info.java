/** Parses and writes the text of a cell: its statements, and the arguments of a magic. */
package dev.irefine.magics.syntax;
