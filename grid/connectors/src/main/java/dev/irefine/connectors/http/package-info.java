/** What downloads, web services and triple stores share: one client, its failures, and secrets. */
package dev.irefine.connectors.http;
