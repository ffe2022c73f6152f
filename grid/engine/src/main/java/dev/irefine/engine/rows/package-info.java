/**
 * Work across rows and blocks: carrying cells down, laying rows out anew, matching and pivoting.
 */
package dev.irefine.engine.rows;
