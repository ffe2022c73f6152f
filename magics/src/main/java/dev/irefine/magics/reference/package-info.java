/**
 * How a statement names a row or a step, and how it keeps meaning that one when they are
 * renumbered.
 */
package dev.irefine.magics.reference;
