/** Saves a project to a folder and opens it again, in the format of docs/saved-projects.md. */
package dev.irefine.workflow.saved;
