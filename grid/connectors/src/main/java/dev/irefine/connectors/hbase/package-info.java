/**
 * HBase tables, in and out. The client is an optional part of the install, so {@link
 * dev.irefine.connectors.hbase.HBase} names none of its types, and guards the way to the rest.
 */
package dev.irefine.connectors.hbase;
