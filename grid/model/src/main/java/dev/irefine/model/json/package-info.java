/** Reads OpenRefine's JSON with errors that name the field. */
package dev.irefine.model.json;
