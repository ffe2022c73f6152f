/** Operations that remove, mark and reorder whole rows. */
package dev.irefine.workflow.operation.rows;
