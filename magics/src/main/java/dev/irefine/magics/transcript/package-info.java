/** Writes operations as the cells that a user would have typed. */
package dev.irefine.magics.transcript;
