/** The API that magics are written against, and the journal that lets a cell be run again. */
package dev.irefine.magics.run;
