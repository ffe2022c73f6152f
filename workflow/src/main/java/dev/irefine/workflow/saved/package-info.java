/**
 * Saves a project to a folder and opens it again, in the format of
 * docs/internals/saved-project-format.md.
 */
package dev.irefine.workflow.saved;
