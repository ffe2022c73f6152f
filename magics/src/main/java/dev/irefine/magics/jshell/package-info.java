/** Runs {@code %%java} cells in the kernel's own JVM. Nothing here is loaded before the first. */
@NullMarked
package dev.irefine.magics.jshell;

import org.jspecify.annotations.NullMarked;
