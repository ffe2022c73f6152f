/**
 * Operations that ask a web service, and the Reconciliation Service API in its versions 0.1 and
 * 0.2.
 */
package dev.irefine.workflow.operation.service;
