/**
 * Operations that judge reconciled cells: match them to an entity, mark them as new, or clear them.
 * None of these calls a service.
 */
package dev.irefine.workflow.operation.judge;
