/** A notebook's session: it runs cells, and knows nothing of how they arrive. */
package dev.irefine.magics;
