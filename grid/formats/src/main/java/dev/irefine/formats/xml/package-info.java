/** Imports XML. */
package dev.irefine.formats.xml;
