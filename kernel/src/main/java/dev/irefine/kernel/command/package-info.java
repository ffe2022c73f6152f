/** The {@code irefine} command, a class for each subcommand. */
package dev.irefine.kernel.command;
