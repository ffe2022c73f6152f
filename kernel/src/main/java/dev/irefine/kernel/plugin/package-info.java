/** Adds plugin jars to the folder that the launcher puts on the class path, and removes them. */
package dev.irefine.kernel.plugin;
