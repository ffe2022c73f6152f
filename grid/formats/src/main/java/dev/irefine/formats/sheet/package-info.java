/**
 * What spreadsheets share, in and out: choosing a sheet, cells into rows, and what a cell holds.
 */
package dev.irefine.formats.sheet;
