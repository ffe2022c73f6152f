/** What the user is told when a request cannot be met. */
package dev.irefine.grid.fault;
