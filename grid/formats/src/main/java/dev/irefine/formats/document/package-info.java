/** Tables for people to read: HTML and Markdown. */
package dev.irefine.formats.document;
