/** Tables for people to read: HTML and Markdown. */
package dev.irefine.grid.format.document;
