/** GREL's grammar: from source text to a tree whose names are resolved. */
package dev.irefine.expressions.grel.syntax;
