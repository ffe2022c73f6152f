/** Reads dates from text, in UTC and the proleptic Gregorian calendar, whatever the machine's. */
package dev.irefine.expressions.grel.date;
