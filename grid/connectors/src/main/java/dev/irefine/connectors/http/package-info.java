/**
 * The HTTP client that downloads, web services and triple stores share, with redirects, retries,
 * timeouts and secrets.
 */
package dev.irefine.connectors.http;
