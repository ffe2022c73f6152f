/** Shares a disk with other kernels, some of which may have been killed. */
package dev.irefine.engine.disk;
