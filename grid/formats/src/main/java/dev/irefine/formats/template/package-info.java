/** OpenRefine's templating: any text, with expressions filled in for each row. */
package dev.irefine.formats.template;
