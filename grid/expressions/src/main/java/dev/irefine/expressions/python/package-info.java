/** Python expressions, run by Jython. Nothing here is loaded until the first one is read. */
package dev.irefine.expressions.python;
