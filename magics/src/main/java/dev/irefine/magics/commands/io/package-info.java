/** The magics that read and write files, folders and servers. */
package dev.irefine.magics.commands.io;
