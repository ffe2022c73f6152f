/** The magics that find, review and merge rows which describe the same person or thing. */
package dev.irefine.magics.commands.duplicates;
