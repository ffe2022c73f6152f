/** A notebook's session, which runs cells. It is independent of the Jupyter protocol. */
package dev.irefine.magics;
