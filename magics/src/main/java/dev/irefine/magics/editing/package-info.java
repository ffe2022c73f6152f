/**
 * Edits the notebook's statements for a click, and brings the workspace in line with the result.
 */
package dev.irefine.magics.editing;
