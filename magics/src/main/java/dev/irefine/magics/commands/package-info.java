/** The magics. A new one is an entry in the list of its area; {@code Magics} lists the areas. */
package dev.irefine.magics.commands;
