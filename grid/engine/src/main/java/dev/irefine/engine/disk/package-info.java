/**
 * Temporary folders and file locks, which let several kernels share a disk and clean up after one
 * that was killed.
 */
package dev.irefine.engine.disk;
