/** Installs, checks and uninstalls the {@code irefine} command, the kernel and the extension. */
package dev.irefine.kernel.install;
