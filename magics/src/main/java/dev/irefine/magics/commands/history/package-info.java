/** The magics that show and rewrite the history, and turn it into a recipe and back. */
package dev.irefine.magics.commands.history;
