/**
 * Runs {@code %%java} cells in the kernel's JVM. Nothing here is loaded until the first such cell.
 */
package dev.irefine.magics.jshell;
