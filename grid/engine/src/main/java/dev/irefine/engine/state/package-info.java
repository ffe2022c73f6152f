/** The immutable table: named column versions over a set of rows. */
package dev.irefine.engine.state;
