/**
 * The code that connectors share: writing rows to a server in batches, reporting which rows were
 * written if that fails, and encoding cells as bytes for key-value stores.
 */
package dev.irefine.connectors.common;
