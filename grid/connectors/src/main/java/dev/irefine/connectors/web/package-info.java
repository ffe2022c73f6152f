/** Files that are downloaded from the web. */
package dev.irefine.connectors.web;
