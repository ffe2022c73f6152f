/** The contract of an operation. Each one is a class in a package below this one. */
package dev.irefine.workflow.operation;
