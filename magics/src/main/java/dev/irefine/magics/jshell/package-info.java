/** Runs {@code %%java} cells in the kernel's own JVM. Nothing here is loaded before the first. */
package dev.irefine.magics.jshell;
