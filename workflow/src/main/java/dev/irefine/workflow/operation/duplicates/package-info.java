/** The steps that find rows which describe the same person or thing, and merge them. */
package dev.irefine.workflow.operation.duplicates;
