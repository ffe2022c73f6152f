/**
 * Saves a project to a folder and opens it again, in the format of
 * docs/internals/saved-project-format.md. A folder holds one JSON manifest, and the tables' rows in
 * files called parts. Start at {@code ProjectWriter} and {@code ProjectReader}.
 */
package dev.irefine.workflow.saved;
