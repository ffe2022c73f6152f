/**
 * The built-in magics. To add one, put it in the list of its area; {@code Magics} lists the areas.
 */
package dev.irefine.magics.commands;
