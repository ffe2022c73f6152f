/** XML, in. */
package dev.irefine.grid.format.xml;
