/** JSON and JSON Lines, in and out. */
package dev.irefine.formats.json;
