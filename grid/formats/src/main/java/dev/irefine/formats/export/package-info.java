/** What exports share: a grid's rows by block, parts written by tasks, and text made of rows. */
package dev.irefine.formats.export;
