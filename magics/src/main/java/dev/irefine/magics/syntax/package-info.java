/** The text of a cell: its statements, and the words and options of a magic. */
package dev.irefine.magics.syntax;
