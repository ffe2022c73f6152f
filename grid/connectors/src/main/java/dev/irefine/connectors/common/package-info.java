/** What the data platforms share: sending rows in batches, scanning them in, and their bytes. */
package dev.irefine.connectors.common;
