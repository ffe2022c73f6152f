/**
 * Loads and exports HBase tables. The HBase client is an optional part of the installation, so
 * {@link dev.irefine.connectors.hbase.HBase} uses none of its types, and checks that it is present
 * before calling the other classes.
 */
package dev.irefine.connectors.hbase;
