/** A table as a script of SQL. */
package dev.irefine.grid.format.sql;
