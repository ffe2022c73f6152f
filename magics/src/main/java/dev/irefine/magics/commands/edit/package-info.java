/** The magics whose steps change cells, columns and rows. */
package dev.irefine.magics.commands.edit;
