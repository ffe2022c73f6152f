/** Python expressions, run by Jython. Nothing here is loaded until the first one is read. */
@NullMarked
package dev.irefine.grid.grel.python;

import org.jspecify.annotations.NullMarked;
