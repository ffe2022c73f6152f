/** Algorithms over plain text, shared by expressions and clustering. */
package dev.irefine.model.text;
