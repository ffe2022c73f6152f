/**
 * HBase tables, in and out. The client is an optional part of the install, so {@link
 * dev.irefine.grid.platform.hbase.HBase} names none of its types, and guards the way to the rest.
 */
package dev.irefine.grid.platform.hbase;
