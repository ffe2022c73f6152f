/** The way in and out: finds the format of a file and hands the work to it. */
package dev.irefine.formats;
