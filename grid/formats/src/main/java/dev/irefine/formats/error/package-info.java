/** The size limits on input, and the refusals that all formats share. */
package dev.irefine.formats.error;
