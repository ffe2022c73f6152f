/**
 * Operations that read another project, as it was when the step first ran. OpenRefine has neither.
 */
package dev.irefine.workflow.operation.projects;
