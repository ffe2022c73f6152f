/**
 * Operations that read another project, as it was when the step first ran. OpenRefine has none of
 * these.
 */
package dev.irefine.workflow.operation.projects;
