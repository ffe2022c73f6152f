/** Imports and exports JSON and JSON Lines. */
package dev.irefine.formats.json;
