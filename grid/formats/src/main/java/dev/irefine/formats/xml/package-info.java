/** XML, in. */
package dev.irefine.formats.xml;
