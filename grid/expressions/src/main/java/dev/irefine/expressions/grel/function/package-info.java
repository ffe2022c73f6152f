/**
 * GREL's functions. Each is one entry, with its help and example, in the list of its group; {@link
 * dev.irefine.expressions.grel.function.FunctionLibrary} gathers the groups.
 */
package dev.irefine.expressions.grel.function;
