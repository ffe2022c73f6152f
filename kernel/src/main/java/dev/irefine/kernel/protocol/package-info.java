/**
 * The kernel's side of Jupyter's messaging protocol. It knows a language only as an {@link
 * dev.irefine.kernel.protocol.KernelInterpreter}.
 */
package dev.irefine.kernel.protocol;
