/** The tables of dBase, FoxPro and shapefiles. */
package dev.irefine.formats.dbase;
