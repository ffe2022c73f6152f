/** A table as a script of SQL. */
package dev.irefine.formats.sql;
