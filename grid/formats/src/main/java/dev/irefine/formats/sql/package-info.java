/** Exports a table as a SQL script. */
package dev.irefine.formats.sql;
