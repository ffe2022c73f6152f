/**
 * Puts the {@code irefine} command and its kernel where Jupyter finds them, and takes them away.
 */
package dev.irefine.kernel.install;
