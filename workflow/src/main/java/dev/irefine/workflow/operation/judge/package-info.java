/** Operations that decide what reconciled cells stand for, without asking a service. */
package dev.irefine.workflow.operation.judge;
