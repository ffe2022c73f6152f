/** What a magic is, and what it works with while its cell runs. */
package dev.irefine.magics.run;
