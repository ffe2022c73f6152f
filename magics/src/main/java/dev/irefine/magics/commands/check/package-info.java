/** The magics that stop a batch run before it exports a bad table. */
package dev.irefine.magics.commands.check;
